<!-- @component The host asks who is ready, and each member sees the answers and can change theirs. -->
<script lang="ts">
  import Check from '~icons/lucide/check';
  import Checks from '~icons/lucide/list-checks';
  import type { MemberId, MemberView, RoomView } from '@food-chain/rules-engine/lobby';
  import { act } from '#lib/food-chain/lobby/actions.ts';
  import { m } from '#lib/paraglide/messages.js';
  import Button from '#lib/ui/Button.svelte';

  interface Props {
    code: string;
    room: RoomView;
    me: MemberId;
    /** Those who would be seated. */
    table: readonly MemberView[];
  }

  const { code, room, me, table }: Props = $props();
  const check = $derived(room.readyCheck);
  const awaited = $derived(table.filter(({ id }) => !check?.ready.includes(id)));
  const isWatching = $derived(room.members.some(({ id, watching }) => id === me && watching));
  const heard = $derived(check?.ready.includes(me) ? true : check?.unready.includes(me) ? false : null);

  // A tap shows at once, however slow the line.
  let tapped: boolean | undefined = $state();
  const isReady = $derived(tapped ?? heard);

  async function answer(ready: boolean): Promise<void> {
    tapped = ready;
    await act({ type: 'answer-ready', code, ready });
    if (tapped === ready) tapped = undefined;
  }
</script>

{#if check}
  <section aria-label={m.night_ready_check()} class={{ done: awaited.length === 0 }}>
    <p role="status">
      {#if awaited.length === 0}
        <b>{m.night_ready_everyone()}</b>
      {:else}
        <b>{m.night_ready_count({ ready: table.length - awaited.length, people: table.length })}</b>
        {m.night_ready_awaited({ names: awaited.map(({ name }) => name).join(', ') })}
      {/if}
    </p>
    {#if room.host === me && check.ready.includes(me)}
      <Button onclick={() => act({ type: 'ready-check', code })}>{m.night_ready_again()}</Button>
    {:else if !isWatching}
      <Button aria-pressed={isReady === false} onclick={() => answer(false)}>
        {m.night_not_ready()}
      </Button>
      <Button
        variant={isReady ? 'plain' : 'primary'}
        aria-pressed={isReady === true}
        onclick={() => answer(true)}
      >
        {#if isReady}<Check aria-hidden="true" />{/if}{m.night_ready()}
      </Button>
    {/if}
  </section>
{:else if room.host === me && table.some(({ id }) => id !== me)}
  <Button onclick={() => act({ type: 'ready-check', code })}>
    <Checks aria-hidden="true" />{m.night_ready_check()}
  </Button>
{/if}

<style>
  section {
    --mood: var(--accent);

    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
    padding: var(--space-2);
    border: 1px solid var(--mood);
    border-radius: var(--radius);
    font-size: var(--text-sm);
  }
  .done {
    --mood: var(--good);
  }
  p {
    width: 100%;
    color: var(--ink-soft);
    text-align: center;
    overflow-wrap: anywhere;
  }
  b {
    display: block;
    color: var(--mood);
  }
  section > :global(.button) {
    flex: 1;
  }
  section > :global([aria-pressed='true']) {
    border-color: var(--ink);
  }
</style>

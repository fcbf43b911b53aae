<!-- @component The veil's switch, and the players whom this one has blocked. -->
<script lang="ts">
  import {
    LIST_BLOCKS,
    UNBLOCK_PLAYER,
    type CallResult,
    type ShownBlock,
  } from '@food-chain/rules-engine/calls';
  import { lobby } from '#lib/food-chain/lobby/lobby.svelte.ts';
  import { m } from '#lib/paraglide/messages.js';
  import { CALL_PROBLEMS } from '#lib/shell/call-problems.ts';
  import Button from '#lib/ui/Button.svelte';
  import { language } from '#lib/ui/language.svelte.ts';
  import Switch from '#lib/ui/Switch.svelte';
  import { tellOutcome } from './outcome.ts';
  import { veilSwitch } from './veil.svelte.ts';

  const count = $derived(lobby.player?.blockCount ?? 0);
  let retries = $state(0);
  let found: CallResult<readonly ShownBlock[]> | undefined = $state.raw();
  $effect(() => {
    void retries;
    let isCurrent = true;
    if (count > 0) void lobby.link?.call(LIST_BLOCKS, null).then((answer) => isCurrent && (found = answer));
    return () => (isCurrent = false);
  });

  function unblock({ id, name }: ShownBlock): void {
    const calling = lobby.link?.call(UNBLOCK_PLAYER, { id });
    if (calling) void tellOutcome(calling, m.safety_unblocked({ name }));
  }
</script>

<Switch
  label={m.safety_veil()}
  hint={m.safety_veil_hint()}
  checked={veilSwitch.current === 'on'}
  onchange={(isOn) => (veilSwitch.current = isOn ? 'on' : 'off')}
/>
{#if lobby.player !== undefined}
  <h3>{m.safety_blocks()}</h3>
  <p>{m.safety_blocks_hint()}</p>
  {#if count === 0}
    <p>{m.safety_blocks_none()}</p>
  {:else if !found}
    <p role="status">{m.common_loading()}</p>
  {:else if !found.ok}
    <p role="alert">{CALL_PROBLEMS[found.error]()}</p>
    <Button onclick={() => retries++}>{m.studio_retry()}</Button>
  {:else}
    <ul>
      {#each found.value as block (block.id)}
        <li>
          <bdi>{block.name || '?'}</bdi>
          <small>{new Date(block.at).toLocaleDateString(language.current)}</small>
          <Button onclick={() => unblock(block)}>{m.safety_unblock()}</Button>
        </li>
      {/each}
    </ul>
  {/if}
{/if}

<style>
  h3 {
    font-size: var(--text-md);
  }
  p,
  small {
    color: var(--ink-soft);
    font-size: var(--text-sm);
  }
  ul {
    display: grid;
    gap: var(--space-2);
    margin: 0;
    padding: 0;
  }
  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto auto;
    align-items: center;
    gap: var(--space-2);
  }
</style>

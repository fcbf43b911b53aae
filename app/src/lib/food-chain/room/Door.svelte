<!-- @component A room from outside: give a name and come in, take a seat back, or read why not. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { m } from '#lib/paraglide/messages.js';
  import type { NamedClaim } from '@food-chain/rules-engine/lobby';
  import Button from '#lib/ui/Button.svelte';
  import { allowCues } from '#lib/ui/cues.ts';
  import { act } from '#lib/food-chain/lobby/actions.ts';
  import BrowserOffer from '#lib/food-chain/lobby/BrowserOffer.svelte';
  import FieldForm from '#lib/ui/FieldForm.svelte';
  import { askOrLeaveRoom } from '#lib/food-chain/lobby/leaving.svelte.ts';
  import { lobby } from '#lib/food-chain/lobby/lobby.svelte.ts';
  import type { Problem } from '#lib/firebase/requests.ts';
  import { describeProblem } from '#lib/food-chain/lobby/problems.ts';
  import { displayName } from '#lib/food-chain/lobby/remembered.ts';
  import Ring from '#lib/food-chain/lobby/Ring.svelte';
  import ClaimWait from './ClaimWait.svelte';
  import { knock } from './knock.ts';

  const { code, claiming }: { code: string | null; claiming: NamedClaim | null } = $props();

  let answer = $state<Problem | null>(null);
  let name = $state(displayName.current);
  let returning = $state(false);

  const obstacle = $derived(
    code
      ? (answer ?? (lobby.health === 'closed' || lobby.health === 'offline' ? lobby.health : null))
      : 'no-such-room',
  );
  const isOpen = $derived(obstacle === 'name-needed');
  const isWaiting = $derived(claiming !== null);

  // Again whenever the connection returns or a claim ends.
  $effect(() => {
    if (code && lobby.isLive && !isWaiting) untrack(() => knock(code).then((problem) => (answer = problem)));
  });

  async function send(code: string): Promise<Problem | null> {
    allowCues();
    const problem = await askOrLeaveRoom({ type: returning ? 'claim-seat' : 'enter-room', code, name });
    if (!problem) displayName.current = name;
    return problem === 'stayed' ? null : problem;
  }

  function giveUp(code: string): void {
    void act({ type: 'leave-room', code });
  }
</script>

<main>
  <BrowserOffer />
  <div class="table">
    <Ring>
      <h1><small>{m.common_title()}</small>{code ?? '?'}</h1>
    </Ring>
  </div>

  <div class="panel">
    {#if code && claiming}
      <ClaimWait {code} claim={claiming} />
      <Button onclick={() => giveUp(code)}>{m.common_cancel()}</Button>
    {:else if obstacle === null}
      <p role="status">{m.common_loading()}</p>
    {:else}
      {#if code && (isOpen || returning)}
        <p>{returning ? m.lobby_return_hint() : m.lobby_invited()}</p>
        {#if lobby.player?.queue?.lapsed === false}<p>{m.lobby_room_ends_queue()}</p>{/if}
        {#key returning}
          <FieldForm
            describe={describeProblem}
            label={returning ? m.lobby_return_name() : m.lobby_your_name()}
            action={returning ? m.lobby_return_ask() : m.lobby_enter_room()}
            primary
            bind:value={name}
            onsubmit={() => send(code)}
            autocomplete="nickname"
          />
        {/key}
      {:else}
        <p role="alert">{describeProblem(obstacle)}</p>
        <Button variant="primary" href="/">{m.lobby_to_lobby()}</Button>
      {/if}
      {#if isOpen || obstacle === 'room-full'}
        <Button variant="quiet" onclick={() => (returning = !returning)}>
          <u>{returning ? m.common_cancel() : m.lobby_return_offer()}</u>
        </Button>
      {/if}
    {/if}
  </div>
</main>

<style>
  main {
    display: grid;
    flex: 1;
    align-content: center;
    width: min(100%, 26rem);
    margin-inline: auto;
    padding-bottom: var(--space-5);
  }
  .table {
    width: min(100%, 44svh);
    min-width: 14rem;
    margin: 0 auto var(--space-4);
  }
  h1 {
    color: var(--accent);
    font-size: 12cqw;
    font-weight: 900;
  }
  small {
    display: block;
    color: var(--ink);
    font-size: 0.55em;
  }
  .panel {
    display: grid;
    gap: var(--space-2);
    padding: var(--space-4);
    border: 1px solid var(--line);
    border-radius: var(--radius-lg);
    background: var(--surface);
  }
  u {
    font-size: var(--text-sm);
    text-underline-offset: 0.25em;
  }
</style>

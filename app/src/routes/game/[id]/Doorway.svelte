<!-- @component Stands in for the game while there is none to show, and says why. -->
<script lang="ts">
  import { waitingLines } from '#lib/firebase/seat/posts.ts';
  import type { Seating } from '#lib/firebase/seat/take-seat.ts';
  import { lobby } from '#lib/food-chain/lobby/lobby.svelte.ts';
  import Wilderness from '#lib/food-chain/table/scenery/Wilderness.svelte';
  import { m } from '#lib/paraglide/messages.js';
  import SanctionNote from '#lib/safety/SanctionNote.svelte';
  import Button from '#lib/ui/Button.svelte';

  const WORDS = {
    joining: m.table_joining,
    offline: m.table_unreachable,
    closed: m.common_closed,
    damaged: m.table_damaged,
    unloaded: m.table_unloaded,
    outdated: m.table_outdated,
    'no-seat': m.table_no_seat,
    left: m.table_you_left,
    banned: m.safety_banned,
  };

  const {
    gameId,
    seating,
  }: { gameId: string; seating: Extract<Seating, string> | 'joining' | 'unloaded' | 'banned' } = $props();

  const state = $derived(
    seating === 'joining' && (lobby.health === 'offline' || lobby.health === 'closed')
      ? lobby.health
      : seating,
  );
  const waiting = $derived(state === 'offline' || state === 'closed' ? waitingLines(gameId) : 0);
</script>

<svelte:head><title>{m.common_title()}</title></svelte:head>

<main>
  <Wilderness />
  <h1>{m.common_title()}</h1>
  <p role="status">{WORDS[state]()}</p>
  {#if state === 'banned'}<SanctionNote />{/if}
  {#if waiting > 0}<p>{m.table_lines_waiting({ count: waiting })}</p>{/if}
  <!-- A browser may remember that a script failed to load, and then only a reload helps. -->
  {#if state === 'outdated' || state === 'unloaded' || (state === 'offline' && !lobby.link)}
    <Button variant="primary" onclick={() => location.reload()}>{m.table_reload()}</Button>
  {:else if state === 'no-seat' || state === 'left' || state === 'banned' || state === 'closed'}
    <Button variant="primary" href="/">{m.table_results_lobby()}</Button>
  {/if}
</main>

<style>
  main {
    position: fixed;
    inset: 0;
    display: grid;
    place-content: center;
    justify-items: center;
    gap: var(--space-4);
    padding: var(--space-5) var(--space-5) 30dvh;
    text-align: center;
    isolation: isolate;
  }
  p {
    max-width: 26rem;
  }
</style>

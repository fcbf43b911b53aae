<!-- @component Stands in for the game while there is none to show, and says why. -->
<script lang="ts">
  import Wilderness from '#lib/food-chain/table/scenery/Wilderness.svelte';
  import { m } from '#lib/paraglide/messages.js';
  import Button from '#lib/ui/Button.svelte';

  const WORDS = {
    joining: m.table_joining,
    unreachable: m.table_unreachable,
    unloaded: m.table_unloaded,
    outdated: m.table_outdated,
    'no-seat': m.table_no_seat,
    left: m.table_you_left,
  };

  const { state }: { state: keyof typeof WORDS } = $props();
</script>

<svelte:head><title>{m.common_title()}</title></svelte:head>

<main>
  <Wilderness />
  <h1>{m.common_title()}</h1>
  <p role="status">{WORDS[state]()}</p>
  {#if state === 'outdated' || state === 'unloaded'}
    <Button variant="primary" onclick={() => location.reload()}>{m.table_reload()}</Button>
  {:else if state === 'no-seat' || state === 'left'}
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

<!-- @component Connects once the page is drawn: on the way to a table, and elsewhere only if the player holds a place. -->
<script lang="ts">
  import { lobby } from '#lib/food-chain/lobby/lobby.svelte.ts';
  import { hasPlace } from '#lib/food-chain/lobby/remembered.ts';

  /** The first part of the page's path. */
  const { section }: { section: string } = $props();
  const isDoorway = $derived(['', 'room', 'game'].includes(section));

  $effect(() => {
    if (!isDoorway && !hasPlace.current) return;
    const afterPaint = requestAnimationFrame(() => setTimeout(() => lobby.start()));
    // A tab that opens in the background draws no frame.
    const anyway = setTimeout(() => lobby.start(), 1000);
    return () => {
      cancelAnimationFrame(afterPaint);
      clearTimeout(anyway);
    };
  });
</script>

{#if lobby.started}
  {#await import('#lib/food-chain/lobby/PlaceKeeper.svelte') then { default: PlaceKeeper }}<PlaceKeeper
      {section}
      {isDoorway}
    />{/await}
{/if}

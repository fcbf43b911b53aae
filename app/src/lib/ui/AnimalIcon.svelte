<!-- @component A role's character, or else its icon in the text's colour. It is decoration: name the animal beside it. -->
<script module lang="ts">
  import type { Drawing } from './animals/drawings.ts';

  let drawingOf: ((icon: string) => Drawing) | undefined = $state.raw();

  // The drawings arrive after the page, so that no first paint waits for them.
  async function fetchDrawings(): Promise<void> {
    ({ drawingOf } = await import('./animals/drawings.ts'));
  }
</script>

<script lang="ts">
  const { icon, size = '1.2em' }: { icon: string; size?: string } = $props();
  const Animal = $derived(drawingOf?.(icon));

  $effect(() => {
    if (!drawingOf) fetchDrawings().catch(console.warn);
  });
</script>

<span aria-hidden="true" style:width={size} style:height={size}>
  {#if typeof Animal === 'string'}
    <img src={Animal} alt="" draggable="false" />
  {:else if Animal}
    <Animal width="100%" height="100%" />
  {/if}
</span>

<style>
  span {
    display: inline-flex;
    flex: none;
    vertical-align: -0.2em;
  }
  img {
    width: 100%;
    height: 100%;
    pointer-events: none;
  }
</style>

<script lang="ts">
  import { toasts } from './toasts.svelte.ts';

  let layer: HTMLElement;

  // Showing the popover again lifts it above any modal that has opened since.
  $effect(() => {
    if (toasts.shown.length === 0) return;
    layer.hidePopover?.();
    layer.showPopover?.();
  });
</script>

<div bind:this={layer} popover="manual" role="status">
  {#each toasts.shown as { id, text, tone } (id)}
    <p class={tone}>{text}</p>
  {/each}
</div>

<style>
  div {
    position: fixed;
    inset: 4rem var(--space-4) auto;
    z-index: 100;
    display: grid;
    justify-items: center;
    gap: var(--space-2);
    width: auto;
    margin: 0;
    padding: 0;
    overflow: visible;
    border: 0;
    background: none;
    pointer-events: none;
  }
  p {
    max-width: 28rem;
    padding: var(--space-2) var(--space-4);
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--surface-raised);
    color: var(--ink);
    box-shadow: var(--shadow);
  }
  .problem {
    border-color: var(--danger);
  }
</style>

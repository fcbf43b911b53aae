<!--
@component What every modal does: it dims the page, holds the focus, and closes on Escape, Back or a tap outside.
Render it to open it. It stays where it is in the document, so it takes the theme of the game around it.
-->
<script lang="ts">
  import { Dialog } from 'bits-ui';
  import type { Snippet } from 'svelte';
  import { onBack } from './back-button.ts';

  interface Props {
    label: string;
    /** The dialog's class, for its owner to style. */
    class: string;
    onclose: () => void;
    children: Snippet;
  }

  const { label, class: look, onclose, children }: Props = $props();

  $effect(() => onBack(() => onclose()));
</script>

<Dialog.Root bind:open={() => true, () => onclose()}>
  <div
    popover="manual"
    role="presentation"
    data-backdrop
    {@attach (backdrop) => backdrop.showPopover?.()}
    onclick={(event) => event.target === event.currentTarget && onclose()}
  >
    <Dialog.Content aria-label={label} interactOutsideBehavior="ignore" preventScroll={false}>
      {#snippet child({ props })}
        <dialog open {...props} class={look}>{@render children()}</dialog>
      {/snippet}
    </Dialog.Content>
  </div>
</Dialog.Root>

<style>
  div {
    position: fixed;
    inset: 0;
    z-index: 50;
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    place-items: center;
    width: auto;
    height: auto;
    margin: 0;
    padding: 0;
    overflow: hidden;
    border: 0;
    background: rgb(0 0 0 / 0.6);
  }
  :global(:where([data-backdrop]) > dialog) {
    position: static;
    max-width: 100%;
    max-height: 100%;
    margin: 0;
    padding: 0;
    overflow: auto;
    overscroll-behavior: contain;
    border: 0;
    outline: 0;
    background: none;
    color: var(--ink);
  }
</style>

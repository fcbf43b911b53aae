<!-- @component A log that follows its newest line, unless the reader has scrolled up. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import ArrowDown from '~icons/lucide/arrow-down';
  import { m } from '#lib/paraglide/messages.js';
  import Button from '#lib/ui/Button.svelte';

  const { label, children }: { label: string; children: Snippet } = $props();
  // Under zoom, positions are fractional and the very bottom is never quite reached.
  const NEAR_PIXELS = 8;

  // A last scroll event can arrive after the log has left the page.
  let box: HTMLElement | null = null;
  let following = $state(true);
  let lastTop = 0;
  let lastShape = '';

  export function follow(): void {
    if (!box) return;
    following = true;
    box.scrollTop = box.scrollHeight;
    lastTop = box.scrollTop;
  }

  // Only moving up stops the following: new lines and the keyboard also push the bottom away.
  // Turning the phone moves the log too, so a move counts only while the box keeps its shape.
  function notePosition(): void {
    if (!box) return;
    const { scrollTop, scrollHeight, clientHeight, clientWidth } = box;
    const shape = `${clientWidth} ${clientHeight}`;
    if (scrollHeight - scrollTop - clientHeight <= NEAR_PIXELS) following = true;
    else if (scrollTop < lastTop && shape === lastShape) following = false;
    lastShape = shape;
    lastTop = scrollTop;
  }

  function followGrowth(element: HTMLElement): () => void {
    const observer = new ResizeObserver(() => {
      notePosition();
      if (following) follow();
    });
    observer.observe(element);
    return () => observer.disconnect();
  }
</script>

<div class="frame">
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
  <div
    class="box"
    role="log"
    aria-label={label}
    tabindex="0"
    bind:this={box}
    onscroll={notePosition}
    {@attach followGrowth}
  >
    <div class="lines" {@attach followGrowth}>{@render children()}</div>
  </div>
  {#if !following}
    <div class="latest">
      <Button variant="primary" aria-label={m.table_chat_latest()} onclick={follow}>
        <ArrowDown aria-hidden="true" />
      </Button>
    </div>
  {/if}
</div>

<style>
  .frame {
    position: relative;
    flex: 1;
    min-height: 0;
  }
  .box {
    position: absolute;
    inset: 0;
    overflow: hidden auto;
    overscroll-behavior: contain;
    outline-offset: -2px;
    scrollbar-width: thin;
  }
  .lines {
    position: relative;
    display: flex;
    flex-direction: column;
    justify-content: flex-end;
    gap: var(--space-1);
    min-height: 100%;
    padding: var(--space-2) var(--space-3);
    font-size: var(--text-sm);
    line-height: 1.4;
    overflow-wrap: anywhere;
  }
  .latest {
    position: absolute;
    right: var(--space-3);
    bottom: var(--space-2);
  }
</style>

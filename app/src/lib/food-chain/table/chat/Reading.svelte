<!-- @component What the draft will be taken to mean, before it is sent. A tap drops the reading, or brings it back. -->
<script lang="ts">
  import Ear from '~icons/lucide/ear';
  import Undo from '~icons/lucide/undo-2';
  import Close from '~icons/lucide/x';
  import { m } from '#lib/paraglide/messages.js';
  import { getPlay } from '../play.svelte.ts';
  import { describeSignals } from '../words/signals.ts';
  import { readingOf } from './send-line.ts';

  const play = getPlay();
  const signals = $derived(readingOf(play.draft, play.view));

  $effect(() => {
    if (play.draft === '') play.isReadingDropped = false;
  });
</script>

{#if signals.length > 0}
  <!-- The keyboard stays up. -->
  <button
    type="button"
    class={{ dropped: play.isReadingDropped }}
    onmousedown={(event) => event.preventDefault()}
    onclick={() => (play.isReadingDropped = !play.isReadingDropped)}
  >
    <Ear aria-hidden="true" />
    <span class="words">
      <small>{play.isReadingDropped ? m.table_reading_dropped() : m.table_reading()}</small>
      <span class="reading">{describeSignals(play.view, signals)}</span>
    </span>
    <span class="action">
      {#if play.isReadingDropped}
        <Undo aria-hidden="true" />{m.table_reading_restore()}
      {:else}
        <Close aria-hidden="true" />{m.table_reading_drop()}
      {/if}
    </span>
  </button>
{/if}

<style>
  button {
    display: flex;
    flex: none;
    align-items: center;
    gap: var(--space-2);
    min-height: var(--touch);
    padding: 2px var(--space-3);
    border: 0;
    border-top: 1px solid var(--line);
    background: var(--surface);
    color: var(--accent);
    font-size: 0.8125rem;
    line-height: 1.25;
    text-align: start;
    outline-offset: -2px;
  }
  .words {
    display: grid;
    flex: 1;
  }
  small,
  .action {
    color: var(--ink-soft);
    font-size: 0.6875rem;
  }
  .action {
    display: flex;
    flex: none;
    align-items: center;
    gap: 2px;
  }
  .dropped {
    color: var(--ink-soft);
  }
  .dropped .reading {
    text-decoration: line-through;
  }
</style>

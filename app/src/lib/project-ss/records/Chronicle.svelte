<!-- @component The run as a timeline, the latest first. -->
<script lang="ts">
  import type { Entry } from '@food-chain/rules-engine/project-ss';
  import { m } from '#lib/paraglide/messages.js';
  import { localized } from '#lib/ui/language.svelte.ts';
  import Changes from '../Changes.svelte';
  import { entryHeading, noteText } from '../wording.ts';
  import Keywords from './Keywords.svelte';

  const { entries }: { entries: readonly Entry[] } = $props();
  const keywords = $derived(
    entries.flatMap(({ notes }) =>
      notes.filter(({ kind }) => kind === 'keyword').map(({ subject }) => subject),
    ),
  );
</script>

<Keywords {keywords} />
{#if entries.length === 0}
  <p class="small">{m.ss_chronicle_empty()}</p>
{:else}
  <ol>
    {#each entries.toReversed() as entry (entry)}
      <li class={entry.deed}>
        <span class="dot">{entry.deed === 'signed' ? entry.turn + 1 : ''}</span>
        <div>
          <b>{entryHeading(entry)}</b>
          {#if entry.deed === 'signed' || entry.choice}
            <p>{entry.choice ? localized(entry.choice) : m.ss_discard()}</p>
          {/if}
          <Changes changes={entry.changes} />
          {#each entry.notes.filter(({ kind }) => kind !== 'neglected' && kind !== 'triggered') as note (note)}
            <p class="small">{noteText(note)}</p>
          {/each}
        </div>
      </li>
    {/each}
  </ol>
{/if}

<style>
  ol {
    background: linear-gradient(var(--ink-soft) 0 0) calc(0.75rem - 1px) 0 / 2px 100% no-repeat;
  }
  li {
    display: grid;
    grid-template-columns: 1.5rem minmax(0, 1fr);
    gap: var(--space-3);
    padding-bottom: var(--space-3);
    font-size: var(--text-sm);
  }
  .dot {
    display: grid;
    place-items: center;
    height: 1.5rem;
    border-radius: 50%;
    background: var(--ink);
    color: var(--paper);
    font-size: 0.6875rem;
    font-weight: 700;
  }
  li:not(.signed) .dot {
    border-radius: 0;
    rotate: 45deg;
    scale: 0.45;
  }
  li:is(.voted, .advanced, .solved) .dot {
    background: var(--seal);
    scale: 0.7;
  }
  li:is(.voted, .advanced, .solved) b {
    color: var(--seal);
    font-family: var(--serif);
  }
</style>

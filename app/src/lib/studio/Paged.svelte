<!-- @component A list that the server gives a page at a time. -->
<script lang="ts" generics="Entry, Cursor">
  import type { Snippet } from 'svelte';
  import type { CallProblem, CallResult, Page } from '@food-chain/rules-engine/calls';
  import { m } from '#lib/paraglide/messages.js';
  import Button from '#lib/ui/Button.svelte';
  import Failure from './Failure.svelte';

  interface Props {
    read: (after: Cursor | null) => Promise<CallResult<Page<Entry, Cursor>>>;
    empty: string;
    /** The label of the button that reads on. */
    more?: string;
    children: Snippet<[entry: Entry, index: number]>;
  }

  const { read, empty, more, children }: Props = $props();

  let entries: readonly Entry[] = $state.raw([]);
  let next: Cursor | null = $state.raw(null);
  let status: 'loading' | 'loaded' | CallProblem = $state('loading');

  async function readOn(): Promise<void> {
    status = 'loading';
    const page = await read(next);
    status = page.ok ? 'loaded' : page.error;
    if (!page.ok) return;
    entries = [...entries, ...page.value.entries];
    next = page.value.next;
  }

  void readOn();
</script>

<ol>
  {#each entries as entry, index (entry)}<li>{@render children(entry, index)}</li>{/each}
</ol>
{#if status === 'loading'}
  <p role="status">{m.common_loading()}</p>
{:else if status !== 'loaded'}
  <Failure problem={status} onretry={readOn} />
{:else if next !== null}
  <Button onclick={readOn}>{more ?? m.studio_older()}</Button>
{:else if entries.length === 0}
  <p>{empty}</p>
{/if}

<style>
  ol {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-2);
    margin: 0;
    padding: 0;
    list-style: none;
  }
  li {
    padding: var(--space-3) var(--space-4);
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--surface);
    overflow-wrap: anywhere;
  }
  p {
    padding-block: var(--space-5);
    text-align: center;
  }
</style>

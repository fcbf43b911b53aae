<!-- @component Changes in words, under the name of what they change. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { DesignChange, Documents } from '@food-chain/rules-engine/food-chain/design';
  import { m } from '#lib/paraglide/messages.js';
  import Button from '#lib/ui/Button.svelte';
  import { describeChange, subjectOf } from '../change-words.ts';

  interface Props {
    changes: readonly DesignChange[];
    /** For the names of animals and casts. */
    documents: Documents;
    action?: Snippet<[DesignChange]>;
  }

  const { changes, documents, action }: Props = $props();

  const SHOWN_AT_FIRST = 12;
  let showsAll = $state(false);
  const shown = $derived(showsAll ? changes : changes.slice(0, SHOWN_AT_FIRST));
</script>

<ul>
  {#each shown as change (`${change.path}/${change.field}`)}
    <li>
      <span><b><bdi>{subjectOf(change, documents)}</bdi></b> {describeChange(change, documents)}</span>
      {@render action?.(change)}
    </li>
  {/each}
</ul>
{#if shown.length < changes.length}
  <Button variant="quiet" onclick={() => (showsAll = true)}>
    {m.studio_show_all({ count: changes.length })}
  </Button>
{/if}

<style>
  ul {
    margin: 0;
    padding: 0;
    font-size: var(--text-sm);
    list-style: none;
    overflow-wrap: anywhere;
  }
  li {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 var(--space-2);
    padding-block: 2px;
  }
  span {
    flex: 1 1 12rem;
  }
  b {
    margin-inline-end: var(--space-1);
  }
</style>

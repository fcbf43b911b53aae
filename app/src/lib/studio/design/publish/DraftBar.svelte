<!-- @component Stays in sight while there is a draft or an error, and leads to publishing. -->
<script lang="ts">
  import { m } from '#lib/paraglide/messages.js';
  import Button from '#lib/ui/Button.svelte';
  import type { Editor } from '../editor.svelte.ts';
  import PublishSheet from './PublishSheet.svelte';

  const { editor }: { editor: Editor } = $props();
  let isReviewing = $state(false);
</script>

{#if editor.draft.length > 0 || editor.problems.length > 0}
  <aside aria-label={m.studio_draft()}>
    <p>
      <b>{m.studio_draft_changes({ count: editor.draft.length })}</b>
      {#if editor.problems.length > 0}<span>{m.studio_errors({ count: editor.problems.length })}</span>{/if}
      {#if editor.conflicts.length > 0}
        <span>{m.studio_conflict_count({ count: editor.conflicts.length })}</span>
      {/if}
    </p>
    <Button variant="primary" onclick={() => (isReviewing = true)}>{m.studio_review()}</Button>
  </aside>
{/if}
{#if isReviewing}<PublishSheet {editor} onclose={() => (isReviewing = false)} />{/if}

<style>
  aside {
    position: sticky;
    bottom: var(--space-2);
    z-index: 5;
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: var(--space-4);
    width: min(100%, 22rem);
    margin-inline: auto;
    padding: var(--space-2) var(--space-2) var(--space-2) var(--space-4);
    border: 1px solid var(--accent);
    border-radius: var(--radius-lg);
    background: var(--surface-raised);
    box-shadow: var(--shadow);
  }
  p {
    display: flex;
    flex-wrap: wrap;
    gap: 0 var(--space-3);
    font-size: var(--text-sm);
  }
  span {
    color: var(--danger);
  }
</style>

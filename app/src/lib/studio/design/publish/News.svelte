<!-- @component What others have changed meanwhile, and the choice to make where that meets the draft. -->
<script lang="ts">
  import type { DesignChange } from '@food-chain/rules-engine/food-chain/design';
  import { m } from '#lib/paraglide/messages.js';
  import Button from '#lib/ui/Button.svelte';
  import { describeValue } from '../change-words.ts';
  import type { Editor } from '../editor.svelte.ts';
  import ChangeList from './ChangeList.svelte';

  const { editor }: { editor: Editor } = $props();

  function describeTheirs({ path, field }: DesignChange): string {
    const fields = editor.stored[path];
    if (!fields) return m.studio_theirs_deleted();
    if (field === null) return m.studio_theirs_edited();
    return m.studio_theirs_value({ value: describeValue(path, field, fields[field], editor.stored) });
  }
</script>

{#if editor.conflicts.length > 0}
  <section role="alert" class="conflicts">
    <h2>{m.studio_conflicts()}</h2>
    <ChangeList changes={editor.conflicts} documents={{ ...editor.stored, ...editor.documents }}>
      {#snippet action(conflict)}
        <div class="buttons">
          <p>{describeTheirs(conflict)}</p>
          {#if conflict.field === null || conflict.path in editor.stored}
            <Button onclick={() => editor.insistOn(conflict)}>{m.studio_keep_mine()}</Button>
          {/if}
          <Button onclick={() => editor.undo(conflict)}>{m.studio_take_theirs()}</Button>
        </div>
      {/snippet}
    </ChangeList>
  </section>
{/if}
{#if editor.news.length > 0}
  <section role="status">
    <h2>{m.studio_news()}</h2>
    <ChangeList changes={editor.news} documents={editor.stored} />
    <div><Button onclick={() => editor.dismissNews()}>{m.studio_seen()}</Button></div>
  </section>
{/if}

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-2);
    padding: var(--space-3) var(--space-4);
    border: 1px solid var(--river);
    border-radius: var(--radius);
    background: var(--surface);
  }
  .conflicts {
    border-color: var(--danger);
  }
  h2 {
    font-size: var(--text-md);
  }
  p {
    color: var(--danger);
  }
</style>

<script lang="ts">
  import { READ_HISTORY, READ_REVISION, type Revision } from '@food-chain/rules-engine/calls';
  import { hashOf } from '@food-chain/rules-engine/core';
  import type { Documents } from '@food-chain/rules-engine/food-chain/design';
  import { m } from '#lib/paraglide/messages.js';
  import { CALL_PROBLEMS } from '#lib/shell/call-problems.ts';
  import Button from '#lib/ui/Button.svelte';
  import { language } from '#lib/ui/language.svelte.ts';
  import { toast } from '#lib/ui/toasts.svelte.ts';
  import Paged from '../../Paged.svelte';
  import When from '../../When.svelte';
  import type { Editor } from '../editor.svelte.ts';
  import ChangeList from '../publish/ChangeList.svelte';
  import PublishSheet from '../publish/PublishSheet.svelte';

  const { editor }: { editor: Editor } = $props();

  const PROBLEMS = { ...CALL_PROBLEMS, 'no-such-revision': m.studio_no_such_revision };

  let earlier: { documents: Documents; name: string } | undefined = $state.raw();
  const storedHash = $derived(hashOf(editor.stored));

  async function considerRollback({ id, name, at }: Revision): Promise<void> {
    const read = await editor.server(READ_REVISION, { id });
    if (!read.ok) return toast(PROBLEMS[read.error](), 'problem');
    const revision = name || new Date(at).toLocaleString(language.current);
    earlier = { documents: read.value, name: m.studio_back_to({ revision }) };
  }
</script>

<section>
  {#key storedHash}
    <Paged
      read={(after: string | null) => editor.server(READ_HISTORY, { after })}
      empty={m.studio_log_empty()}
    >
      {#snippet children(revision, index)}
        {const { name, author, note, at, changes } = $derived(revision)}
        <article>
          <header>
            <div>
              <h2>{name || (changes ? m.studio_outside_edit() : m.studio_first_revision())}</h2>
              <p class="aside-text">
                {#if author || changes}<bdi>{author || m.studio_outside()}</bdi> ·{/if}
                <When {at} />
              </p>
            </div>
            {#if index === 0}
              <span class="current">{m.studio_current()}</span>
            {:else}
              <Button onclick={() => considerRollback(revision)}>{m.studio_roll_back()}</Button>
            {/if}
          </header>
          {#if note}<p class="note">{note}</p>{/if}
          {#if changes}<ChangeList {changes} documents={editor.stored} />{/if}
        </article>
      {/snippet}
    </Paged>
  {/key}
</section>
{#if earlier}<PublishSheet {editor} {earlier} onclose={() => (earlier = undefined)} />{/if}

<style>
  section,
  article {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-2);
    max-width: 48rem;
  }
  header {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: var(--space-2);
  }
  header div {
    flex: 1 1 10rem;
  }
  h2 {
    font-size: var(--text-md);
  }
  .current {
    color: var(--good);
    font-size: var(--text-sm);
    font-weight: 650;
  }
  .note {
    padding-inline-start: var(--space-3);
    border-inline-start: 2px solid var(--line);
    white-space: pre-line;
  }
</style>

<!-- @component One document's form, beside what players and bots would make of it. -->
<script lang="ts">
  import { SETTINGS_PATH } from '@food-chain/rules-engine/documents';
  import { RULEBOOK_CAST } from '@food-chain/rules-engine/food-chain';
  import {
    animalsIn,
    checkDesign,
    checkTable,
    isDisabled,
    placeOf,
  } from '@food-chain/rules-engine/food-chain/design';
  import { m } from '#lib/paraglide/messages.js';
  import Button from '#lib/ui/Button.svelte';
  import type { Editor } from './editor.svelte.ts';
  import AddSheet from './form/AddSheet.svelte';
  import DocumentForm from './form/DocumentForm.svelte';
  import Picker from './form/Picker.svelte';
  import { pathsOf } from './names.ts';
  import CardPreview from './preview/CardPreview.svelte';
  import Trial from './preview/Trial.svelte';
  import ProblemLinks from './publish/ProblemLinks.svelte';

  const { editor, tab, item }: { editor: Editor; tab: string; item: string } = $props();

  const kind = $derived(tab === 'animals' ? 'roles' : tab === 'casts' ? 'casts' : null);
  const paths = $derived(kind ? pathsOf(kind, editor.documents, editor.stored) : []);
  // The first of those stored, so that deleting it does not put another under the designer's finger.
  const first = $derived(kind && (pathsOf(kind, editor.stored)[0] ?? paths[0]));
  const path = $derived(kind ? (item ? `${kind}/${item}` : (first ?? `${kind}/`)) : SETTINGS_PATH);
  const { id } = $derived(placeOf(path));
  const fields = $derived(editor.documents[path]);
  const deletion = $derived(editor.draft.find((change) => change.path === path && change.field === null));
  let isAdding = $state(false);

  /** Those that this document has a part in. */
  const casts = $derived.by(() => {
    if (kind === 'casts') return [id];
    const all = pathsOf('casts', editor.documents, editor.stored).map((each) => placeOf(each).id);
    if (kind !== 'roles') return [RULEBOOK_CAST, ...all];
    const { roles, casts } = editor.design;
    const seating = all.filter((cast) => animalsIn(casts[cast]?.animals, roles).includes(id));
    return fields && isDisabled(fields) && seating.length > 0 ? seating : [RULEBOOK_CAST, ...seating];
  });
  let chosenCast = $state(RULEBOOK_CAST);
  const cast = $derived(casts.includes(chosenCast) ? chosenCast : (casts[0] ?? RULEBOOK_CAST));
  const table = $derived(checkTable(editor.design, cast));

  /** What is off is checked as if it were on, so that its errors show before they count. */
  const asIfOn = $derived.by(() => {
    if (!fields || !isDisabled(fields)) return null;
    if (kind !== 'roles') return table;
    const roles = { ...editor.design.roles, [id]: { ...fields, enabled: true } };
    return checkDesign({ ...editor.design, roles });
  });
  const ownTable = $derived(cast === RULEBOOK_CAST ? (asIfOn ?? table) : table);
  const problems = $derived(
    (asIfOn ? (asIfOn.ok ? [] : asIfOn.error) : editor.problems).filter(({ document }) => document === path),
  );
</script>

{#if kind}
  <Picker
    {editor}
    label={kind === 'roles' ? m.studio_tab_animals() : m.studio_tab_casts()}
    {paths}
    open={path}
    onadd={() => (isAdding = true)}
  />
  {#if isAdding}<AddSheet {editor} {kind} {paths} open={path} onclose={() => (isAdding = false)} />{/if}
{/if}

{#if fields}
  <div class={['bench', { carded: kind === 'roles' }]}>
    {#key path}<DocumentForm {editor} {path} {fields} {problems} />{/key}
    {#if kind === 'roles'}<div class="card"><CardPreview table={ownTable} {id} /></div>{/if}
    <div class="trial">
      {#if table.ok}<ProblemLinks
          problems={editor.problems.filter(({ document }) => document !== path)}
          documents={editor.documents}
        />{/if}<Trial {editor} {casts} {cast} {table} onchoose={(id) => (chosenCast = id)} />
    </div>
  </div>
{:else if deletion}
  <div class="buttons">
    <p>{m.studio_deleted_in_draft()}</p>
    <Button onclick={() => editor.undo(deletion)}>{m.studio_undo()}</Button>
  </div>
{:else}
  <p role="alert">{m.studio_not_found()}</p>
{/if}

<style>
  .bench {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-items: start;
    gap: var(--space-4);
  }
  @media (min-width: 52rem) {
    .bench {
      grid-template-columns: minmax(0, 1fr) 29rem;
    }
    .carded {
      grid-template-rows: auto 1fr;
    }
    .carded > :global(:first-child) {
      grid-row: span 2;
    }
  }
  @media (min-width: 75rem) {
    .carded {
      grid-template-columns: minmax(0, 1fr) 18rem 29rem;
    }
    .card,
    .trial {
      position: sticky;
      top: var(--space-2);
      grid-row: span 2;
    }
  }
</style>

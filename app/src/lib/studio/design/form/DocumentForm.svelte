<!-- @component The form of an animal, a cast or the settings. Its fields are the checker's. -->
<script lang="ts">
  import {
    animalsIn,
    castEntriesIn,
    fieldsOf,
    meaningOf,
    placeOf,
    winArgumentOf,
    type DesignProblem,
    type TypedFields,
  } from '@food-chain/rules-engine/food-chain/design';
  import Trash from '~icons/lucide/trash-2';
  import { m } from '#lib/paraglide/messages.js';
  import Button from '#lib/ui/Button.svelte';
  import { describeValue } from '../change-words.ts';
  import type { Editor } from '../editor.svelte.ts';
  import { fieldHint, fieldLabel } from '../field-words.ts';
  import { nameOf } from '../names.ts';
  import CastChanges from './CastChanges.svelte';
  import { controlFor } from './controls.ts';
  import Faults from './Faults.svelte';
  import Field from './Field.svelte';

  interface Props {
    editor: Editor;
    path: string;
    fields: TypedFields;
    /** This document's own. */
    problems: readonly DesignProblem[];
  }

  const { editor, path, fields, problems }: Props = $props();
  const titleId = $props.id();

  const { kind, id } = $derived(placeOf(path));
  const known = $derived([...fieldsOf(kind).keys()]);
  const unknown = $derived(Object.keys(fields).filter((field) => !known.includes(field)));
  const problemsAt = (field: string): DesignProblem[] =>
    problems.filter((problem) => problem.field === field);
  const isNeeded = (field: string): boolean =>
    field !== 'winArgument' || winArgumentOf(fields.winCondition) !== 'none' || problemsAt(field).length > 0;

  function hintFor(field: string): string {
    if (field !== 'enabled') return fieldHint(field);
    return kind === 'roles' ? m.studio_hint_role_enabled() : m.studio_hint_cast_enabled();
  }

  function publishedValue(field: string): string | undefined {
    const change = editor.draft.find((each) => each.path === path && each.field === field);
    return change && describeValue(path, field, change.before, editor.documents);
  }

  function change(field: string, typed: unknown): void {
    editor.setDocument(path, {
      ...fields,
      [field]: meaningOf(path, field, typed),
      ...followingFrom(field, typed),
    });
  }

  /** Clears what a change leaves without a meaning. */
  function followingFrom(field: string, typed: unknown): TypedFields {
    if (field === 'winCondition' && winArgumentOf(typed) !== winArgumentOf(fields.winCondition))
      return { winArgument: '' };
    if (field !== 'animals') return {};
    const { roles } = editor.design;
    const seated = animalsIn(typed, roles);
    const entries = castEntriesIn(fields.changes, roles);
    const kept = entries.filter(({ change }) => !change?.animal || seated.includes(change.animal));
    return kept.length < entries.length ? { changes: kept.map(({ text }) => text).join('; ') } : {};
  }
</script>

<section aria-labelledby={titleId}>
  <header>
    <h2 id={titleId}>{nameOf(editor.documents, path)}</h2>
    {#if kind !== 'settings'}
      <code class="aside-text">{id}</code>
      <Button variant="quiet" onclick={() => editor.setDocument(path, undefined)}>
        <Trash aria-hidden="true" />{m.studio_delete()}
      </Button>
    {/if}
  </header>
  {#each known.filter(isNeeded) as field (field)}
    {#if field === 'changes'}
      <CastChanges {editor} {path} {fields} problems={problemsAt(field)} />
    {:else}
      <Field
        label={fieldLabel(field)}
        hint={hintFor(field)}
        control={controlFor(path, field, fields, editor.documents)}
        problems={problemsAt(field)}
        was={publishedValue(field)}
        onchange={(typed) => change(field, typed)}
      />
    {/if}
  {/each}
  <div class="others">
    <Faults problems={problems.filter(({ field }) => ![...known, ...unknown].includes(field ?? ''))} />
    {#each unknown as field (field)}
      <Faults problems={problemsAt(field)} />
      <Button onclick={() => editor.setField(path, field, undefined)}>
        {m.studio_remove_field({ field })}
      </Button>
    {/each}
  </div>
</section>

<style>
  section {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 12rem), 1fr));
    align-content: start;
    gap: var(--space-3) var(--space-2);
    padding: var(--space-2) var(--space-4) var(--space-2) var(--space-2);
    border: 1px solid var(--line);
    border-radius: var(--radius-lg);
    background: var(--surface);
  }
  header,
  .others {
    grid-column: 1 / -1;
    padding-inline-start: var(--space-2);
    overflow-wrap: anywhere;
  }
  header {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 var(--space-2);
    min-height: var(--touch);
  }
  h2 {
    font-size: var(--text-lg);
  }
  code {
    flex: 1;
  }
</style>

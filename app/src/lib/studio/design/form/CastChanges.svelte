<!-- @component The fields that a cast sets differently, each with the control that it has in its own form. -->
<script lang="ts">
  import {
    animalsIn,
    castEntriesIn,
    changeableFields,
    writeCastEntry,
    type CastChange,
    type DesignProblem,
    type TypedFields,
  } from '@food-chain/rules-engine/food-chain/design';
  import Remove from '~icons/lucide/x';
  import { m } from '#lib/paraglide/messages.js';
  import Button from '#lib/ui/Button.svelte';
  import { describeValue, labelOf, pathOf } from '../change-words.ts';
  import type { Editor } from '../editor.svelte.ts';
  import { fieldHint, fieldLabel } from '../field-words.ts';
  import { nameOf } from '../names.ts';
  import { controlFor } from './controls.ts';
  import Faults from './Faults.svelte';
  import Field from './Field.svelte';

  interface Props {
    editor: Editor;
    path: string;
    fields: TypedFields;
    problems: readonly DesignProblem[];
  }

  const { editor, path, fields, problems }: Props = $props();

  const entries = $derived(castEntriesIn(fields.changes, editor.design.roles));
  const texts = $derived(entries.map(({ text }) => text));
  const animals = $derived(
    [...new Set(animalsIn(fields.animals, editor.design.roles))].filter((id) => id in editor.design.roles),
  );

  let chosenAnimal: string | null = $state(null);
  let chosenField = $state('');
  const animal = $derived(animals.find((id) => id === chosenAnimal) ?? null);
  const offered = $derived(
    changeableFields(animal).filter(
      (field) => !entries.some(({ change }) => change?.animal === animal && change.field === field),
    ),
  );
  const field = $derived(offered.includes(chosenField) ? chosenField : offered[0]);

  const save = (edited: readonly string[]): void => editor.setField(path, 'changes', edited.join('; '));
  const isAbout = (problem: DesignProblem, text: string): boolean => problem.value === JSON.stringify(text);
  const usualValue = (change: Omit<CastChange, 'value'>): unknown =>
    editor.documents[pathOf(change)]?.[change.field];

  /** The animal or the settings as this cast has them. */
  function fieldsUnder({ animal }: CastChange): TypedFields {
    const own = entries.flatMap(({ change }) =>
      change?.animal === animal ? [[change.field, change.value]] : [],
    );
    return { ...editor.documents[pathOf({ animal })], ...Object.fromEntries(own) };
  }

  function add(): void {
    if (field) save([...texts, writeCastEntry({ animal, field, value: usualValue({ animal, field }) })]);
  }
</script>

<fieldset>
  <legend>{fieldLabel('changes')} <span class="aside-text">{fieldHint('changes')}</span></legend>
  {#each entries as { text, change }, index (index)}
    {const own = $derived(problems.filter((problem) => isAbout(problem, text)))}
    {const label = $derived(change ? labelOf(change, editor.documents) : text)}
    <div class="entry">
      {#if change}
        <Field
          {label}
          hint={m.studio_usually({
            value: describeValue(pathOf(change), change.field, usualValue(change), editor.documents),
          })}
          control={controlFor(pathOf(change), change.field, fieldsUnder(change), editor.documents)}
          problems={own}
          onchange={(value) => save(texts.with(index, writeCastEntry({ ...change, value })))}
        />
      {:else}
        <div><code>{text}</code><Faults problems={own} /></div>
      {/if}
      <Button
        variant="quiet"
        aria-label={m.studio_remove_field({ field: label })}
        onclick={() => save(texts.toSpliced(index, 1))}
      >
        <Remove aria-hidden="true" />
      </Button>
    </div>
  {/each}
  <div class="whole">
    <Faults problems={problems.filter((each) => !texts.some((text) => isAbout(each, text)))} />
  </div>
  <div class="whole adding">
    <select aria-label={m.studio_change_of()} bind:value={() => animal, (id) => (chosenAnimal = id)}>
      <option value={null}>{m.studio_tab_settings()}</option>
      {#each animals as id (id)}<option value={id}>{nameOf(editor.documents, `roles/${id}`)}</option>{/each}
    </select>
    <select
      aria-label={m.studio_change_field()}
      bind:value={() => field, (name = '') => (chosenField = name)}
    >
      {#each offered as name (name)}<option value={name}>{fieldLabel(name)}</option>{/each}
    </select>
    <Button onclick={add} disabled={!field}>{m.studio_add_change()}</Button>
  </div>
</fieldset>

<style>
  fieldset {
    display: grid;
    grid-column: 1 / -1;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 15rem), 1fr));
    gap: var(--space-2);
    min-width: 0;
    margin: 0 0 0 var(--space-2);
    padding: var(--space-2);
    border: 1px solid var(--line);
    border-radius: var(--radius);
  }
  legend {
    padding-inline: var(--space-1);
    font-weight: 650;
  }
  .entry {
    display: flex;
    align-items: center;
    overflow-wrap: anywhere;
  }
  .entry > :global(:first-child) {
    flex: 1;
    min-width: 0;
  }
  .whole {
    grid-column: 1 / -1;
  }
  .adding {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(7.5rem, 1fr));
    gap: var(--space-2);
  }
</style>

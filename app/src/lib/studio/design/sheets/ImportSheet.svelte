<!-- @component What a file would change in the draft, or why it cannot be taken. -->
<script lang="ts">
  import type { Result } from '@food-chain/rules-engine/core';
  import {
    changesBetween,
    checkDesign,
    documentsOf,
    warningsAbout,
    withSheet,
    type Documents,
  } from '@food-chain/rules-engine/food-chain/design';
  import type { SheetProblem } from '@food-chain/rules-engine/spreadsheet';
  import { m } from '#lib/paraglide/messages.js';
  import Button from '#lib/ui/Button.svelte';
  import { localized } from '#lib/ui/language.svelte.ts';
  import Sheet from '#lib/ui/Sheet.svelte';
  import type { Editor } from '../editor.svelte.ts';
  import ChangeList from '../publish/ChangeList.svelte';

  interface Props {
    editor: Editor;
    name: string;
    csv: Result<string, SheetProblem[]>;
    onclose: () => void;
  }

  const { editor, name, csv, onclose }: Props = $props();
  const PROBLEMS_SHOWN = 30;
  const sheet = $derived(csv.ok ? withSheet(editor.design, csv.value) : csv);

  function take(documents: Documents): void {
    editor.setDocuments(documents);
    onclose();
  }
</script>

<Sheet title={m.studio_import()} {onclose}>
  <code>{name}</code>
  {#if sheet.ok}
    {const { design, otherColumns } = $derived(sheet.value)}
    {const documents = $derived(documentsOf(design))}
    {const changes = $derived(changesBetween(editor.documents, documents))}
    {const ruleset = $derived(checkDesign(design))}
    {#if otherColumns.length > 0}
      <p class="aside-text">{m.studio_other_columns({ columns: otherColumns.join(', ') })}</p>
    {/if}
    {#each ruleset.ok ? warningsAbout(ruleset.value) : [] as warning (warning.en)}
      <p class="fault-text">{localized(warning)}</p>
    {/each}
    {#if changes.length > 0}
      <ChangeList {changes} {documents} />
      <Button variant="primary" onclick={() => take(documents)}>{m.studio_take_into_draft()}</Button>
    {:else}
      <p>{m.studio_no_changes()}</p>
    {/if}
  {:else}
    <p role="alert">{m.studio_import_refused()}</p>
    {#each sheet.error.slice(0, PROBLEMS_SHOWN) as { row, cause }, index (index)}
      <p class="fault-text">
        {#if row !== null}<b>{m.studio_row({ row })}</b>{/if}
        {localized(cause)}
      </p>
    {/each}
    {#if sheet.error.length > PROBLEMS_SHOWN}<p>{m.studio_errors({ count: sheet.error.length })}</p>{/if}
  {/if}
</Sheet>

<style>
  code,
  p {
    overflow-wrap: anywhere;
  }
</style>

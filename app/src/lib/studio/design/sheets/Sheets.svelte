<script lang="ts">
  import type { Result } from '@food-chain/rules-engine/core';
  import { writeCastSheet, writeRoleSheet } from '@food-chain/rules-engine/food-chain/design';
  import type { SheetProblem } from '@food-chain/rules-engine/spreadsheet';
  import Download from '~icons/lucide/download';
  import Upload from '~icons/lucide/upload';
  import { m } from '#lib/paraglide/messages.js';
  import Button from '#lib/ui/Button.svelte';
  import { download } from '#lib/ui/download.ts';
  import Panel from '#lib/ui/Panel.svelte';
  import { toast } from '#lib/ui/toasts.svelte.ts';
  import type { Editor } from '../editor.svelte.ts';
  import ImportSheet from './ImportSheet.svelte';
  import { SHEET_FORMATS, sheetFile, type SheetFormat } from './sheet-file.ts';

  const { editor }: { editor: Editor } = $props();

  const SHEETS = [
    { name: 'roles', label: m.studio_tab_animals, write: () => writeRoleSheet(editor.design.roles) },
    { name: 'casts', label: m.studio_tab_casts, write: () => writeCastSheet(editor.design.casts) },
  ];

  let picker: HTMLInputElement;
  let isReading = $state(false);
  let opened: { name: string; csv: Result<string, SheetProblem[]> } | undefined = $state.raw();

  async function save(name: string, csv: string, format: SheetFormat): Promise<void> {
    try {
      download(`${name}.${format}`, await sheetFile(csv, format));
    } catch {
      toast(m.studio_export_failed(), 'problem');
    }
  }

  async function open(): Promise<void> {
    const file = picker.files?.[0];
    if (!file) return;
    isReading = true;
    try {
      const { openSheet } = await import('./open-sheet.ts');
      opened = { name: file.name, csv: await openSheet(file) };
    } catch {
      toast(m.studio_import_failed(), 'problem');
    }
    isReading = false;
    // Or else choosing the same file again, once mended, would do nothing.
    picker.value = '';
  }
</script>

<div class="panels">
  <Panel title={m.studio_export()}>
    <p class="aside-text">{m.studio_export_lead()}</p>
    {#each SHEETS as { name, label, write } (name)}
      <div class="buttons">
        <b>{label()}</b>
        {#each SHEET_FORMATS as format (format)}
          <Button aria-label="{label()} .{format}" onclick={() => save(name, write(), format)}>
            <Download aria-hidden="true" />.{format}
          </Button>
        {/each}
      </div>
    {/each}
  </Panel>
  <Panel title={m.studio_import()}>
    <p class="aside-text">{m.studio_import_lead()}</p>
    <div class="buttons">
      <Button disabled={isReading} onclick={() => picker.click()}>
        <Upload aria-hidden="true" />{isReading ? m.common_loading() : m.studio_import()}
      </Button>
    </div>
    <input bind:this={picker} type="file" accept=".csv,.tsv,.txt,.xlsx" hidden onchange={open} />
  </Panel>
</div>
{#if opened}<ImportSheet {editor} {...opened} onclose={() => (opened = undefined)} />{/if}

<style>
  b {
    flex: 1;
  }
  .panels {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 20rem), 1fr));
    gap: var(--space-4);
    max-width: 60rem;
  }
</style>

<!-- @component Exports the save to a file, and imports one. -->
<script lang="ts">
  import Download from '~icons/lucide/download';
  import Upload from '~icons/lucide/upload';
  import { m } from '#lib/paraglide/messages.js';
  import Button from '#lib/ui/Button.svelte';
  import { toast } from '#lib/ui/toasts.svelte.ts';
  import type { SyncStatus } from './account/account-save.svelte.ts';
  import AccountNote from './account/AccountNote.svelte';
  import SafariNotice from './SafariNotice.svelte';
  import { decodeSaveFile, downloadSave, MAX_SAVE_MEGABYTES } from './save-file.ts';
  import type { AnySlot } from './save-slot.ts';

  interface Props {
    session: { readonly slot: AnySlot; readonly account: { readonly status: SyncStatus } };
    onimport?: () => void;
  }

  const { session, onimport }: Props = $props();
  const { slot } = $derived(session);

  const REFUSALS = {
    damaged: m.solo_file_damaged,
    newer: m.solo_file_newer,
    'other-game': m.solo_file_other_game,
    'too-large': () => m.solo_file_too_large({ megabytes: MAX_SAVE_MEGABYTES }),
    'not-stored': m.solo_no_room,
  };

  let picker: HTMLInputElement;
  let awaitingConsent: string | null = $state(null);

  async function choose(): Promise<void> {
    const file = picker.files?.[0];
    picker.value = '';
    if (!file) return;
    if (file.size > MAX_SAVE_MEGABYTES * 1e6) return toast(REFUSALS['too-large'](), 'problem');
    const text = decodeSaveFile(new Uint8Array(await file.arrayBuffer().catch(() => new ArrayBuffer(0))));
    if (slot.wouldReplaceRun(text)) awaitingConsent = text;
    else load(text);
  }

  function load(text: string): void {
    awaitingConsent = null;
    const imported = slot.import(text);
    if (!imported.ok) return toast(REFUSALS[imported.error](), 'problem');
    toast(m.solo_imported());
    onimport?.();
  }
</script>

<div class="transfer">
  <Button onclick={() => downloadSave(slot)}><Download aria-hidden="true" />{m.solo_export()}</Button>
  <Button onclick={() => picker.click()}><Upload aria-hidden="true" />{m.solo_import()}</Button>
  <input bind:this={picker} type="file" accept=".json,application/json" hidden onchange={choose} />
  {#if awaitingConsent !== null}
    {const text = $derived(awaitingConsent)}
    <p role="alert">{m.solo_replace_question()}</p>
    <Button variant="danger" onclick={() => load(text)}>{m.solo_replace()}</Button>
    <Button onclick={() => (awaitingConsent = null)}>{m.common_cancel()}</Button>
  {/if}
  <AccountNote status={session.account.status} />
  <SafariNotice />
</div>

<style>
  .transfer {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: var(--space-2);
    font-size: var(--text-sm);
  }
  p {
    grid-column: 1 / -1;
  }
</style>

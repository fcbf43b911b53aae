<!-- @component Says what is wrong with the save, if anything. Offer no play while `slot.unreadable`. -->
<script lang="ts">
  import Alert from '~icons/lucide/triangle-alert';
  import { m } from '#lib/paraglide/messages.js';
  import Button from '#lib/ui/Button.svelte';
  import { toast } from '#lib/ui/toasts.svelte.ts';
  import { downloadSave } from './save-file.ts';
  import type { AnySlot } from './save-slot.ts';

  const { slot }: { slot: AnySlot } = $props();

  const WORDING = { damaged: m.solo_damaged, newer: m.solo_newer, unsaved: m.solo_unsaved };

  function setAside(): void {
    if (!slot.setAside()) toast(m.solo_no_room(), 'problem');
  }
</script>

{#if slot.problem}
  <div class="notice" role="alert">
    <p><Alert aria-hidden="true" />{WORDING[slot.problem]()}</p>
    <div class="actions">
      {#if slot.problem === 'newer'}
        <Button variant="primary" onclick={() => location.reload()}>{m.solo_reload()}</Button>
      {/if}
      <Button onclick={() => downloadSave(slot)}>{m.solo_export()}</Button>
      {#if slot.unreadable}
        <Button onclick={setAside}>{m.solo_set_aside()}</Button>
      {/if}
    </div>
  </div>
{/if}

<style>
  .notice {
    display: grid;
    gap: var(--space-2);
    padding: var(--space-3);
    border: 1px solid var(--danger);
    border-radius: var(--radius);
    background: var(--surface);
    color: var(--ink);
    font-size: var(--text-sm);
    text-align: start;
  }
  p {
    display: flex;
    gap: var(--space-2);
  }
  .actions {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
  }
</style>

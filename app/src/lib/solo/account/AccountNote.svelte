<!-- @component Says whether a save follows an account, and if it does not, where to get one. -->
<script lang="ts">
  import Cloud from '~icons/lucide/cloud';
  import CloudOff from '~icons/lucide/cloud-off';
  import { m } from '#lib/paraglide/messages.js';
  import { CALL_PROBLEMS } from '#lib/shell/call-problems.ts';
  import Button from '#lib/ui/Button.svelte';
  import type { SyncStatus } from './account-save.svelte.ts';

  const { status }: { status: SyncStatus } = $props();

  const WORDING = {
    ...CALL_PROBLEMS,
    synced: m.solo_sync_done,
    waiting: m.solo_sync_waiting,
    offline: m.solo_sync_offline,
    unanswered: m.solo_sync_offline,
    'daily-limit': m.solo_sync_tomorrow,
    newer: m.solo_sync_newer,
    unsent: m.solo_sync_unsent,
  };
</script>

<div>
  {#if status === 'no-account'}
    <Button href="/account" wide><Cloud aria-hidden="true" />{m.solo_sync_offer()}</Button>
  {:else}
    {const Icon = $derived(status === 'synced' || status === 'waiting' ? Cloud : CloudOff)}
    <p role="status"><Icon aria-hidden="true" />{WORDING[status]()}</p>
  {/if}
</div>

<style>
  div {
    grid-column: 1 / -1;
  }
  p {
    display: flex;
    gap: var(--space-2);
    color: var(--ink-soft);
  }
</style>

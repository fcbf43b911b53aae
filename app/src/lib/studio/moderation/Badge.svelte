<script lang="ts">
  import { onMount } from 'svelte';
  import { refreshOften } from '../refresh-often.ts';
  import type { TabProps } from '../tabs.ts';
  import { openCount, recount } from './open-count.svelte.ts';

  const { server }: Pick<TabProps, 'server'> = $props();

  /** The count is in the page's title too, which shows while a moderator works in another tab. */
  const MINUTES_UNSEEN = 5;

  onMount(() => refreshOften(() => recount(server), MINUTES_UNSEEN));
</script>

{#if openCount.current}<b>{openCount.current}</b>{/if}

<style>
  b {
    min-width: 1.5em;
    padding-inline: 0.4em;
    border-radius: 1em;
    background: var(--danger);
    color: var(--on-danger);
    font-size: var(--text-xs);
    text-align: center;
  }
</style>

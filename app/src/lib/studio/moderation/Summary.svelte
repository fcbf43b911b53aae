<script lang="ts">
  import type { ReportSummary } from '@food-chain/rules-engine/calls';
  import { m } from '#lib/paraglide/messages.js';
  import { REASON_WORDS } from '#lib/safety/reasons.ts';
  import When from '../When.svelte';
  import { describeVerdict, PLACE_WORDS } from './words.ts';

  const { report }: { report: ReportSummary } = $props();
  const { id, at, reason, reported, place, note, decision, isSealed } = $derived(report);
</script>

<a href="/studio/reports/{id}">
  <span><b>{REASON_WORDS[reason]()}</b> <bdi>{reported.name}</bdi></span>
  {#if note}<bdi class="note">{note}</bdi>{/if}
  <small>{isSealed ? m.moderation_in_running_game() : PLACE_WORDS[place]()} · <When {at} /></small>
  {#if decision}<small class="verdict">{describeVerdict(decision.verdict, decision.until)}</small>{/if}
</a>

<style>
  a {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    min-height: var(--touch);
    overflow: clip;
    color: inherit;
    text-decoration: none;
  }
  b {
    color: var(--accent);
  }
  a:hover b {
    text-decoration: underline;
  }
  .note {
    font-size: var(--text-sm);
  }
  small {
    color: var(--ink-soft);
  }
  .verdict {
    color: var(--ink);
    font-weight: 650;
  }
</style>

<!-- @component A name on the leaderboard or a daily board, which a tap offers to report. -->
<script lang="ts">
  import { REPORT_LEADER, type Complaint } from '@food-chain/rules-engine/calls';
  import { m } from '#lib/paraglide/messages.js';
  import { callServer } from '#lib/shell/call-server.ts';
  import { tellOutcome } from './outcome.ts';
  import ReportSheet from './ReportSheet.svelte';

  const { row, name }: { row: string; name: string } = $props();

  let isReporting = $state(false);

  function send(complaint: Complaint): Promise<boolean> {
    return tellOutcome(callServer(REPORT_LEADER, { row, ...complaint }), m.lobby_report_sent());
  }
</script>

<button type="button" aria-haspopup="dialog" title={m.table_report()} onclick={() => (isReporting = true)}>
  <bdi>{name}</bdi>
</button>
{#if isReporting}
  <ReportSheet
    {name}
    hint={m.safety_report_leader_hint()}
    reasons={['name', 'cheating']}
    {send}
    onclose={() => (isReporting = false)}
  />
{/if}

<style>
  button {
    min-width: var(--touch);
    min-height: 1.5rem;
    padding: 0;
    border: 0;
    background: none;
    text-align: start;
  }
</style>

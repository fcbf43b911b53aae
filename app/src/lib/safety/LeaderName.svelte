<!-- @component A name on the leaderboard, which a tap offers to report. -->
<script lang="ts">
  import { REPORT_LEADER, type Complaint } from '@food-chain/rules-engine/calls';
  import { lobby } from '#lib/food-chain/lobby/lobby.svelte.ts';
  import { m } from '#lib/paraglide/messages.js';
  import { tellOutcome } from './outcome.ts';
  import ReportSheet from './ReportSheet.svelte';

  const { row, name }: { row: string; name: string } = $props();

  let isReporting = $state(false);

  async function send(complaint: Complaint): Promise<boolean> {
    const calling = lobby.link?.call(REPORT_LEADER, { row, ...complaint });
    return calling ? tellOutcome(calling, m.lobby_report_sent()) : false;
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

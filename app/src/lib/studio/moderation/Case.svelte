<!-- @component One report, with all that a moderator needs to decide it. -->
<script lang="ts">
  import ArrowLeft from '~icons/lucide/arrow-left';
  import Lock from '~icons/lucide/lock-keyhole';
  import {
    DECIDE_REPORT,
    READ_REPORT,
    UNDO_DECISION,
    type CallResult,
    type CallServer,
    type ReportCase,
    type Ruling,
  } from '@food-chain/rules-engine/calls';
  import { m } from '#lib/paraglide/messages.js';
  import { REASON_WORDS } from '#lib/safety/reasons.ts';
  import Button from '#lib/ui/Button.svelte';
  import Panel from '#lib/ui/Panel.svelte';
  import Failure from '../Failure.svelte';
  import When from '../When.svelte';
  import InForce from './InForce.svelte';
  import { recount } from './open-count.svelte.ts';
  import RulingForm from './RulingForm.svelte';
  import Summary from './Summary.svelte';
  import Transcript from './Transcript.svelte';
  import { describeVerdict, PLACE_WORDS, tellProblem } from './words.ts';

  const { reportId, server }: { reportId: string; server: CallServer } = $props();

  let found: CallResult<ReportCase, 'no-such-report'> | undefined = $state.raw();
  let isBusy = $state(false);

  async function read(): Promise<void> {
    const answer = await server(READ_REPORT, { reportId });
    const isCutOff = !answer.ok && (answer.error === 'offline' || answer.error === 'unanswered');
    // The form stays, with what was typed, for when the connection is back.
    if (!isCutOff || !found?.ok) found = answer;
  }

  async function act(calling: Promise<Parameters<typeof tellProblem>[0]>): Promise<void> {
    isBusy = true;
    tellProblem(await calling);
    await Promise.all([read(), recount(server)]);
    isBusy = false;
  }

  function rule(ruling: Omit<Ruling, 'id' | 'reportId'>): void {
    void act(server(DECIDE_REPORT, { ...ruling, reportId, id: crypto.randomUUID() }));
  }

  void read();
</script>

<Button variant="quiet" href="/studio/reports"><ArrowLeft aria-hidden="true" />{m.moderation_back()}</Button>

{#if !found}
  <p role="status">{m.common_loading()}</p>
{:else if found.ok}
  {const { report, others, sanctions } = $derived(found.value)}
  {const { reported, reporter, decision } = $derived(report)}
  <div class="case">
    <Panel title={REASON_WORDS[report.reason]()}>
      <dl>
        <dt>{m.moderation_reported()}</dt>
        <dd><b><bdi>{reported.name}</bdi></b> <code>{reported.uid}</code></dd>
        {#if reporter}
          <dt>{m.moderation_reporter()}</dt>
          <dd><bdi>{reporter.name}</bdi> <code>{reporter.uid}</code></dd>
        {/if}
        <dt>{PLACE_WORDS[report.place]()}</dt>
        <dd>
          <When at={report.at} />
          {#if report.gameId}· <a href="/replay/{report.gameId}">{m.moderation_replay()}</a>{/if}
        </dd>
        {#if report.note}
          <dt>{m.moderation_note()}</dt>
          <dd><bdi>{report.note}</bdi></dd>
        {/if}
      </dl>
      {#if report.isSealed}<p class="sealed"><Lock aria-hidden="true" />{m.moderation_sealed()}</p>{/if}
      {#if report.place !== 'leaderboard'}<Transcript chat={report.chat} />{/if}
    </Panel>
    <div class="side">
      <Panel title={decision ? m.moderation_handled() : m.moderation_decide()}>
        {#if decision}
          <p role="status"><b>{describeVerdict(decision.verdict, decision.until)}</b></p>
          {#if decision.reason}<p><bdi>{decision.reason}</bdi></p>{/if}
          <p class="soft"><bdi>{decision.by}</bdi> · <When at={decision.at} /></p>
          <Button disabled={isBusy} onclick={() => act(server(UNDO_DECISION, { reportId, id: decision.id }))}>
            {m.moderation_undo()}
          </Button>
          <Button variant="primary" href="/studio/reports">{m.moderation_back()}</Button>
        {:else}
          <RulingForm
            suggested={report.reason === 'other' ? '' : REASON_WORDS[report.reason]()}
            {isBusy}
            onrule={rule}
          />
        {/if}
      </Panel>
      <Panel title={m.moderation_record()}>
        {#each sanctions.filter(({ id }) => id !== decision?.id) as sanction (sanction.id)}
          <InForce uid={reported.uid} {sanction} {server} />
        {/each}
        {#each others as other (other.id)}
          <Summary report={other} />
        {:else}
          <p class="soft">{m.moderation_no_others()}</p>
        {/each}
      </Panel>
    </div>
  </div>
{:else if found.error === 'no-such-report' || found.error === 'malformed'}
  <p role="alert">{m.moderation_no_such_report()}</p>
{:else}
  <Failure problem={found.error} onretry={read} />
{/if}

<style>
  .case,
  .side {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-items: start;
    gap: var(--space-3);
    overflow-wrap: anywhere;
  }
  .case {
    margin-top: var(--space-2);
  }
  dl {
    display: grid;
    grid-template-columns: max-content minmax(0, 1fr);
    gap: var(--space-1) var(--space-3);
    margin: 0;
  }
  dd {
    margin: 0;
    overflow: clip;
  }
  dt,
  .soft,
  .sealed {
    color: var(--ink-soft);
    font-size: var(--text-sm);
  }
  code {
    color: var(--ink-soft);
    font-size: var(--text-xs);
    user-select: all;
  }
  .sealed {
    display: flex;
    align-items: center;
    gap: var(--space-2);
  }
  @media (min-width: 56rem) {
    .case {
      grid-template-columns: minmax(0, 3fr) minmax(0, 2fr);
    }
  }
</style>

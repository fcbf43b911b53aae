<!-- @component One ruleset on the title screen. -->
<script lang="ts">
  import { describeProblem, type CampaignName } from '@food-chain/rules-engine/project-ss';
  import Calendar from '~icons/lucide/calendar-days';
  import History from '~icons/lucide/history';
  import Sliders from '~icons/lucide/sliders-horizontal';
  import { goto } from '$app/navigation';
  import { page } from '$app/state';
  import { m } from '#lib/paraglide/messages.js';
  import RunHistory from '#lib/solo/RunHistory.svelte';
  import SaveNotice from '#lib/solo/SaveNotice.svelte';
  import SaveTransfer from '#lib/solo/SaveTransfer.svelte';
  import { dailySeed, linkedSeed } from '#lib/solo/seeds.ts';
  import Button from '#lib/ui/Button.svelte';
  import { localized } from '#lib/ui/language.svelte.ts';
  import Sheet from '#lib/ui/Sheet.svelte';
  import CodexButton from '../records/CodexButton.svelte';
  import { linkChoices } from '../records/links.ts';
  import type { Session } from '../session.svelte.ts';
  import { FATES, RULESETS } from '../wording.ts';
  import Appointment from './Appointment.svelte';

  const { session }: { session: Session } = $props();
  const id = $props.id();
  const inProgress = $derived(session.view?.outcome === null ? session.view : null);
  const address = $derived(`/project-ss#${session.name}`);

  function linkedRun(): { seed: string; campaign: CampaignName } | null {
    const seed = linkedSeed();
    const choices = page.url.searchParams;
    if (!seed || (choices.get('ruleset') ?? 'directorate') !== session.name) return null;
    return { seed, campaign: choices.get('campaign') === 'long' ? 'long' : 'standard' };
  }

  let appointment = $state(linkedRun());
  let historyOpen = $state(false);

  function begin(seed: string | null, campaign?: CampaignName): void {
    if (session.begin(seed, campaign)) void goto(address);
  }

  /** A run in progress is never replaced without asking. */
  function request(seed: string | null): void {
    if (inProgress) appointment = { seed: seed ?? '', campaign: 'standard' };
    else begin(seed);
  }
</script>

<section class="on-paper" aria-labelledby={id}>
  <h2 {id}>{RULESETS[session.name]()}</h2>
  <div class="stack">
    <p class="pitch">{session.name === 'directorate' ? m.ss_directorate_pitch() : m.ss_mysteries_pitch()}</p>
    <SaveNotice slot={session.slot} />
    {#if session.problems.length > 0}
      <div class="slip" role="alert">
        <b>{m.ss_sheet_problems()}</b>
        {#each session.problems as problem (problem)}
          <p class="small">{localized(describeProblem(problem))}</p>
        {/each}
      </div>
    {/if}
    <div class="actions">
      {#if !session.slot.unreadable}
        {#if inProgress}
          <Button variant="primary" href={address} class="whole">
            {m.ss_continue({ week: inProgress.week })}
          </Button>
        {:else if session.problems.length === 0}
          <Button variant="primary" class="whole" onclick={() => begin(null)}>{m.ss_begin()}</Button>
        {/if}
        {#if session.problems.length === 0}
          <Button title={m.solo_daily_hint()} onclick={() => request(dailySeed())}>
            <Calendar aria-hidden="true" />{m.solo_daily()}
          </Button>
          <Button onclick={() => (appointment = { seed: '', campaign: 'standard' })}>
            <Sliders aria-hidden="true" />{inProgress ? m.ss_new_run() : m.ss_options()}
          </Button>
        {/if}
      {/if}
      <CodexButton {session} />
      <Button onclick={() => (historyOpen = true)}><History aria-hidden="true" />{m.ss_records()}</Button>
    </div>
  </div>
</section>

{#if appointment && !session.slot.unreadable}
  <Appointment
    ruleset={session.name}
    {...appointment}
    replaces={inProgress !== null}
    onbegin={begin}
    onclose={() => (appointment = null)}
  />
{:else if historyOpen}
  <Sheet title={m.solo_history()} onclose={() => (historyOpen = false)}>
    <RunHistory
      history={session.slot.history}
      choices={({ summary }) => linkChoices(session, summary.campaign)}
    >
      {#snippet outcome({ summary })}
        <b>{localized(summary.title)}</b>
        <p class="small">{FATES[summary.fate]()} · {m.ss_tenure(summary)}</p>
      {/snippet}
    </RunHistory>
    <div><SaveTransfer slot={session.slot} /></div>
  </Sheet>
{/if}

<style>
  section {
    --folder: var(--grain), #dcbf86;
    display: flex;
    flex-direction: column;
    filter: drop-shadow(0 0.5rem 0.75rem rgb(0 0 0 / 0.45));
  }
  h2 {
    align-self: start;
    padding: var(--space-2) var(--space-6) var(--space-1) var(--space-4);
    background: var(--folder);
    clip-path: polygon(0 0, calc(100% - 1.5rem) 0, 100% 100%, 0 100%);
    font-size: var(--text-lg);
  }
  section > .stack {
    flex: 1;
    align-content: space-between;
    padding: var(--space-3) var(--space-4) var(--space-4);
    border-radius: 0 6px 6px;
    background: var(--folder);
  }
  .pitch {
    font-size: var(--text-sm);
  }
  .actions {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: var(--space-2);
  }
  .actions > :global(.button) {
    padding-inline: var(--space-2);
    font-size: var(--text-sm);
  }
  .actions > :global(.whole) {
    grid-column: 1 / -1;
    font-size: var(--text-md);
  }
</style>

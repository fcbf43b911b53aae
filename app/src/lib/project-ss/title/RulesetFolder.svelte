<!-- @component One ruleset on the title screen. -->
<script lang="ts">
  import type { CampaignName } from '@food-chain/rules-engine/project-ss';
  import { onDestroy } from 'svelte';
  import Calendar from '~icons/lucide/calendar-days';
  import History from '~icons/lucide/history';
  import Sliders from '~icons/lucide/sliders-horizontal';
  import { goto } from '$app/navigation';
  import { page } from '$app/state';
  import { m } from '#lib/paraglide/messages.js';
  import AbandonQuestion from '#lib/solo/AbandonQuestion.svelte';
  import ContentProblems from '#lib/solo/ContentProblems.svelte';
  import DailySheet from '#lib/solo/daily/DailySheet.svelte';
  import { readRunLink, runAddress, type RunLink } from '#lib/solo/run-link.ts';
  import SaveNotice from '#lib/solo/SaveNotice.svelte';
  import { dailySeed } from '#lib/solo/seeds.ts';
  import Button from '#lib/ui/Button.svelte';
  import CodexButton from '../records/CodexButton.svelte';
  import PastRuns from '../records/PastRuns.svelte';
  import type { Session } from '../session.svelte.ts';
  import { RULESETS } from '../wording.ts';
  import NewRun from './NewRun.svelte';

  const { session }: { session: Session } = $props();
  const id = $props.id();
  const inProgress = $derived(session.inProgress ? session.view : null);
  const address = $derived(`/project-ss#${session.name}`);

  const href = $derived(page.url.href);
  /** The form for a new run. A shared link opens it. */
  let form: { seed: string; campaign: CampaignName } | null = $derived.by(() => {
    const link = readRunLink(href);
    return link?.ruleset === session.name ? { seed: link.seed, campaign: link.campaign ?? 'standard' } : null;
  });
  /** A new run that waits for the player to give up the one in progress. */
  let waiting: (() => void) | null = $state(null);
  let historyOpen = $state(false);
  let dailyOpen = $state(false);
  onDestroy(() => (dailyOpen = false));

  function request(seed: string | null, campaign?: CampaignName): void {
    onceFree(() => session.takeOffice(seed, campaign));
  }

  function onceFree(takeOffice: () => boolean | Promise<boolean>): void {
    const begin = async (): Promise<void> => {
      waiting = null;
      if (await takeOffice()) await goto(address);
    };
    if (inProgress) waiting = begin;
    else void begin();
  }

  function follow(link: RunLink): void {
    form = null;
    void goto(runAddress(link));
  }
</script>

<section class="on-paper" aria-labelledby={id}>
  <h2 {id}>{RULESETS[session.name]()}</h2>
  <div class="stack">
    <p class="pitch">{session.name === 'directorate' ? m.ss_directorate_pitch() : m.ss_mysteries_pitch()}</p>
    <SaveNotice slot={session.slot} />
    <ContentProblems problems={session.problems} />
    <div class="actions">
      {#if !session.slot.unreadable}
        {#if inProgress}
          <Button variant="primary" href={address} class="whole">
            {m.ss_continue({ week: inProgress.week })}
          </Button>
        {:else if session.problems.length === 0}
          <Button variant="primary" class="whole" onclick={() => request(null)}>{m.ss_begin()}</Button>
        {/if}
        {#if session.problems.length === 0}
          <Button onclick={() => (dailyOpen = true)}>
            <Calendar aria-hidden="true" />{m.solo_daily()}
          </Button>
          <Button onclick={() => (form = { seed: '', campaign: 'standard' })}>
            <Sliders aria-hidden="true" />{inProgress ? m.ss_new_run() : m.ss_options()}
          </Button>
        {/if}
      {/if}
      <CodexButton {session} />
      <Button onclick={() => (historyOpen = true)}><History aria-hidden="true" />{m.ss_records()}</Button>
    </div>
  </div>
</section>

{#if form && !session.slot.unreadable}
  <NewRun
    ruleset={session.name}
    {...form}
    onbegin={request}
    onelsewhere={follow}
    onclose={() => (form = null)}
  />
{:else if dailyOpen}
  <DailySheet
    {session}
    onranked={() => onceFree(() => session.takeRankedOffice(() => dailyOpen))}
    onunranked={() => request(dailySeed())}
    oncontinue={() => goto(address)}
    onclose={() => (dailyOpen = false)}
  />
{:else if historyOpen}
  <PastRuns {session} onclose={() => (historyOpen = false)} />
{/if}
{#if waiting}<AbandonQuestion
    run={session.slot.current}
    onconfirm={waiting}
    onclose={() => (waiting = null)}
  />{/if}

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

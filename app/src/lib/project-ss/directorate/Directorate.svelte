<script lang="ts">
  import {
    DISCOUNT_TAG,
    GAUGES,
    TOKENS,
    type DirectorateCommand,
    type DirectorateView,
    type Note,
  } from '@food-chain/rules-engine/project-ss';
  import Cog from '~icons/lucide/cog';
  import History from '~icons/lucide/history';
  import Landmark from '~icons/lucide/landmark';
  import Layers from '~icons/lucide/layers';
  import { m } from '#lib/paraglide/messages.js';
  import Counter from '../Counter.svelte';
  import Desk from '../Desk.svelte';
  import Dispositions from '../Dispositions.svelte';
  import { directorateLesson } from '../lessons.ts';
  import Meter from '../Meter.svelte';
  import Office from '../office/Office.svelte';
  import Chronicle from '../records/Chronicle.svelte';
  import type { Session } from '../session.svelte.ts';
  import CouncilInSession from '../CouncilInSession.svelte';
  import DebtNotice from './DebtNotice.svelte';
  import Council from './Council.svelte';
  import Deck from './Deck.svelte';
  import Devices from './Devices.svelte';
  import NewPhase from './NewPhase.svelte';
  import { ASSET_KINDS, assetRule, FAMILIES, goal } from './wording.ts';
  import Workshop from './Workshop.svelte';

  const { session, view }: { session: Session<DirectorateCommand>; view: DirectorateView } = $props();
  const { stats, file, council, pollution } = $derived(view);
  const changes = $derived(session.preview?.refusal ? {} : (session.preview?.changes ?? {}));
  const unwired = $derived(
    view.inventory.filter(({ asset, line }) => asset.kind !== 'device' && line === null).length,
  );
  let opened: string | null = $state(null);

  function explain({ subject }: Note): string | undefined {
    const asset = file?.assets.find(({ name }) => name === subject);
    return asset && `${ASSET_KINDS[asset.kind]()} · ${assetRule(asset)}`;
  }
</script>

{#snippet deck()}<Deck {view} />{/snippet}
{#snippet workshop()}<Workshop {session} {view} />{/snippet}
{#snippet outlook()}<Council {session} {view} />{/snippet}
{#snippet chronicle()}<Chronicle entries={view.chronicle} />{/snippet}

<Desk
  {session}
  {view}
  bind:opened
  campaign={view.campaign}
  goal={goal(view)}
  lesson={directorateLesson(view)?.()}
  drawers={[
    {
      id: 'deck',
      label: m.ss_deck(),
      title: m.ss_deck(),
      icon: Layers,
      body: deck,
      side: 'right',
      badge: {
        text: `${pollution.count}`,
        meaning: m.ss_pollution_count(pollution),
        urgent: pollution.count >= pollution.most,
      },
    },
    {
      id: 'workshop',
      label: m.ss_assets(),
      title: m.ss_workshop(),
      icon: Cog,
      body: workshop,
      badge: unwired > 0 && { text: `${unwired}`, meaning: m.ss_unwired({ count: unwired }) },
    },
    ...(file
      ? [
          {
            id: 'outlook',
            label: m.ss_council(),
            title: m.ss_outlook(),
            icon: Landmark,
            body: outlook,
            side: 'left' as const,
            badge: {
              text: `${council.votes.against}/${council.votesToImpeach}`,
              meaning: m.ss_opponents({ against: council.votes.against, needed: council.votesToImpeach }),
              urgent: council.agenda.some(({ bill }) => !bill),
            },
          },
        ]
      : []),
    {
      id: 'chronicle',
      label: m.ss_chronicle(),
      title: m.ss_chronicle(),
      icon: History,
      body: chronicle,
      side: file ? undefined : 'left',
    },
  ]}
>
  {#snippet dashboard()}
    <div class="gauges">
      {#each GAUGES as stat (stat)}
        <Meter
          {stat}
          value={stats[stat]}
          change={changes[stat]}
          caption={m.ss_stage({ stage: view.stages[stat] })}
        />
      {/each}
    </div>
    <div class="spread">
      {#each TOKENS as stat (stat)}
        {const tag = $derived(DISCOUNT_TAG[stat])}
        <span class="token">
          <Counter {stat} value={stats[stat]} change={changes[stat]} />
          {#if stats[tag] || changes[tag]}<Counter
              compact
              stat={tag}
              value={stats[tag]}
              change={changes[tag]}
            />{/if}
        </span>
      {/each}
    </div>
    {#if file}<DebtNotice {view} />{/if}
  {/snippet}

  {#snippet holdings()}
    <h3>{m.ss_resource_tags()}</h3>
    <div class="spread">
      {#each Object.values(DISCOUNT_TAG) as stat (stat)}<Counter {stat} value={stats[stat]} />{/each}
    </div>
    <Dispositions {stats} />
  {/snippet}

  {#if file}
    <Office
      {session}
      {file}
      turn={view.turn}
      {explain}
      entropy={stats.entropy}
      marking={file.poison
        ? m.ss_poison({ family: FAMILIES[file.poison.family](), grade: file.poison.grade })
        : undefined}
    />
    <Devices {session} {view} />
  {:else}
    {#key council.status}
      <CouncilInSession
        {session}
        week={view.week}
        proceed={council.proceed}
        label={council.status === 'voted' ? m.ss_adjourn() : m.ss_vote()}
      >
        <Council {session} {view} />
      </CouncilInSession>
    {/key}
  {/if}
</Desk>
<NewPhase runId={session.slot.current?.runId} {view} onwire={() => (opened = 'workshop')} />

<style>
  .gauges {
    display: grid;
    grid-template-columns: repeat(4, minmax(0, 1fr));
    gap: var(--space-2);
  }
  .token {
    display: flex;
    gap: var(--space-1);
  }
  .token :global(.counter + .counter .value) {
    color: var(--accent);
    font-size: var(--text-xs);
  }
</style>

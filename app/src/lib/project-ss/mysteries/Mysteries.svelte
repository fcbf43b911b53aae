<script lang="ts">
  import { BUILD_TAGS, type MysteriesCommand, type MysteriesView } from '@food-chain/rules-engine/project-ss';
  import Folder from '~icons/lucide/folder-search';
  import History from '~icons/lucide/history';
  import Landmark from '~icons/lucide/landmark';
  import { m } from '#lib/paraglide/messages.js';
  import { localized } from '#lib/ui/language.svelte.ts';
  import Counter from '../Counter.svelte';
  import Desk from '../Desk.svelte';
  import Dispositions from '../Dispositions.svelte';
  import { mysteriesLesson } from '../lessons.ts';
  import Meter from '../Meter.svelte';
  import Office from '../office/Office.svelte';
  import Chronicle from '../records/Chronicle.svelte';
  import type { Session } from '../session.svelte.ts';
  import CouncilInSession from '../CouncilInSession.svelte';
  import Assets from './Assets.svelte';
  import Board from './Board.svelte';
  import Council from './Council.svelte';
  import Interventions from './Interventions.svelte';

  const { session, view }: { session: Session<MysteriesCommand>; view: MysteriesView } = $props();
  const { stats, file, council, open } = $derived(view);
  const changes = $derived(session.preview?.refusal ? {} : (session.preview?.changes ?? {}));
  const solvable = $derived(open.filter(({ solutions }) => solutions.some(({ refusal }) => !refusal)).length);
  const billStands = $derived(council.counter !== null && council.vetoedBy === null);
</script>

{#snippet board()}<Board {session} {view} />{/snippet}
{#snippet outlook()}<Council {view} />{/snippet}
{#snippet chronicle()}<Chronicle entries={view.chronicle} />{/snippet}

<Desk
  {session}
  {view}
  goal={m.ss_goal_terminals({ count: view.terminalsLeft, week: view.mandateWeeks })}
  lesson={mysteriesLesson(view)?.()}
  drawers={[
    {
      id: 'board',
      label: solvable > 0 ? m.ss_board_ready() : m.ss_board(),
      title: m.ss_board(),
      icon: Folder,
      body: board,
      side: 'right',
      badge: open.length > 0 && {
        text: `${open.length}`,
        meaning: m.ss_open_count({ count: open.length }),
        urgent: true,
      },
      calling: solvable > 0,
    },
    ...(file
      ? [
          {
            id: 'outlook',
            label: m.ss_outlook(),
            title: m.ss_outlook(),
            icon: Landmark,
            body: outlook,
            side: 'left' as const,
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
    <div class="currencies">
      <Meter stat="trust" value={stats.trust} change={changes.trust} />
      <Meter
        stat="entropy"
        value={stats.entropy}
        change={changes.entropy}
        caption={m.ss_panic_stage({ stage: view.panicStage })}
      />
      <div class="purse">
        <Counter stat="data" value={stats.data} change={changes.data} />
        <Counter stat="clout" value={stats.clout} change={changes.clout} />
      </div>
    </div>
    <div class="tags">
      {#each BUILD_TAGS as stat (stat)}
        <Counter {stat} value={stats[stat]} change={changes[stat]} struck={view.suspended === stat} />
      {/each}
    </div>
  {/snippet}

  {#snippet holdings()}
    <Assets {view} />
    <Dispositions {stats} />
  {/snippet}

  {#if file}
    <Office
      {session}
      {file}
      turn={view.turn}
      entropy={stats.entropy}
      marking={file.plot ? localized(file.plot.faction.name) : undefined}
    />
  {:else}
    <CouncilInSession
      {session}
      week={view.week}
      proceed={council.proceed}
      label={billStands ? m.ss_let_it_pass() : m.ss_adjourn()}
    >
      <Council {view} />
      {#snippet actions()}<Interventions {session} {council} />{/snippet}
    </CouncilInSession>
  {/if}
</Desk>

<style>
  .currencies {
    display: grid;
    grid-template-columns: minmax(0, 1fr) minmax(0, 1fr) auto;
    gap: var(--space-3);
  }
  .purse {
    display: grid;
    min-width: 7.25rem;
    line-height: 1.3;
  }
  /* Beside the figure, where it cannot cover the line below. */
  .purse :global(.counter .change) {
    top: 0.15em;
  }
  .tags {
    display: flex;
    justify-content: space-between;
  }
  .tags :global(.counter) {
    flex-wrap: wrap;
    justify-content: center;
    row-gap: 0;
    width: 20%;
    line-height: 1.15;
  }
  .tags :global(.name) {
    order: 1;
    width: 100%;
    font-size: 0.6875rem;
    text-align: center;
  }
  .tags :global(.counter .change) {
    top: 0;
  }
</style>

<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Moment, PublicView } from '@food-chain/rules-engine/food-chain';
  import { m } from '#lib/paraglide/messages.js';
  import { describePhase } from '../words/events.ts';
  import Countdown from './Countdown.svelte';
  import LiveText from './LiveText.svelte';

  interface Props {
    view: PublicView;
    now: () => Moment;
    /** Where the player stands. */
    place?: string;
    heading?: 'h1' | 'h2';
    onurgent?: () => void;
    children?: Snippet;
  }

  const { view, now, place, heading = 'h1', onurgent, children }: Props = $props();
  const { phase, rules, players } = $derived(view);
  const alive = $derived(players.filter((player) => player.alive).length);
</script>

<header>
  {#if phase.kind !== 'over'}<Countdown
      {phase}
      {now}
      isHeld={phase.kind === 'blame' && view.house.holdsBlame}
      {onurgent}
    />{/if}
  <div class="titles">
    <svelte:element this={heading} class="phase">
      <LiveText text={describePhase(phase)} />{#if place}<span class="place">
          <LiveText text={` · ${place}`} />
        </span>{/if}
    </svelte:element>
    <p>
      <span
        class="rounds"
        role="img"
        aria-label={m.table_round_of({ round: phase.round, rounds: rules.rounds })}
      >
        {#each { length: rules.rounds }, index}<i class={{ begun: index < phase.round }}></i>{/each}
      </span>
      <LiveText text={m.table_alive_count({ alive, seats: players.length })} />
    </p>
  </div>
  {@render children?.()}
</header>

<style>
  header {
    display: flex;
    align-items: center;
    padding: var(--space-1) var(--space-1) var(--space-1) var(--space-3);
  }
  .titles {
    flex: 1;
    min-width: 0;
    padding-left: var(--space-2);
  }
  .phase {
    font-size: 1.0625rem;
    font-weight: 800;
  }
  .place {
    color: var(--habitat);
  }
  p {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    color: var(--ink-soft);
    font-size: var(--text-xs);
    white-space: nowrap;
  }
  .rounds {
    display: flex;
    gap: 3px;
    min-width: 0;
  }
  i {
    width: 0.6rem;
    height: 0.4rem;
    border: 1px solid var(--ink-soft);
    border-radius: 1rem;
  }
  .begun {
    border-color: transparent;
    background: var(--habitat, var(--accent));
  }
  @container table (max-width: 16rem) {
    header {
      padding-left: var(--space-1);
    }
    .phase {
      font-size: var(--text-xs);
      line-height: 1.1;
    }
    .rounds {
      display: none;
    }
    header > :global(.button) {
      padding: 0;
    }
  }
</style>

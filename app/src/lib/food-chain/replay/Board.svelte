<!-- @component Everyone on the map. From one round to the next, they are seen to walk. -->
<script lang="ts">
  import { prefersReducedMotion } from 'svelte/motion';
  import { crossfade } from 'svelte/transition';
  import type { Replay, ReplayRound, Seat } from '@food-chain/rules-engine/food-chain';
  import Crosshair from '~icons/lucide/crosshair';
  import Swords from '~icons/lucide/swords';
  import Token from '#lib/food-chain/table/pieces/Token.svelte';
  import HabitatMap from '#lib/food-chain/table/scenery/HabitatMap.svelte';
  import You from '../record/You.svelte';
  import type { Step } from './steps.ts';
  import { playerAt, roleAt } from './words.ts';

  interface Props {
    replay: Replay;
    me: Seat | undefined;
    step: Step;
    areas: ReplayRound['areas'];
  }

  const { replay, me, step, areas }: Props = $props();
  const [leave, arrive] = crossfade({ duration: () => (prefersReducedMotion.current ? 0 : 600) });

  const attack = $derived(step.beat.kind === 'attack' ? step.beat.attack : null);
  const inFocus: readonly Seat[] = $derived(
    attack ? [attack.attacker, attack.target] : step.beat.kind === 'hunger' ? step.beat.starved : [],
  );
</script>

<div class="board">
  <HabitatMap closed={replay.rules.closed}>
    {#snippet inside(area)}
      <ul>
        {#each areas[area] as seat (seat)}
          <li class={{ inFocus: inFocus.includes(seat) }} in:arrive={{ key: seat }} out:leave={{ key: seat }}>
            <Token
              player={{ seat, nickname: playerAt(replay, seat).nickname, alive: !step.dead.includes(seat) }}
              mark={{ role: roleAt(replay, seat), source: 'sure' }}
            />
            {#if seat === me}<div class="you"><You /></div>{/if}
            {#if seat === attack?.attacker}<span><Swords aria-hidden="true" /></span>{/if}
            {#if seat === attack?.target}<span><Crosshair aria-hidden="true" /></span>{/if}
          </li>
        {/each}
      </ul>
    {/snippet}
  </HabitatMap>
</div>

<style>
  .board {
    /* The map grows with its fullest habitat, so that nobody is drawn outside their own. */
    --map-shape: auto;
    --least-height: 20rem;
    --face: 2rem;
    --token: 3rem;
    --token-text: 0.625rem;
    --token-caption: auto;

    font-size: var(--text-xs);
  }
  .board > :global(.map) {
    min-height: var(--least-height);
  }
  ul {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 2px;
    margin: 0;
    padding: 0;
    list-style: none;
  }
  li {
    position: relative;
    width: var(--token);
    border-radius: var(--radius);
    background: rgb(6 11 14 / 0.7);
    transition: box-shadow 200ms;
  }
  .you {
    position: absolute;
    top: calc(var(--face) - 1em);
    left: -0.5em;
    z-index: 1;
  }
  .inFocus {
    z-index: 1;
    background: #2b1210;
    box-shadow:
      0 0 0 2px var(--danger),
      0 0 1.25rem var(--danger);
  }
  span {
    position: absolute;
    top: -0.6em;
    right: -0.4em;
    display: flex;
    padding: 0.2em;
    border-radius: 50%;
    background: var(--danger);
    color: var(--on-danger);
  }
  @media (width < 52rem) {
    /* There is room for one name, and the animal tells more. */
    li :global(.nickname) {
      display: none;
    }
  }
  @media (min-width: 52rem) {
    .board {
      --least-height: 32rem;
      --face: 2.5rem;
      --token: 4.75rem;
      --token-text: var(--text-xs);

      font-size: var(--text-sm);
    }
  }
</style>

<!-- @component The live map with nothing hidden, for the dead. -->
<script lang="ts">
  import { prefersReducedMotion } from 'svelte/motion';
  import { crossfade } from 'svelte/transition';
  import Swords from '~icons/lucide/swords';
  import { roleOf, type Area, type OpenMap, type Seat } from '@food-chain/rules-engine/food-chain';
  import { m } from '#lib/paraglide/messages.js';
  import Token from '../pieces/Token.svelte';
  import { getPlay } from '../play.svelte.ts';
  import HabitatMap from '../scenery/HabitatMap.svelte';
  import { describeEvent } from '../words/events.ts';

  const { map, onpick }: { map: OpenMap; onpick: (seat: Seat) => void } = $props();
  const play = getPlay();
  const [leave, arrive] = crossfade({ duration: () => (prefersReducedMotion.current ? 0 : 600) });

  const { view } = $derived(play);
  // During a move, everyone still stands where the last round was spent.
  const round = $derived(view.phase.kind === 'move' ? view.phase.round - 1 : view.phase.round);
  const attacks = $derived(map.attacks.filter((attack) => attack.round === round));
  const fellNow = (seat: Seat): boolean =>
    view.events.some((event) => event.type === 'died' && event.seat === seat && event.round === round) ||
    attacks.some(
      ({ attacker, target, outcome }) =>
        ({ kill: target, backfire: attacker, nothing: null })[outcome] === seat,
    );
  const standingIn = (area: Area): typeof view.players =>
    view.players.filter(
      ({ seat, alive }) => map.animals[seat - 1]?.area === area && (alive || fellNow(seat)),
    );
</script>

<div
  class={['open-map', { few: view.players.length <= 8 }]}
  role="group"
  aria-label={m.night_open_map_name()}
>
  <HabitatMap closed={view.rules.closed}>
    {#snippet inside(area)}
      <ul>
        {#each standingIn(area) as player (player.seat)}
          {const { seat } = $derived(player)}
          {const role = $derived(map.animals[seat - 1]?.role)}
          <li in:arrive={{ key: seat }} out:leave={{ key: seat }}>
            <Token
              {player}
              mark={role ? { role: roleOf(view, role), source: 'sure' } : null}
              mine={seat === view.me.seat}
              onclick={() => onpick(seat)}
            />
          </li>
        {/each}
      </ul>
    {/snippet}
  </HabitatMap>
  <div class="attacks" aria-live="polite">
    {#each attacks.toReversed() as attack (attacks.indexOf(attack))}
      <p><Swords aria-hidden="true" />{describeEvent(view, attack, null)}</p>
    {/each}
  </div>
</div>

<style>
  .open-map {
    /* The map grows with its fullest habitat, so that nobody is drawn outside their own. */
    --map-shape: auto;
    --face: 2rem;
    --token-text: 0.625rem;
    --token-caption: 0;

    width: min(100%, 44rem);
    margin-inline: auto;
    font-size: var(--text-xs);
  }
  .few {
    --face: 2.5rem;
    --token-text: 0.6875rem;
    --token-caption: auto;
  }
  .open-map > :global(.map) {
    grid-template-rows: repeat(3, auto);
  }
  ul {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    margin: 0;
    padding: 0;
    list-style: none;
  }
  /* A crowd can reach past its habitat's drawing, so it stands on a patch of that habitat's colour. */
  ul:has(li) {
    border-radius: var(--radius);
    background: color-mix(in srgb, var(--habitat) 30%, rgb(6 11 14 / 0.55));
    box-shadow: 0 0 0 1px var(--habitat);
  }
  li {
    width: max(3.25rem, var(--face) + 0.75rem);
  }
  .attacks {
    display: grid;
    gap: 2px;
    margin-top: var(--space-1);
  }
  p {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    padding: 2px var(--space-2);
    border-radius: 0.5rem;
    background: var(--glass);
  }
  /* A habitat's name stands beside its animals where it can, so that a sideways phone shows the river too. */
  @container table (max-height: 32rem) {
    .open-map {
      --face: 1.75rem;
      --token-caption: 0;
    }
    .open-map :global(.habitat) {
      flex-flow: row wrap;
      align-content: center;
      gap: 0 var(--space-1);
      padding-block: 2px;
    }
    li {
      width: 3rem;
    }
  }
  @container table (min-width: 48rem) and (min-height: 32rem) {
    .open-map {
      --face: 3.25rem;
      --token-text: var(--text-xs);
      --token-caption: auto;

      font-size: var(--text-sm);
    }
    .few {
      --face: 4.5rem;
      --token-text: var(--text-sm);
    }
    ul {
      min-height: 4rem;
    }
    li {
      width: calc(var(--face) + 1.25rem);
    }
  }
</style>

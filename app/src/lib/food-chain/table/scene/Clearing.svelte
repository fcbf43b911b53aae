<!--
@component Players standing in a place: larger when they are few, and in one row when the keyboard is up.
`over` draws on top of them, and is told where each one stands.
-->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { PublicView } from '@food-chain/rules-engine/food-chain';
  import { m } from '#lib/paraglide/messages.js';
  import { GROUNDS } from '../scenery/grounds.ts';
  import type { Place } from '../scenery/scenes.ts';
  import { spotsIn, type Spots } from './spots.ts';

  type Player = PublicView['players'][number];

  interface Props {
    place: Place;
    players: readonly Player[];
    /** Whether something else large is on the stage too. */
    low?: boolean;
    token: Snippet<[Player]>;
    over?: Snippet<[Spots]>;
  }

  const { place, players, low = false, token, over }: Props = $props();
  const { sky, earth, distance, underfoot, footing } = $derived(GROUNDS[place]());
  const count = $derived(players.length);
  const rowsOf = (most: number): number => Math.ceil(count / most);
  const tallRows = $derived(Math.min(rowsOf(4), Math.max(rowsOf(6), 3)));

  let spots: Spots = $state.raw(new Map());

  function measure(crowd: HTMLElement): () => void {
    // Other players may stand in a crowd of the same size.
    void players;
    const observer = new ResizeObserver(() => (spots = spotsIn(crowd)));
    observer.observe(crowd);
    return () => observer.disconnect();
  }
</script>

<div class="frame">
  <div
    class={['clearing', { low, few: tallRows === 1 }]}
    style:--tall-rows={tallRows}
    style:--tall-columns={Math.ceil(count / tallRows)}
    style:--wide-rows={rowsOf(8)}
    style:--wide-columns={Math.ceil(count / rowsOf(8))}
    style:--footing={footing}
  >
    <svg
      class="distance"
      style:--fill={sky.join()}
      viewBox="0 0 800 100"
      preserveAspectRatio="xMidYMax slice"
      aria-hidden="true"
    >
      {#each distance as [colour, path], index (index)}<path d={path} fill={colour} />{/each}
    </svg>
    <svg
      class="underfoot"
      style:--fill={earth.join()}
      viewBox="0 0 800 300"
      preserveAspectRatio="xMidYMax slice"
      aria-hidden="true"
    >
      {#each underfoot as [colour, path], index (index)}<path d={path} fill={colour} />{/each}
    </svg>
    <div class="crowd" {@attach measure}>
      <ul aria-label={m.table_players()}>
        {#each players as player (player.seat)}<li>{@render token(player)}</li>{/each}
      </ul>
      <div class="over" aria-hidden="true">{@render over?.(spots)}</div>
    </div>
  </div>
</div>

<style>
  .frame {
    width: min(100%, 52rem);
    margin-inline: auto;
    container-type: inline-size;
  }
  .clearing {
    --rows: var(--tall-rows);
    --columns: var(--tall-columns);
    /* The height that the figures and their names may take. */
    --room: 33cqh;
    --largest: 84px;
    --headroom: 20px;
    --label: 22px;
    --token: max(3rem, min((100cqw - 9px) / var(--columns), var(--largest) * 1.4));
    --figure: clamp(
      36px,
      min(var(--token) * 0.8, (var(--room) / var(--rows) - var(--label)) * 0.8),
      var(--largest)
    );
    --horizon: calc(var(--headroom) + var(--figure) * 0.8);

    position: relative;
    border-radius: var(--radius-lg);
    box-shadow: 0 0 0 1px rgb(255 255 255 / 0.14);
    isolation: isolate;
  }
  .few {
    --headroom: 52px;
    --token-text: var(--text-xs);
  }
  svg {
    position: absolute;
    z-index: -1;
    width: 100%;
    overflow: hidden;
    background: linear-gradient(var(--fill));
  }
  .distance {
    height: var(--horizon);
    border-radius: var(--radius-lg) var(--radius-lg) 0 0;
  }
  .underfoot {
    bottom: 0;
    height: calc(100% - var(--horizon) + 1px);
    border-radius: 0 0 var(--radius-lg) var(--radius-lg);
  }
  .crowd {
    position: relative;
    padding: var(--headroom) 4px 8px;
  }
  ul {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    max-width: calc(var(--token) * var(--columns) + 1px);
    margin: 0 auto;
    padding: 0;
    list-style: none;
  }
  li {
    flex: none;
    width: var(--token);
  }
  .over {
    position: absolute;
    inset: 0;
    z-index: 2;
    pointer-events: none;
  }
  @container table (min-width: 48rem) {
    .clearing {
      --room: calc(100cqh - 23rem);
      --largest: 132px;
      --headroom: 56px;
      --label: 44px;
      --token-text: var(--text-sm);
      --token-caption: 1.45em;
    }
    .few {
      --headroom: 130px;
    }
    .few .crowd {
      padding-bottom: 48px;
    }
    .low {
      --rows: var(--wide-rows);
      --columns: var(--wide-columns);
      --room: 27cqh;
      --largest: 88px;
      --headroom: 40px;
      --label: 24px;
      --token-text: var(--text-xs);
      --token-caption: 0;
    }
    .low .crowd {
      padding-bottom: 8px;
    }
  }
  @container table (max-height: 32rem) {
    .clearing {
      --rows: var(--wide-rows);
      --columns: var(--wide-columns);
      --room: calc(100cqh - 12.5rem);
      --largest: 72px;
      --headroom: 22px;
      --label: 22px;
      --token-text: 0.6875rem;
      --token-caption: 0;
    }
    .few {
      --headroom: 40px;
    }
    .few .crowd {
      padding-bottom: 8px;
    }
  }
  /* The keyboard is up. */
  @container table (max-height: 32rem) and (max-aspect-ratio: 3 / 2) {
    .clearing {
      --token: 4.2rem;
      --figure: 36px;
      --headroom: 0px;
    }
    .crowd {
      padding-bottom: 2px;
    }
    ul {
      flex-wrap: nowrap;
      justify-content: safe center;
      max-width: none;
      overflow-x: auto;
    }
    .over {
      display: none;
    }
  }
</style>

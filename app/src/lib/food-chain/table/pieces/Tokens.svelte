<!-- @component Lays out a token for each player: larger when they are few, and in one row when the screen is short. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { PublicView } from '@food-chain/rules-engine/food-chain';
  import { m } from '#lib/paraglide/messages.js';

  type Player = PublicView['players'][number];

  const { players, token }: { players: readonly Player[]; token: Snippet<[Player]> } = $props();
</script>

<ul class={{ few: players.length <= 8 }} aria-label={m.table_players()}>
  {#each players as player (player.seat)}<li>{@render token(player)}</li>{/each}
</ul>

<style>
  ul {
    --face: 2.5rem;
    --token: 4.2rem;

    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    margin: 0;
    padding: 0;
    list-style: none;
  }
  li {
    flex: none;
    width: var(--token);
  }
  .few {
    --face: 3.5rem;
    --token: 5.25rem;
    --token-text: var(--text-xs);
    --token-caption: auto;
  }
  @container table (min-width: 48rem) {
    ul {
      --face: 3.5rem;
      --token: 5.25rem;
      --token-text: 0.8125rem;
      --token-caption: auto;
    }
    li {
      min-height: calc(var(--face) + 2.9rem);
    }
    .few {
      --face: 6rem;
      --token: 8.5rem;
      --token-text: var(--text-md);
    }
  }
  @container table (max-height: 32rem) {
    ul,
    .few {
      --face: max(36px, 1.9rem);
      --token: 4.2rem;
      --token-text: 0.6875rem;
      --token-caption: 0;

      flex-wrap: nowrap;
      justify-content: safe center;
      overflow-x: auto;
    }
    li {
      min-height: 0;
    }
  }
  @container table (max-height: 32rem) and (min-aspect-ratio: 3 / 2) {
    ul,
    .few {
      flex-wrap: wrap;
    }
  }
</style>

<!-- @component A dead player backs someone to win. -->
<script lang="ts">
  import { GARNETS, type Graveyard } from '@food-chain/rules-engine/food-chain';
  import { m } from '#lib/paraglide/messages.js';
  import Sheet from '#lib/ui/Sheet.svelte';
  import { markOf } from '../notebook.ts';
  import Token from '../pieces/Token.svelte';
  import { getPlay } from '../play.svelte.ts';

  const { graveyard }: { graveyard: Graveyard } = $props();
  const play = getPlay();
  const { view } = $derived(play);
  const players = $derived(view.players.filter(({ seat }) => graveyard.mayBack.includes(seat)));
</script>

<Sheet title={m.night_bet_title()} onclose={() => (play.sheet = null)}>
  <p>{m.night_bet_rules({ right: GARNETS.rightBet, wrong: -GARNETS.wrongBet })}</p>
  <ul aria-label={m.table_players()}>
    {#each players as player (player.seat)}
      <li>
        <Token
          {player}
          realName={play.link.names?.[player.seat - 1]}
          mark={play.discreet ? null : markOf(play.entry(player.seat))}
          onclick={() => play.act({ type: 'bet', target: player.seat })}
        />
      </li>
    {/each}
  </ul>
  {#each graveyard.bets as { round, target } (round)}
    <p class="placed">{m.night_bet_placed({ round, name: play.nickname(target) })}</p>
  {/each}
</Sheet>

<style>
  p {
    color: var(--ink-soft);
    font-size: var(--text-sm);
  }
  .placed {
    color: var(--garnet);
    font-weight: 650;
  }
  ul {
    --face: 2.75rem;
    --token-text: var(--text-xs);
    --token-caption: auto;

    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(4.5rem, 1fr));
    gap: var(--space-1);
    margin: 0;
    padding: 0;
    list-style: none;
  }
</style>

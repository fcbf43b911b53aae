<script lang="ts">
  import type { Seat } from '@food-chain/rules-engine/food-chain';
  import { markOf } from '../notebook.ts';
  import Token from '../pieces/Token.svelte';
  import Tokens from '../pieces/Tokens.svelte';
  import { getPlay } from '../play.svelte.ts';

  /** Everyone, unless `seats` says who. */
  const { seats, onpick }: { seats?: readonly Seat[]; onpick: (seat: Seat) => void } = $props();
  const play = getPlay();
  const players = $derived(play.view.players.filter(({ seat }) => seats?.includes(seat) ?? true));
</script>

<Tokens {players}>
  {#snippet token(player)}
    {const entry = $derived(play.discreet ? null : play.entry(player.seat))}
    <Token
      {player}
      realName={play.link.names?.[player.seat - 1]}
      mark={entry && markOf(entry)}
      claim={entry?.claim}
      mine={player.seat === play.view.me.seat}
      aimedAt={play.pending.some((command) => 'target' in command && command.target === player.seat)}
      onclick={() => onpick(player.seat)}
    />
  {/snippet}
</Tokens>

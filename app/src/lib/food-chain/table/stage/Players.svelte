<script lang="ts">
  import type { Seat } from '@food-chain/rules-engine/food-chain';
  import Tokens from '../pieces/Tokens.svelte';
  import { getPlay } from '../play.svelte.ts';
  import PlayerToken from './PlayerToken.svelte';

  const { seats, onpick }: { seats: readonly Seat[]; onpick: (seat: Seat) => void } = $props();
  const play = getPlay();
  const players = $derived(play.view.players.filter(({ seat }) => seats.includes(seat)));
</script>

<Tokens {players}>
  {#snippet token(player)}<PlayerToken {player} {onpick} />{/snippet}
</Tokens>

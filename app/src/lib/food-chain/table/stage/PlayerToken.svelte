<!-- @component A player's token, with what the reader knows of them. -->
<script lang="ts">
  import type { PublicView, Seat } from '@food-chain/rules-engine/food-chain';
  import { markOf } from '../notebook.ts';
  import Token from '../pieces/Token.svelte';
  import { getPlay } from '../play.svelte.ts';

  interface Props {
    player: PublicView['players'][number];
    standing?: boolean;
    onpick: (seat: Seat) => void;
  }

  const { player, standing, onpick }: Props = $props();
  const play = getPlay();
  const entry = $derived(play.discreet ? null : play.entry(player.seat));
</script>

<Token
  {player}
  {standing}
  realName={play.link.names?.[player.seat - 1]}
  mark={entry && markOf(entry)}
  claim={entry?.claim}
  mine={player.seat === play.view.me.seat}
  aimedAt={play.pending.some((command) => 'target' in command && command.target === player.seat)}
  onclick={() => onpick(player.seat)}
/>

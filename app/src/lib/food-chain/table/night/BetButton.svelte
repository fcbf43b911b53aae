<script lang="ts">
  import Gem from '~icons/lucide/gem';
  import { m } from '#lib/paraglide/messages.js';
  import Button from '#lib/ui/Button.svelte';
  import { getPlay } from '../play.svelte.ts';

  const play = getPlay();
  const { graveyard, phase } = $derived(play.view);
  const bet = $derived(graveyard?.bets.find(({ round }) => round === phase.round));
</script>

{#if graveyard && graveyard.mayBack.length > 0}
  <Button variant={bet ? 'plain' : 'primary'} onclick={() => (play.sheet = { kind: 'bet' })}>
    <Gem aria-hidden="true" />{bet && !play.discreet
      ? m.night_bet_on({ name: play.nickname(bet.target) })
      : m.night_bet()}
  </Button>
{/if}

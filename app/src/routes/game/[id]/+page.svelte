<script lang="ts">
  import { page } from '$app/state';
  import { ownSanction } from '#lib/safety/sanction.svelte.ts';
  import Doorway from './Doorway.svelte';
  import Seat from './Seat.svelte';

  const gameId = $derived(page.params.id ?? '');
  const isBanned = $derived(ownSanction()?.kind === 'ban');
</script>

<!-- With no heartbeats from this page, a bot minds a banned player's seat. -->
{#if isBanned}
  <Doorway {gameId} seating="banned" />
{:else}
  {#key gameId}<Seat {gameId} />{/key}
{/if}

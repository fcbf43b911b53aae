<script lang="ts">
  import { page } from '$app/state';
  import Seat from './Seat.svelte';

  const gameId = $derived(page.params.id ?? '');
</script>

{#key gameId}<Seat {gameId} />{/key}

<script lang="ts">
  import Colosseum from '#lib/colosseum/Colosseum.svelte';
  import { m } from '#lib/paraglide/messages.js';
</script>

<svelte:head><title>{m.colosseum_title()}</title></svelte:head>

<Colosseum />

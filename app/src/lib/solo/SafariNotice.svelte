<!-- @component Tells a player whose browser erases unvisited sites how to keep their save. -->
<script lang="ts">
  import Alert from '~icons/lucide/triangle-alert';
  import { m } from '#lib/paraglide/messages.js';
  import { checkStorage, safariMayErase } from './persistence.svelte.ts';
</script>

{#await checkStorage() then}
  {#if safariMayErase()}<p role="note"><Alert aria-hidden="true" />{m.solo_safari_erases()}</p>{/if}
{/await}

<style>
  p {
    display: flex;
    grid-column: 1 / -1;
    gap: var(--space-2);
    color: var(--ink-soft);
    font-size: var(--text-xs);
    text-align: start;
  }
</style>

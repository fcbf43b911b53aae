<!-- @component Says why the player cannot talk or play, for as long as that is so. -->
<script lang="ts">
  import Gavel from '~icons/lucide/gavel';
  import { describeSanction, ownSanction } from './sanction.svelte.ts';

  const sanction = $derived(ownSanction());
</script>

{#if sanction}
  <p role="status"><Gavel aria-hidden="true" /><span>{describeSanction(sanction).text}</span></p>
{/if}

<style>
  p {
    display: flex;
    flex: none;
    align-items: center;
    gap: var(--space-2);
    padding: var(--space-1) var(--space-3);
    border-inline-start: 3px solid var(--danger);
    background: var(--surface-raised);
    font-size: var(--text-xs);
  }
  span {
    min-width: 0;
    max-height: 4.5em;
    overflow: hidden;
    overflow-wrap: anywhere;
  }
</style>

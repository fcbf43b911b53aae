<!-- @component The frame of the lobby, a room and the error page: the night landscape, and the site's switches. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import CuesSwitch from '#lib/ui/CuesSwitch.svelte';
  import LanguageSwitch from '#lib/ui/LanguageSwitch.svelte';

  const { corner, children }: { corner?: Snippet; children: Snippet } = $props();
</script>

<div class="page">
  <div class="backdrop">
    {#await import('#lib/food-chain/table/scenery/Wilderness.svelte') then { default: Wilderness }}<Wilderness
      />{/await}
  </div>
  <header>
    <div class="corner">{@render corner?.()}</div>
    <CuesSwitch />
    <LanguageSwitch />
  </header>
  {@render children()}
</div>

<style>
  .page {
    isolation: isolate;
    display: flex;
    flex-direction: column;
    min-height: var(--page-height);
    padding: 0 max(var(--space-4), calc(50% - 34rem)) max(var(--space-3), env(safe-area-inset-bottom));
  }
  .backdrop {
    position: fixed;
    inset: 0 0 auto;
    z-index: -1;
    height: 100lvh;
    /* The landscape arrives after the first paint, and fades in over its own sky. */
    background: linear-gradient(#070d1c, #15323e 65%, #060e11);
  }
  header {
    display: flex;
    align-items: center;
    margin-inline: calc(-1 * var(--space-2));
    padding-block: var(--space-1);
    font-size: var(--text-sm);
  }
  .corner {
    flex: 1;
  }
</style>

<script lang="ts">
  import type { Bilingual } from '@food-chain/rules-engine/core';
  import { m } from '#lib/paraglide/messages.js';
  import { localized } from '#lib/ui/language.svelte.ts';

  const { keywords }: { keywords: readonly Bilingual[] } = $props();
</script>

{#if keywords.length > 0}
  <ul aria-label={m.ss_keywords()}>
    {#each keywords as keyword (keyword)}<li>{localized(keyword)}</li>{/each}
  </ul>
{/if}

<style>
  ul {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-1);
  }
  li {
    padding: 1px var(--space-2);
    border: 1px solid var(--seal);
    border-radius: 1rem;
    color: var(--seal);
    font-size: var(--text-xs);
    font-weight: 650;
  }
</style>

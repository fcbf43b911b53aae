<!-- @component Chooses which cast a page is about. The choice is in the address, so a link or a reload keeps it. -->
<script lang="ts" module>
  import { RULEBOOK_CAST, type Cast } from '@food-chain/rules-engine/food-chain';
  import { goto } from '$app/navigation';
  import { page } from '$app/state';

  /** The cast that the address names, if it is one of these. */
  export function castInAddress<Listed extends Pick<Cast, 'id'>>(
    casts: readonly Listed[],
  ): Listed | undefined {
    return casts.find(({ id }) => id === page.url.searchParams.get('cast')) ?? casts[0];
  }
</script>

<script lang="ts">
  import { m } from '#lib/paraglide/messages.js';
  import { localized } from '#lib/ui/language.svelte.ts';

  const { casts }: { casts: readonly Pick<Cast, 'id' | 'name' | 'seats'>[] } = $props();

  function choose(id: string): void {
    const query = id === RULEBOOK_CAST ? '' : `?cast=${encodeURIComponent(id)}`;
    void goto(page.url.pathname + query, { replace: true, reset: false });
  }
</script>

{#if casts.length > 1}
  <label>
    {m.balance_cast()}
    <select value={castInAddress(casts)?.id} onchange={({ currentTarget }) => choose(currentTarget.value)}>
      {#each casts as { id, name, seats } (id)}
        <option value={id}>{localized(name)}{seats > 0 ? ` · ${m.balance_seats({ seats })}` : ''}</option>
      {/each}
    </select>
  </label>
{/if}

<style>
  label {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    max-width: 100%;
    font-weight: 650;
    white-space: nowrap;
  }
  select {
    min-width: 0;
    min-height: var(--touch);
    padding-inline: var(--space-3);
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--surface);
    color: var(--ink);
    font: inherit;
  }
</style>

<script lang="ts">
  import type { Area, Role } from '@food-chain/rules-engine/food-chain';
  import { HABITATS } from '#lib/food-chain/table/habitats.ts';
  import { byRank } from '#lib/food-chain/table/pieces/by-rank.ts';
  import HabitatMap from '#lib/food-chain/table/scenery/HabitatMap.svelte';
  import { roleNames } from '#lib/food-chain/table/words/roles.ts';
  import { m } from '#lib/paraglide/messages.js';
  import AnimalIcon from '#lib/ui/AnimalIcon.svelte';
  import { localized } from '#lib/ui/language.svelte.ts';

  const { roles, closed = [] }: { roles: readonly Role[]; closed?: readonly Area[] } = $props();
  const ranked = $derived(byRank(roles));
  const fliers = $derived(ranked.filter(({ flies }) => flies));
</script>

<div>
  <HabitatMap {closed}>
    {#snippet inside(area)}
      <ul>
        {#each ranked.filter(({ home }) => home === area) as { id, icon, name } (id)}
          <li><AnimalIcon {icon} size="1.5em" />{localized(name)}</li>
        {/each}
      </ul>
    {/snippet}
  </HabitatMap>
</div>
{#if closed.length > 0}
  <p>{m.ability_rule_closed({ areas: closed.map((area) => HABITATS[area].name()).join(', ') })}</p>
{/if}
{#if fliers.length > 0 && !closed.includes('sky')}<p>
    {m.learn_rule_fliers({ roles: roleNames(fliers) })}
  </p>{/if}

<style>
  div {
    /* The map grows with its fullest habitat. */
    --map-shape: auto;
  }
  div > :global(.map) {
    min-height: min(20rem, 80vw);
  }
  ul {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.1875rem;
    margin: 0;
    padding: 0;
    list-style: none;
  }
  li {
    display: flex;
    align-items: center;
    gap: var(--space-1);
    padding: 0.125rem var(--space-2) 0.125rem 0.375rem;
    border-radius: 1rem;
    background: rgb(6 11 14 / 0.85);
    font-size: var(--text-xs);
  }
  p {
    font-size: var(--text-sm);
  }
</style>

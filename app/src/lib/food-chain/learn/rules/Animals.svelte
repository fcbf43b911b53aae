<script lang="ts">
  import type { PublicView } from '@food-chain/rules-engine/food-chain';
  import { HABITATS } from '#lib/food-chain/table/habitats.ts';
  import { byRank } from '#lib/food-chain/table/pieces/by-rank.ts';
  import { describeGoal, describeRank, describeTraits } from '#lib/food-chain/table/words/roles.ts';
  import { m } from '#lib/paraglide/messages.js';
  import AnimalIcon from '#lib/ui/AnimalIcon.svelte';
  import { localized } from '#lib/ui/language.svelte.ts';

  const { table }: { table: Pick<PublicView, 'roles' | 'rules'> } = $props();
</script>

<ul>
  {#each byRank(table.roles) as role (role.id)}
    {const home = $derived(HABITATS[role.home])}
    <li style:--habitat={home.colour}>
      <AnimalIcon icon={role.icon} size="2.75rem" />
      <div>
        <h3>
          {localized(role.name)}
          <small>{describeRank(role)} · {m.table_home_is({ area: home.name() })}</small>
        </h3>
        <b>{describeGoal(table, role)}</b>
        <p>{describeTraits(table, role).join(' ')}</p>
      </div>
    </li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 19rem), 1fr));
    gap: var(--space-2);
    margin: 0;
    padding: 0;
    list-style: none;
  }
  li {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: var(--space-3);
    padding: var(--space-3);
    border-radius: var(--radius);
    background: color-mix(in srgb, var(--habitat) 7%, var(--surface));
    color: var(--habitat);
    font-size: var(--text-sm);
  }
  h3 {
    font-size: var(--text-md);
  }
  b {
    color: var(--ink);
  }
  small,
  p {
    color: var(--ink-soft);
    font-weight: 450;
  }
  small {
    font-size: var(--text-xs);
  }
</style>

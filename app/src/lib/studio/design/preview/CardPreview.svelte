<!-- @component The game's own card. While the draft has errors it keeps the last that could be drawn. -->
<script lang="ts">
  import type { Result } from '@food-chain/rules-engine/core';
  import type { RoleId, Ruleset } from '@food-chain/rules-engine/food-chain';
  import RoleCard from '#lib/food-chain/table/pieces/RoleCard.svelte';
  import { describeGoal } from '#lib/food-chain/table/words/roles.ts';
  import { m } from '#lib/paraglide/messages.js';

  const { table, id }: { table: Result<Ruleset, unknown>; id: RoleId } = $props();

  let lastGood: Ruleset | undefined;
  const ruleset = $derived.by(() => {
    if (table.ok) lastGood = table.value;
    return lastGood;
  });
  const role = $derived(ruleset?.roles.find((each) => each.id === id));
</script>

<figure>
  {#if ruleset && role}
    {const rules = $derived({ roles: ruleset.roles, rules: ruleset.settings })}
    <RoleCard table={rules} {role} goal={describeGoal(rules, role)} />
  {/if}
  <figcaption class={table.ok ? 'aside-text' : 'fault-text'}>
    {table.ok ? m.studio_card() : m.studio_card_stale()}
  </figcaption>
</figure>

<style>
  figure {
    display: grid;
    gap: var(--space-2);
    text-align: center;
  }
</style>

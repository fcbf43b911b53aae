<script lang="ts">
  import type { PublicView, Settings } from '@food-chain/rules-engine/food-chain';
  import { m } from '#lib/paraglide/messages.js';
  import Panel from '#lib/ui/Panel.svelte';
  import Animals from './Animals.svelte';
  import AttackOrder from './AttackOrder.svelte';
  import Chain from './Chain.svelte';
  import Homes from './Homes.svelte';
  import { chaptersOf } from './rulings.ts';
  import Timeline from './Timeline.svelte';

  interface Props {
    table: Pick<PublicView, 'roles' | 'rules'>;
    /** For the lengths of the phases. A game in progress shows them on its timer instead. */
    settings?: Settings;
  }

  const { table, settings }: Props = $props();
  const {
    roles,
    rules: { rounds, closed },
  } = $derived(table);
</script>

<div class="rulebook">
  <Panel title={m.learn_rules_chain()}><Chain {table} /></Panel>
  <div class="columns">
    <Panel title={m.learn_rules_homes()}><Homes {roles} {closed} /></Panel>
    <Panel title={m.learn_rules_attack()}><AttackOrder {...table} /></Panel>
  </div>
  <Panel title={m.learn_rules_flow()}><Timeline {rounds} {settings} /></Panel>
  <Panel title={m.learn_rules_animals()}><Animals {table} /></Panel>
  <div class="columns">
    {#each chaptersOf(table, settings?.peekOpensSeconds) as { title, rules } (title)}
      <Panel {title}>
        <ul translate="yes">
          {#each rules as rule (rule)}<li>{rule}</li>{/each}
        </ul>
      </Panel>
    {/each}
  </div>
</div>

<style>
  .rulebook {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-3);
    container: rulebook / inline-size;
  }
  .columns {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 24rem), 1fr));
    gap: var(--space-3);
  }
  ul {
    display: grid;
    gap: var(--space-2);
    margin: 0;
    padding-inline-start: 1.1em;
    font-size: 0.9375rem;
  }
  li::marker {
    color: var(--ink-soft);
  }
</style>

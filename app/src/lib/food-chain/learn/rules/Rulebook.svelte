<script lang="ts">
  import type { Ruleset } from '@food-chain/rules-engine/food-chain';
  import Sprout from '~icons/lucide/sprout';
  import { m } from '#lib/paraglide/messages.js';
  import Button from '#lib/ui/Button.svelte';
  import Panel from '#lib/ui/Panel.svelte';
  import Animals from './Animals.svelte';
  import AttackOrder from './AttackOrder.svelte';
  import Chain from './Chain.svelte';
  import Homes from './Homes.svelte';
  import { chaptersOf } from './rulings.ts';
  import Timeline from './Timeline.svelte';

  const { ruleset }: { ruleset: Ruleset } = $props();
  const { roles, settings } = $derived(ruleset);
  const table = $derived({ roles, rules: settings });
</script>

<div class="pitch">
  <p>{m.learn_tutorial_pitch({ seats: roles.length })}</p>
  <Button href="/tutorial"><Sprout aria-hidden="true" />{m.learn_rules_tutorial()}</Button>
</div>

<Panel title={m.learn_rules_chain()}><Chain {table} /></Panel>
<div class="columns">
  <Panel title={m.learn_rules_homes()}><Homes {roles} /></Panel>
  <Panel title={m.learn_rules_attack()}><AttackOrder {...table} /></Panel>
</div>
<Panel title={m.learn_rules_flow()}><Timeline {settings} /></Panel>
<Panel title={m.learn_rules_animals()}><Animals {table} /></Panel>
<div class="columns">
  {#each chaptersOf(ruleset) as { title, rules } (title)}
    <Panel {title}>
      <ul>
        {#each rules as rule (rule)}<li>{rule}</li>{/each}
      </ul>
    </Panel>
  {/each}
</div>

<style>
  .pitch {
    display: grid;
    justify-items: center;
    gap: var(--space-3);
    max-width: 36rem;
    margin: 0 auto var(--space-2);
    text-align: center;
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

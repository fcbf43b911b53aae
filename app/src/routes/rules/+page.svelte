<script lang="ts">
  import { castsOf } from '@food-chain/rules-engine/food-chain';
  import Sprout from '~icons/lucide/sprout';
  import Awaiting from '#lib/food-chain/lobby/Awaiting.svelte';
  import { lobby } from '#lib/food-chain/lobby/lobby.svelte.ts';
  import SidePage from '#lib/shell/SidePage.svelte';
  import { watched } from '#lib/food-chain/lobby/watched.svelte.ts';
  import { m } from '#lib/paraglide/messages.js';
  import CastSelect, { castInAddress } from '#lib/food-chain/learn/CastSelect.svelte';
  import Rulebook from '#lib/food-chain/learn/rules/Rulebook.svelte';
  import Button from '#lib/ui/Button.svelte';

  void lobby.start();
  const status = watched((link) => link.rulesetStatus());
  const casts = $derived(status.current ? castsOf(status.current, { practice: false }) : []);
  const hash = $derived(castInAddress(casts)?.hash);
  const ruleset = watched((link) => hash && link.ruleset(hash));
</script>

<SidePage title={m.learn_rules()}>
  <div class="pitch"><CastSelect {casts} /></div>
  {#if ruleset.current}
    {const { roles, settings } = $derived(ruleset.current)}
    <div class="pitch">
      <p>{m.learn_tutorial_pitch({ seats: roles.length })}</p>
      <Button href="/tutorial"><Sprout aria-hidden="true" />{m.learn_rules_tutorial()}</Button>
    </div>
    <Rulebook table={{ roles, rules: settings }} {settings} />
  {:else}
    <Awaiting />
  {/if}
</SidePage>

<style>
  .pitch {
    display: grid;
    justify-items: center;
    gap: var(--space-3);
    max-width: 36rem;
    margin: 0 auto var(--space-2);
    text-align: center;
  }
</style>

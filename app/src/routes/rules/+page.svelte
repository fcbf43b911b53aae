<script lang="ts">
  import { untrack } from 'svelte';
  import { castsOf, type Ruleset } from '@food-chain/rules-engine/food-chain';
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
  const cast = $derived(castInAddress(casts));
  const hash = $derived(cast?.hash);
  const latest = watched((link) => hash && link.ruleset(hash));

  // It is kept while a designer's edit loads, so that a reader does not lose their place.
  let shown: { castId: string | undefined; ruleset: Ruleset } | undefined = $state.raw();
  $effect(() => {
    if (latest.current) shown = { castId: untrack(() => cast?.id), ruleset: latest.current };
  });
</script>

<SidePage title={m.learn_rules()}>
  <div class="pitch"><CastSelect {casts} /></div>
  {#if shown && shown.castId === cast?.id}
    {const { roles, settings } = $derived(shown.ruleset)}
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

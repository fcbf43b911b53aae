<script lang="ts">
  import Awaiting from '#lib/food-chain/lobby/Awaiting.svelte';
  import { lobby } from '#lib/food-chain/lobby/lobby.svelte.ts';
  import SidePage from '#lib/shell/SidePage.svelte';
  import { watched } from '#lib/food-chain/lobby/watched.svelte.ts';
  import { m } from '#lib/paraglide/messages.js';
  import Rulebook from '#lib/food-chain/learn/rules/Rulebook.svelte';

  void lobby.start();
  const live = watched((link) => link.liveRuleset());
</script>

<SidePage title={m.learn_rules()}>
  {#if live.current}<Rulebook ruleset={live.current.ruleset} />{:else}<Awaiting />{/if}
</SidePage>

<script lang="ts">
  import Awaiting from '#lib/lobby/Awaiting.svelte';
  import { lobby } from '#lib/lobby/lobby.svelte.ts';
  import SidePage from '#lib/lobby/SidePage.svelte';
  import { watchedRules } from '#lib/lobby/watched.svelte.ts';
  import { m } from '#lib/paraglide/messages.js';
  import Rulebook from '#lib/rules/Rulebook.svelte';

  void lobby.start();
  const live = watchedRules();
</script>

<SidePage title={m.learn_rules()}>
  {#if live.current}<Rulebook ruleset={live.current.ruleset} />{:else}<Awaiting />{/if}
</SidePage>

<script lang="ts">
  import ArrowLeft from '~icons/lucide/arrow-left';
  import LoadFailure from '#lib/food-chain/balance/LoadFailure.svelte';
  import Overview from '#lib/food-chain/balance/Overview.svelte';
  import Awaiting from '#lib/food-chain/lobby/Awaiting.svelte';
  import { lobby } from '#lib/food-chain/lobby/lobby.svelte.ts';
  import { watched } from '#lib/food-chain/lobby/watched.svelte.ts';
  import { m } from '#lib/paraglide/messages.js';
  import Button from '#lib/ui/Button.svelte';
  import LanguageSwitch from '#lib/ui/LanguageSwitch.svelte';

  void lobby.start();
  const status = watched((link) => link.rulesetStatus());
</script>

<svelte:head><title>{m.balance_title()} · {m.common_title()}</title></svelte:head>

<main>
  <nav>
    <Button variant="quiet" href="/"><ArrowLeft aria-hidden="true" />{m.common_lobby()}</Button>
    <LanguageSwitch />
  </nav>
  <header>
    <h1>{m.balance_title()}</h1>
    <p>{m.balance_lead()}</p>
  </header>
  {#if status.problem && !lobby.offline}
    <LoadFailure />
  {:else if status.current}
    <Overview status={status.current} />
  {:else}
    <Awaiting />
  {/if}
</main>

<style>
  main {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-4);
    max-width: 68rem;
    margin-inline: auto;
    padding: var(--space-2) var(--space-3) var(--space-6);
  }
  nav {
    display: flex;
    justify-content: space-between;
  }
  p {
    color: var(--ink-soft);
  }
</style>

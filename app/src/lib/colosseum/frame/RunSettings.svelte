<script lang="ts">
  import type { Run } from '@food-chain/rules-engine/colosseum';
  import { m } from '#lib/paraglide/messages.js';
  import ShareSeed from '#lib/solo/ShareSeed.svelte';
  import Button from '#lib/ui/Button.svelte';
  import Sheet from '#lib/ui/Sheet.svelte';
  import CommandButton from './CommandButton.svelte';
  import Settings from './Settings.svelte';

  const { run, onmenu }: { run: Run; onmenu: () => void } = $props();
  let restarting = $state(false);
</script>

<section>
  <header>
    <h2>{m.colosseum_settings()}</h2>
    <ShareSeed link={{ ruleset: 'colosseum', seed: run.seed, fighter: run.hero.character }} />
  </header>
  <Settings />
  <div class="pair">
    <Button onclick={onmenu}>{m.colosseum_main_menu()}</Button>
    <Button href="/">{m.common_lobby()}</Button>
  </div>
  <Button onclick={() => (restarting = true)}>{m.colosseum_restart()}</Button>
</section>

{#if restarting}
  <Sheet title={m.colosseum_restart()} onclose={() => (restarting = false)}>
    <p>{m.colosseum_restart_question()}</p>
    <CommandButton command={{ type: 'retire' }} variant="danger">
      {m.colosseum_restart_confirm()}
    </CommandButton>
  </Sheet>
{/if}

<style>
  section {
    display: grid;
    gap: var(--space-3);
    max-width: 30rem;
    margin-inline: auto;
    padding: var(--space-3) var(--space-4);
  }
  header {
    display: flex;
    align-items: center;
    justify-content: space-between;
  }
  .pair {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: var(--space-2);
  }
</style>

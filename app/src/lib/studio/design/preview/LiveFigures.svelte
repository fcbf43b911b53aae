<!-- @component Simulates a ruleset, and starts again whenever it changes. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Ruleset } from '@food-chain/rules-engine/food-chain';
  import { ENGINE_VERSION, type Balance } from '@food-chain/rules-engine/food-chain/bots';
  import { atRulebookPace, hashRuleset } from '@food-chain/rules-engine/food-chain/design';
  import { watched } from '#lib/food-chain/lobby/watched.svelte.ts';
  import { m } from '#lib/paraglide/messages.js';
  import { Bots } from './bots.svelte.ts';
  import Figures from './Figures.svelte';

  interface Props {
    /** `null` while the draft has errors. */
    ruleset: Ruleset | null;
    /** The hash of the same cast without the draft. */
    published: string | null;
  }

  const { ruleset, published }: Props = $props();

  /** The default of `balanceGames`. */
  const GAMES = 2000;

  const simulated = $derived(ruleset && atRulebookPace(ruleset));
  const hash = $derived(simulated && hashRuleset(simulated));
  // The last figures stay, dimmed, until there are new ones.
  let shown: { hash: string; ruleset: Ruleset; balance: Balance } | undefined = $state.raw();

  const bots = new Bots((report) => {
    if (report.kind === 'figures' && simulated && report.id === hash)
      shown = { hash, ruleset: simulated, balance: report.balance };
  });
  $effect(() => {
    const ruleset = hash && untrack(() => simulated);
    if (ruleset) bots.start({ id: hash, task: 'simulate', ruleset, games: GAMES });
  });

  const earlier = watched((link) => published && link.balance(published));
  const before = $derived(
    published && earlier.current?.engine === ENGINE_VERSION && earlier.current.simulated !== shown?.hash
      ? { hash: published, balance: earlier.current }
      : null,
  );
  const games = $derived(shown?.hash === hash ? (shown?.balance.games ?? 0) : 0);
</script>

{#if bots.hasFailed}
  <p class="fault-text" role="alert">{m.studio_simulation_failed()}</p>
{:else if ruleset}
  <label class="aside-text">
    <progress value={games} max={GAMES}></progress>
    {games > 0 ? m.studio_games_so_far({ games, total: GAMES }) : m.studio_simulating()}
  </label>
  {#if shown}
    <div aria-busy={games === 0}><Figures ruleset={shown.ruleset} balance={shown.balance} {before} /></div>
  {/if}
{/if}

<style>
  label {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    font-variant-numeric: tabular-nums;
  }
  progress {
    flex: 0 1 50%;
    accent-color: var(--accent);
  }
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-2);
  }
  div[aria-busy='true'] {
    filter: grayscale(1);
  }
</style>

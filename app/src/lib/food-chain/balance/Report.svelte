<!-- @component The figures of one ruleset. -->
<script lang="ts">
  import type { Ruleset } from '@food-chain/rules-engine/food-chain';
  import Bot from '~icons/lucide/bot';
  import Users from '~icons/lucide/users';
  import { watched } from '#lib/food-chain/lobby/watched.svelte.ts';
  import { m } from '#lib/paraglide/messages.js';
  import BandVerdict from './BandVerdict.svelte';
  import DeathsByCause from './DeathsByCause.svelte';
  import DeathsByRound from './DeathsByRound.svelte';
  import LoadFailure from './LoadFailure.svelte';
  import { botRows, deathRows, peopleRows } from './rows.ts';
  import WinRates from './WinRates.svelte';

  interface Props {
    hash: string;
    ruleset: Ruleset;
    /** The hash of the ruleset to compare with. */
    baseline: string | null;
    /** How many games the finished simulation will have. */
    plannedGames: number;
  }

  const { hash, ruleset, baseline, plannedGames }: Props = $props();
  const id = $props.id();

  const balance = watched((link) => link.balance(hash));
  const results = watched((link) => link.results(hash));
  const earlier = watched((link) => baseline && link.balance(baseline));
  // Across two versions of the engine, a change could be the bots' and not the rules'.
  const comparable = $derived(earlier.current?.engine === balance.current?.engine ? earlier.current : null);
</script>

<section aria-labelledby="{id}-bots">
  <h2 id="{id}-bots"><Bot aria-hidden="true" />{m.balance_bots()}</h2>
  {#if balance.problem}
    <LoadFailure />
  {:else if balance.current}
    {const { games } = $derived(balance.current)}
    {const deaths = $derived(deathRows(ruleset, balance.current))}
    <p>
      {m.balance_bots_note({ games: games.toLocaleString('en') })}
      {games < plannedGames ? m.balance_refining() : ''}
    </p>
    <BandVerdict {ruleset} balance={balance.current} />
    <WinRates
      players="bots"
      rows={botRows(ruleset, balance.current, comparable)}
      baseline={comparable && baseline}
    />
    <div class="pair">
      <DeathsByRound rows={deaths} rounds={ruleset.settings.rounds} />
      <DeathsByCause rows={deaths} />
    </div>
  {:else if balance.current === null}
    <p>{plannedGames > 0 ? m.balance_simulating() : m.balance_off()}</p>
  {:else}
    <p>{m.common_loading()}</p>
  {/if}
</section>

<section aria-labelledby="{id}-people">
  <h2 id="{id}-people"><Users aria-hidden="true" />{m.balance_people()}</h2>
  {#if results.problem}
    <LoadFailure />
  {:else if results.current}
    <p>{m.balance_people_note({ games: results.current.games.toLocaleString('en') })}</p>
    <WinRates players="people" rows={peopleRows(ruleset, results.current)} />
  {:else}
    <p>{results.current === null ? m.balance_people_none() : m.common_loading()}</p>
  {/if}
</section>

<style>
  section,
  .pair {
    display: grid;
    gap: var(--space-3);
  }
  .pair {
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 26rem), 1fr));
  }
  h2 {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    margin-top: var(--space-3);
    font-size: var(--text-lg);
  }
  p {
    color: var(--ink-soft);
  }
</style>

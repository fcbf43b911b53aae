<!-- @component Whether a ruleset's figures lie in the target band, and the figures of the table as a whole. -->
<script lang="ts">
  import type { BalanceDoc } from '@food-chain/rules-engine/documents';
  import type { Ruleset } from '@food-chain/rules-engine/food-chain';
  import { BAND, missesOf } from '@food-chain/rules-engine/food-chain/design';
  import Check from '~icons/lucide/circle-check';
  import Warning from '~icons/lucide/triangle-alert';
  import { m } from '#lib/paraglide/messages.js';
  import { localized } from '#lib/ui/language.svelte.ts';
  import { points } from './figures.ts';

  const {
    ruleset,
    balance,
  }: { ruleset: Ruleset; balance: Omit<BalanceDoc, 'version' | 'engine' | 'seed' | 'simulated'> } = $props();
  const { aloneShare, gamesWithAKill, deathsByRound } = $derived(balance);
  const misses = $derived(
    missesOf(balance).map(({ animal, share }) => {
      const role = ruleset.roles.find(({ id }) => id === animal);
      return `${role ? localized(role.name) : (animal ?? m.balance_alone())} ${points(share, 1)}%`;
    }),
  );
</script>

<p class={{ good: misses.length === 0 }}>
  {#if misses.length === 0}
    <Check aria-hidden="true" />{m.balance_in_band()}
  {:else}
    <Warning aria-hidden="true" />{m.balance_out_of_band({ misses: misses.join(', ') })}
  {/if}
</p>
{#if aloneShare !== undefined && gamesWithAKill !== undefined && deathsByRound}
  <dl>
    <div>
      <dt>{m.balance_alone()}</dt>
      <dd>
        {points(aloneShare, 1)}% <small>{m.balance_alone_target({ most: points(BAND.mostAlone) })}</small>
      </dd>
    </div>
    <div>
      <dt>{m.balance_with_kill()}</dt>
      <dd>{points(gamesWithAKill, 1)}%</dd>
    </div>
    <div>
      <dt>{m.balance_deaths_by_round()}</dt>
      <dd>{deathsByRound.map((mean) => mean.toFixed(1)).join(' · ')}</dd>
    </div>
  </dl>
{/if}

<style>
  p {
    display: grid;
    grid-template-columns: auto 1fr;
    align-items: center;
    gap: var(--space-2);
    color: var(--accent);
    font-weight: 650;
  }
  .good {
    color: var(--good);
  }
  dl {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2) var(--space-6);
    margin: 0;
  }
  dt,
  small {
    color: var(--ink-soft);
    font-size: var(--text-xs);
    font-weight: 450;
  }
  dd {
    margin: 0;
    font-weight: 650;
    font-variant-numeric: tabular-nums;
  }
</style>

<!-- @component Win rates against the band, in an order that stays put while they are refined. -->
<script lang="ts">
  import type { Ruleset } from '@food-chain/rules-engine/food-chain';
  import type { Balance } from '@food-chain/rules-engine/food-chain/bots';
  import BandVerdict from '#lib/food-chain/balance/BandVerdict.svelte';
  import { botRows } from '#lib/food-chain/balance/rows.ts';
  import WinRates from '#lib/food-chain/balance/WinRates.svelte';
  import { byRank } from '#lib/food-chain/table/pieces/by-rank.ts';

  interface Props {
    ruleset: Ruleset;
    balance: Balance;
    /** The figures to compare with, and their ruleset's hash. */
    before?: { readonly hash: string; readonly balance: Pick<Balance, 'games' | 'winRate'> } | null;
  }

  const { ruleset, balance, before }: Props = $props();

  const order = $derived(byRank(ruleset.roles));
  const rows = $derived(
    botRows(ruleset, balance, before?.balance).sort((a, b) => order.indexOf(a.role) - order.indexOf(b.role)),
  );
</script>

<WinRates players="bots" {rows} baseline={before?.hash} />
<BandVerdict {ruleset} {balance} />

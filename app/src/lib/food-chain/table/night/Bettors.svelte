<!-- @component How the bets of the dead came out: the best bettor, and the reader's own. -->
<script lang="ts">
  import Gem from '~icons/lucide/gem';
  import { bestBettors, type PublicView, type Seat } from '@food-chain/rules-engine/food-chain';
  import { m } from '#lib/paraglide/messages.js';
  import { nicknameAt } from '../words/events.ts';

  const { view, names, me }: { view: PublicView; names: readonly (string | null)[] | null; me?: Seat } =
    $props();
  const payouts = $derived(view.payouts ?? []);
  const best = $derived(bestBettors(payouts));
  const own = $derived(payouts.find(({ seat }) => seat === me));
  const nameAt = (seat: Seat): string => names?.[seat - 1] ?? nicknameAt(view, seat);
  const signed = (garnets: number): string => (garnets > 0 ? `+${garnets}` : String(garnets));
</script>

{#if payouts.some(({ bets }) => bets.length > 0)}
  <section aria-label={m.night_bets()}>
    <p>
      <Gem aria-hidden="true" />
      {#if best[0]}
        {m.night_best_bettor({
          names: best.map(({ seat }) => nameAt(seat)).join(', '),
          garnets: signed(best[0].fromBets),
        })}
      {:else}
        {m.night_no_bet_won()}
      {/if}
    </p>
    {#if own && own.bets.length > 0}
      {const bets = $derived(
        own.bets.map(({ target, isRight }) =>
          (isRight ? m.night_bet_right : m.night_bet_wrong)({ name: nameAt(target) }),
        ),
      )}
      <small>{m.night_own_bets({ bets: bets.join(', '), garnets: signed(own.fromBets) })}</small>
    {/if}
  </section>
{/if}

<style>
  section {
    justify-self: center;
    padding: var(--space-1) var(--space-3);
    border-radius: var(--radius);
    background: rgb(7 12 15 / 0.8);
    text-align: center;
  }
  p {
    color: var(--garnet);
    font-size: var(--text-sm);
    font-weight: 700;
    overflow-wrap: anywhere;
  }
  p :global(svg) {
    vertical-align: -0.2em;
  }
  small {
    display: block;
    color: var(--ink-soft);
    font-size: var(--text-xs);
  }
</style>

<!-- @component Suggests an account once after a first win, and once after a few games. It covers nothing. -->
<script lang="ts">
  import type { PlayerDoc } from '@food-chain/rules-engine/documents';
  import { m } from '#lib/paraglide/messages.js';
  import Button from '#lib/ui/Button.svelte';
  import { describeLostSession } from './news.ts';
  import { accountNews, dismissedOffers, keptAccount } from './remembered.ts';

  const { record }: { record: PlayerDoc['record'] } = $props();

  const A_FEW_GAMES = 3;

  const games = $derived(Object.values(record).reduce((sum, tally) => sum + tally.games, 0));
  const earned = $derived([
    ...(Object.values(record).some(({ wins }) => wins > 0) ? ['win'] : []),
    ...(games >= A_FEW_GAMES ? ['games'] : []),
  ]);
  const offer = $derived(earned.find((occasion) => !dismissedOffers.current.split(' ').includes(occasion)));
  const wasSignedOut = $derived(accountNews.current === 'lost');

  function dismiss(): void {
    if (wasSignedOut) accountNews.current = '';
    else dismissedOffers.current = earned.join(' ');
  }
</script>

{#if wasSignedOut || (offer && !keptAccount.current)}
  <div role="note">
    <p>
      {#if wasSignedOut}{describeLostSession()}
      {:else if offer === 'win'}{m.account_offer_win()}
      {:else}{m.account_offer_games({ count: games })}{/if}
    </p>
    <Button href="/account">{wasSignedOut ? m.account_offer_sign_in() : m.account_offer_keep()}</Button>
    <Button variant="quiet" onclick={dismiss}>{m.account_offer_dismiss()}</Button>
  </div>
{/if}

<style>
  div {
    display: grid;
    grid-template-columns: 1fr auto;
    gap: var(--space-2);
    padding: var(--space-3);
    border: 1px solid var(--line);
    border-radius: var(--radius-lg);
    background: var(--surface);
    font-size: var(--text-sm);
    text-align: start;
  }
  p {
    grid-column: 1 / -1;
  }
</style>

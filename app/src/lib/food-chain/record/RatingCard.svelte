<script lang="ts">
  import type { Snippet } from 'svelte';
  import {
    FEWEST_PEOPLE,
    pointsOf,
    REMEMBERED_DAYS,
    type Rating,
  } from '@food-chain/rules-engine/food-chain/record';
  import { m } from '#lib/paraglide/messages.js';

  /** `children` is the way on, beside the rating. */
  const { rating, children }: { rating: Rating; children: Snippet } = $props();
</script>

<section aria-label={m.record_rating()}>
  <div>
    {#if rating.games > 0}
      <p>{m.record_rating()} <strong>{pointsOf(rating)}</strong></p>
      <small>{m.record_rating_games({ count: rating.games })}</small>
    {:else}
      <p>{m.record_rating_none({ count: FEWEST_PEOPLE })}</p>
    {/if}
  </div>
  {@render children()}
  <details>
    <summary>{m.record_rating_how()}</summary>
    <p>{m.record_rating_how_deal()}</p>
    <p>{m.record_rating_how_counts({ count: FEWEST_PEOPLE })}</p>
    <p>{m.record_rating_how_regulars({ days: REMEMBERED_DAYS })}</p>
  </details>
</section>

<style>
  section {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 var(--space-3);
    padding: var(--space-3) var(--space-4) 0;
    border: 1px solid rgb(255 255 255 / 0.1);
    border-radius: var(--radius-lg);
    background: rgb(9 15 18 / 0.88);
    font-size: var(--text-sm);
  }
  div {
    flex: 1 1 8rem;
  }
  strong {
    color: var(--accent);
    font-size: var(--text-xl);
    font-weight: 900;
    line-height: 1.2;
  }
  small,
  details {
    color: var(--ink-soft);
  }
  details {
    width: 100%;
  }
  summary {
    align-content: center;
    min-height: var(--touch);
    cursor: pointer;
  }
  details p {
    margin-bottom: var(--space-3);
  }
</style>

<!-- @component What one game did to the rating, and the feats that it earned. -->
<script lang="ts">
  import { scoredIn, type Played } from '@food-chain/rules-engine/food-chain/record';
  import Medal from '~icons/lucide/medal';
  import { m } from '#lib/paraglide/messages.js';
  import { describeFeat } from './feat-words.ts';
  import { describeRating } from './rating-words.ts';

  const { game }: { game: Played } = $props();
  const scored = $derived(scoredIn(game));
  const earned = $derived(game.feats.filter((feat) => feat.earned));
</script>

{#if game.rating || earned.length > 0}
  <span class="rewards">
    {#if game.rating}
      <span
        class={{ up: scored && game.won, down: scored && !game.won }}
        title={scored && m.record_rating_base({ percent: Math.round(100 * scored.baseRate) })}
      >
        {describeRating(game.rating)}
      </span>
    {/if}
    {#each earned as feat (feat.kind)}
      {const { title, how } = $derived(describeFeat(feat))}
      <span class="feat" title={how}><Medal role="img" aria-label={m.record_feats()} />{title}</span>
    {/each}
  </span>
{/if}

<style>
  .rewards {
    display: flex;
    flex-wrap: wrap;
    justify-content: var(--rewards-align, start);
    gap: var(--space-1);
    font-size: var(--text-xs);
  }
  .rewards > span {
    display: inline-flex;
    align-items: center;
    gap: 0.25em;
    padding: 0 0.6em;
    border: 1px solid color-mix(in srgb, currentColor 40%, transparent);
    border-radius: 1em;
    background: var(--ground);
    color: var(--ink-soft);
  }
  .rewards > .up {
    color: var(--good);
  }
  .rewards > .down {
    color: var(--danger);
  }
  .rewards > .feat {
    color: var(--accent);
  }
</style>

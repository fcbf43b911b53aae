<!-- @component One line on why a player won or lost, above whatever the game earned them. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { View } from '@food-chain/rules-engine/food-chain';
  import { describeWhy } from './why.ts';

  const { view, rewards }: { view: View; rewards?: Snippet } = $props();
</script>

{#if view.results}
  <div>
    <p>{describeWhy(view, view.results, view.me.seat)}</p>
    {@render rewards?.()}
  </div>
{/if}

<style>
  div {
    --rewards-align: center;

    display: grid;
    gap: 2px;
    font-size: var(--text-sm);
    line-height: 1.3;
    text-align: center;
  }
  p {
    text-shadow: 0 1px 4px #000;
  }
  @container table (min-width: 48rem) and (min-height: 32rem) {
    div {
      gap: var(--space-2);
      font-size: var(--text-lg);
    }
  }
</style>

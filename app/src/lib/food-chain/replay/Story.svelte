<!-- @component A round so far, with the latest step first, where a phone shows it beside the map. -->
<script lang="ts">
  import type { Replay } from '@food-chain/rules-engine/food-chain';
  import type { Step } from './steps.ts';
  import { describeBeat } from './words.ts';

  const { replay, steps }: { replay: Replay; steps: readonly Step[] } = $props();
</script>

<ol aria-live="polite" reversed>
  {#each steps.toReversed() as step (step)}
    {const { what, why } = $derived(describeBeat(replay, step.beat))}
    <li>
      {what}{#if why}<small>{why}</small>{/if}
    </li>
  {/each}
</ol>

<style>
  ol {
    display: grid;
    gap: var(--space-2);
    margin: 0;
    padding: 0;
    list-style: none;
    font-size: var(--text-sm);
  }
  li {
    padding-inline-start: var(--space-3);
    border-inline-start: 3px solid var(--line);
    color: var(--ink-soft);
  }
  li:first-child {
    border-color: var(--accent);
    color: var(--ink);
    font-weight: 650;
  }
  small {
    display: block;
    color: var(--ink-soft);
    font-size: var(--text-xs);
    font-weight: 450;
  }
</style>

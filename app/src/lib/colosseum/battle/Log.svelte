<!-- @component The battle so far, newest turn first. -->
<script lang="ts">
  import type { BattleEvent, Side } from '@food-chain/rules-engine/colosseum';
  import { logLine } from '../wording.ts';

  const { log, names }: { log: readonly BattleEvent[]; names: Record<Side, string> } = $props();

  const turns = $derived.by(() => {
    const starts = log.flatMap((event, index) => (event.type === 'turn' ? index : []));
    return starts.map((from, turn) => log.slice(from, starts[turn + 1])).reverse();
  });
</script>

<ol>
  {#each turns.flat() as event, index (index)}
    <li class={event.type === 'turn' ? 'turn' : event.side}>{logLine(event, names)}</li>
  {/each}
</ol>

<style>
  li {
    font-size: var(--text-sm);
  }
  .turn {
    border-bottom: 1px solid var(--line);
    color: var(--accent);
    font-weight: 700;
  }
  .turn:not(:first-child) {
    margin-top: var(--space-3);
  }
  .enemy {
    color: #f0b09a;
  }
</style>

<!-- @component How the hero would change. Arrows, as well as colours, tell gains from losses. -->
<script lang="ts">
  import { STATS, type Comparison } from '@food-chain/rules-engine/colosseum';
  import { m } from '#lib/paraglide/messages.js';
  import { STAT_NAMES, STATUS_NAMES, statValue } from '../wording.ts';

  const { label, comparison }: { label: string; comparison: Comparison } = $props();

  const changes = $derived(
    [
      ...STATS.flatMap((stat) => {
        const change = comparison.stats[stat];
        return change
          ? { up: change > 0, text: `${STAT_NAMES[stat]()} ${statValue(stat, change, true)}` }
          : [];
      }),
      ...comparison.gained.map((status) => ({ up: true, text: `+${STATUS_NAMES[status]()}` })),
      ...comparison.lost.map((status) => ({ up: false, text: `−${STATUS_NAMES[status]()}` })),
    ].toSorted((a, b) => Number(b.up) - Number(a.up)),
  );
</script>

<span class="changes">
  <span>{label}</span>
  {#each changes as { up, text } (text)}
    <b class={up ? 'up' : 'down'}><small aria-hidden="true">{up ? '▲' : '▼'}</small>{text}</b>
  {:else}
    <span>{m.colosseum_no_change()}</span>
  {/each}
</span>

<style>
  .changes {
    display: flex;
    flex-wrap: wrap;
    column-gap: var(--space-2);
    color: var(--ink-soft);
    font-size: 0.8125rem;
  }
  small {
    margin-right: 0.125rem;
    font-size: 0.625rem;
  }
  .up {
    color: var(--good);
  }
  .down {
    color: var(--danger);
  }
</style>

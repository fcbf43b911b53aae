<!-- @component A number that the Director holds, with the change that is being previewed. -->
<script lang="ts">
  import type { Stat } from '@food-chain/rules-engine/project-ss';
  import { signed, STAT_LOOKS, toneOf } from './stats.ts';

  interface Props {
    stat: Stat;
    value: number;
    change?: number;
    /** Shows the icon without the name. */
    compact?: boolean;
    struck?: boolean;
  }

  const { stat, value, change = 0, compact = false, struck = false }: Props = $props();
  const look = $derived(STAT_LOOKS[stat]);
</script>

<span class={['counter', { struck }]} title={look.name()}>
  <look.icon aria-hidden="true" />
  <span class={compact ? 'visually-hidden' : 'name'}>{look.name()}</span>
  {#key value}<b class={['value', { bad: value < 0 }]}>{value < 0 ? signed(value) : value}</b>{/key}
  {#if change}<b class={['change', toneOf(stat, change)]}>{signed(change)}</b>{/if}
</span>

<style>
  .counter {
    position: relative;
    display: inline-flex;
    align-items: center;
    gap: 0.2em;
    color: var(--ink-soft);
    font-size: var(--text-xs);
    white-space: nowrap;
  }
  .value {
    font-size: var(--text-md);
    font-variant-numeric: tabular-nums;
    animation: land 350ms var(--ease);
  }
  .value:not(.bad) {
    color: var(--ink);
  }
  .struck {
    color: var(--danger);
    text-decoration: line-through 2px;
  }
  .change {
    position: absolute;
    z-index: 3;
    top: 85%;
    right: -0.3em;
    padding-inline: 0.3em;
    border-radius: 3px;
    background: var(--ground);
    box-shadow: 0 0 0 1px;
    font-size: var(--text-sm);
    line-height: 1.2;
  }
  @keyframes land {
    from {
      scale: 1.6;
    }
  }
</style>

<!-- @component A gauge from 0 to 100, with the change that is being previewed. -->
<script lang="ts">
  import type { Stat } from '@food-chain/rules-engine/project-ss';
  import { signed, STAT_LOOKS, toneOf } from './stats.ts';

  interface Props {
    stat: Stat;
    value: number;
    change?: number;
    caption?: string;
  }

  const { stat, value, change = 0, caption }: Props = $props();
  const look = $derived(STAT_LOOKS[stat]);
  const next = $derived(value + change);
  const alarming = $derived((look.more === 'bad' ? next : 100 - next) >= 75);
</script>

<div
  class={['meter', { alarming }]}
  role="meter"
  aria-label={look.name()}
  aria-valuenow={value}
  aria-valuetext={caption ? `${value}%, ${caption}` : `${value}%`}
>
  <span class="name"><look.icon />{look.name()}</span>
  <span class="figures">
    <b>{value}</b>
    {#if change}<b class={toneOf(stat, change)}>{signed(change)}</b>{:else}<small>{caption}</small>{/if}
  </span>
  <span class="bar">
    <i class="level" style:width="{value}%"></i>
    {#if change}
      <i
        class={['change', toneOf(stat, change)]}
        style:left="{Math.min(value, next)}%"
        style:width="{Math.abs(change)}%"
      ></i>
    {/if}
  </span>
</div>

<style>
  .meter {
    display: grid;
    min-width: 0;
    line-height: 1.25;
  }
  .name {
    display: flex;
    align-items: center;
    gap: 0.2em;
    color: var(--ink-soft);
    font-size: var(--text-xs);
    white-space: nowrap;
  }
  .figures {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
  }
  small {
    color: var(--ink-soft);
    font-size: 0.6875rem;
  }
  .bar {
    position: relative;
    height: 7px;
    background: rgb(0 0 0 / 0.5);
    box-shadow: 0 0 0 1px var(--line);
  }
  .bar::after,
  i {
    position: absolute;
    inset: 0 auto 0 0;
  }
  .bar::after {
    content: '';
    width: 100%;
    background: linear-gradient(90deg, transparent calc(100% - 1px), var(--ground) 0) 0 / 25% 100%;
  }
  .level {
    background: var(--accent);
    transition: width 450ms var(--ease);
  }
  .alarming .level {
    background: #f0523c;
  }
  .alarming .name {
    color: var(--danger);
    font-weight: 700;
  }
  .change {
    background: repeating-linear-gradient(120deg, currentColor 0 3px, var(--ground) 0 4.5px);
  }
</style>

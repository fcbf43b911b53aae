<script lang="ts">
  import { BAND, intervalOf } from '@food-chain/rules-engine/food-chain/design';
  import { m } from '#lib/paraglide/messages.js';
  import Axis from './Axis.svelte';
  import Chart from './Chart.svelte';
  import { points, signedPoints } from './figures.ts';
  import RoleCell from './RoleCell.svelte';
  import type { WinRow } from './rows.ts';

  interface Props {
    rows: readonly WinRow[];
    players: 'bots' | 'people';
    /** The hash of the ruleset that the rows are compared with. */
    baseline?: string | null;
  }

  const { rows, players, baseline }: Props = $props();
</script>

<Chart
  title={m.balance_win_rate()}
  note={baseline ? m.balance_change_note({ hash: baseline.slice(0, 8) }) : undefined}
>
  {#snippet legend()}
    <li><span class="interval key"></span>{m.balance_interval()}</li>
    <li>
      <span class="band key"></span>{m.balance_band({ low: points(BAND.low), high: points(BAND.high) })}
    </li>
    {#if baseline}<li><span class="earlier key"></span>{m.balance_before()}</li>{/if}
  {/snippet}
  <thead>
    <tr>
      <th scope="col">{m.balance_animal()}</th>
      <Axis label={m.balance_interval()} />
      <th scope="col" class="figure">{m.balance_win_rate()}</th>
      {#if baseline}<th scope="col" class="figure">{m.balance_change()}</th>{/if}
      {#if players === 'people'}<th scope="col" class="figure">{m.balance_games()}</th>{/if}
    </tr>
  </thead>
  <tbody>
    {#each rows as { role, rate, earlier } (role.id)}
      {const { low, high } = $derived(intervalOf(rate))}
      {const range = $derived(`${points(low, 1)}–${points(high, 1)}%`)}
      <tr>
        <RoleCell {role} />
        <td>
          <div class="track" role="img" aria-label={range} title={range}>
            <span class={['bar', players]} style:width="{100 * rate.share}%"></span>
            <span class="band" style:left="{100 * BAND.low}%" style:width="{100 * (BAND.high - BAND.low)}%"
            ></span>
            {#if earlier}<span class="earlier" style:left="{100 * earlier.share}%"></span>{/if}
            <span class="interval" style:left="{100 * low}%" style:width="{100 * (high - low)}%"></span>
          </div>
        </td>
        <td class="figure">
          <strong>{points(rate.share, 1)}%</strong>
          <small aria-hidden="true">{points(low)}–{points(high)}</small>
        </td>
        {#if earlier?.isClear}
          <td class={['figure', earlier.difference > 0 ? 'up' : 'down']}>
            <span class="arrow" role="img" aria-label={m.balance_clear()}>
              {earlier.difference > 0 ? '▲' : '▼'}
            </span>{signedPoints(earlier.difference)}
          </td>
        {:else if baseline}
          <td class="figure soft">{earlier ? signedPoints(earlier.difference) : m.balance_new()}</td>
        {/if}
        {#if players === 'people'}<td class="figure soft">{rate.games}</td>{/if}
      </tr>
    {/each}
  </tbody>
</Chart>

<style>
  .track {
    position: relative;
    height: 1.125rem;
    border-radius: 0.2rem;
    background: var(--ground);
  }
  .track > * {
    position: absolute;
    transition: 400ms var(--ease);
    transition-property: left, width;
  }
  .bar {
    height: 100%;
    border-radius: inherit;
    background: color-mix(in srgb, var(--accent) 62%, var(--ground));
  }
  .people {
    background: color-mix(in srgb, var(--river) 62%, var(--ground));
  }
  /* It reaches the rows above and below, so that it reads as one column. */
  .band {
    inset-block: -0.5625rem;
    border-inline: 1px dashed var(--good);
    background: color-mix(in srgb, var(--good) 11%, transparent);
  }
  .band.key {
    width: 1.25rem;
    height: 0.9rem;
  }
  .interval {
    top: 25%;
    height: 50%;
    border-inline: 1.5px solid var(--ink);
    background: linear-gradient(var(--ink) 0 0) center / 100% 1.5px no-repeat;
  }
  .earlier {
    top: -0.4rem;
    border: 0.25rem solid transparent;
    border-top: 0.35rem solid var(--ink-soft);
    border-bottom: 0;
    translate: -50%;
  }
  .interval.key {
    width: 1.25rem;
    height: 0.55rem;
  }
  .earlier.key {
    translate: none;
  }
  .figure {
    width: clamp(3.4rem, 9vw, 4.5rem);
    line-height: 1.1;
    text-align: end;
    white-space: nowrap;
  }
  small {
    display: block;
    font-size: 0.6875rem;
  }
  small,
  .soft {
    color: var(--ink-soft);
  }
  .arrow {
    font-size: 0.5625rem;
    vertical-align: 0.15em;
  }
  .up {
    color: var(--good);
  }
  .down {
    color: var(--danger);
  }
</style>

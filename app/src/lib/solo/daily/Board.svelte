<!-- @component A day's board. It asks the server as soon as it is shown. -->
<script lang="ts">
  import type { CallResult, DailyBoard, Placing } from '@food-chain/rules-engine/calls';
  import { untrack } from 'svelte';
  import Crown from '~icons/lucide/crown';
  import { m } from '#lib/paraglide/messages.js';
  import LeaderName from '#lib/safety/LeaderName.svelte';
  import { CALL_PROBLEMS } from '#lib/shell/call-problems.ts';
  import Button from '#lib/ui/Button.svelte';
  import Choice from '#lib/ui/Choice.svelte';
  import type { DailyRuns } from './daily-runs.svelte.ts';
  import { wordPoints } from './wording.ts';

  const { daily, ontoday }: { daily: DailyRuns; ontoday?: (board: DailyBoard) => void } = $props();

  let day: 'today' | 'yesterday' = $state('today');
  let answer: Promise<CallResult<DailyBoard>> = $state.raw(untrack(() => ask('today')));

  async function ask(wanted: typeof day): typeof answer {
    const board = await daily.board(wanted === 'today' ? 0 : 1);
    if (board.ok && wanted === 'today') ontoday?.(board.value);
    return board;
  }

  function show(wanted: typeof day): void {
    day = wanted;
    answer = ask(wanted);
  }
</script>

{#snippet row({ rank, points, won }: Placing, name: string | null, isMine: boolean, id?: string)}
  <tr class={{ mine: isMine }}>
    <td>{rank}</td>
    <th scope="row">
      {#if name && id && !isMine}<LeaderName row={id} {name} />{:else}
        <bdi class={{ unnamed: !name && !isMine }}>
          {name ?? (isMine ? m.daily_you() : m.daily_unnamed())}
        </bdi>{/if}
      {#if isMine && name}<small>{m.daily_you()}</small>{/if}
    </th>
    <td>
      {#if won}<Crown role="img" aria-label={m.daily_won()} />{/if}
      {wordPoints(points)}
    </td>
  </tr>
{/snippet}

<Choice
  legend={m.daily_board()}
  options={[
    { value: 'today', label: m.daily_today() },
    { value: 'yesterday', label: m.daily_yesterday() },
  ]}
  value={day}
  onchange={show}
/>
<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<div class="answer" role="group" aria-label={m.daily_board()} tabindex="0">
  {#await answer}
    <p role="status">{m.daily_loading()}</p>
  {:then board}
    {#if !board.ok}
      <p role="status">{CALL_PROBLEMS[board.error]()}</p>
      <Button onclick={() => show(day)}>{m.daily_retry()}</Button>
    {:else if board.value.finishers === 0}
      <p role="status">{m.daily_empty()}</p>
    {:else}
      {const { best, mine, finishers } = $derived(board.value)}
      <table>
        <caption>{m.daily_finishers({ count: finishers })}</caption>
        <thead>
          <tr>
            <th scope="col">{m.daily_rank()}</th>
            <th scope="col">{m.daily_player()}</th>
            <th scope="col">{m.daily_points()}</th>
          </tr>
        </thead>
        <tbody>
          {#each best as entry (entry)}{@render row(entry, entry.name, entry.isMine, entry.row)}{/each}
          {#if mine?.placing && !best.some(({ isMine }) => isMine)}{@render row(
              mine.placing,
              null,
              true,
            )}{/if}
        </tbody>
      </table>
      {#if mine?.placing && best.some(({ isMine, name }) => isMine && !name)}
        <Button variant="quiet" href="/account">{m.daily_choose_name()}</Button>
      {/if}
    {/if}
  {/await}
</div>

<style>
  /* A sheet grows upwards, so a fixed height keeps its buttons still when the board arrives. */
  .answer {
    display: grid;
    align-content: start;
    gap: var(--space-2);
    height: min(19rem, 40dvh);
    overflow-y: auto;
  }
  p,
  caption,
  thead,
  .unnamed {
    color: var(--ink-soft);
    font-size: var(--text-sm);
  }
  p {
    padding-block: var(--space-4);
    text-align: center;
  }
  table {
    width: 100%;
    border-collapse: collapse;
    font-variant-numeric: tabular-nums;
  }
  caption {
    caption-side: bottom;
    padding-top: var(--space-2);
  }
  th,
  td {
    padding: var(--space-2);
    border-bottom: 1px solid var(--line);
    font-weight: 450;
    text-align: start;
    white-space: nowrap;
  }
  th:nth-child(2) {
    width: 100%;
    overflow: hidden;
    overflow-wrap: anywhere;
    white-space: normal;
  }
  tr > :last-child {
    text-align: end;
  }
  td :global(svg) {
    display: inline;
    color: var(--accent);
    vertical-align: -0.15em;
  }
  .mine > * {
    background: color-mix(in srgb, var(--accent) 14%, transparent);
    font-weight: 700;
  }
  small {
    margin-inline-start: var(--space-1);
    color: var(--accent);
  }
</style>

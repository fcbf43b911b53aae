<script lang="ts">
  import { fingerprintOf, LEADERBOARD_ROWS } from '@food-chain/rules-engine/documents';
  import Awaiting from '#lib/food-chain/lobby/Awaiting.svelte';
  import { lobby } from '#lib/food-chain/lobby/lobby.svelte.ts';
  import { watched } from '#lib/food-chain/lobby/watched.svelte.ts';
  import { watchedCareer } from '#lib/food-chain/record/career.svelte.ts';
  import RatingCard from '#lib/food-chain/record/RatingCard.svelte';
  import You from '#lib/food-chain/record/You.svelte';
  import { m } from '#lib/paraglide/messages.js';
  import LeaderName from '#lib/safety/LeaderName.svelte';
  import SidePage from '#lib/shell/SidePage.svelte';
  import Button from '#lib/ui/Button.svelte';

  void lobby.start();
  const leaders = watched((link) => link.leaders());
  const career = watchedCareer();
  const ownRow = $derived(lobby.link && fingerprintOf(lobby.link.uid, 'leaderboard'));
</script>

<SidePage title={m.record_leaderboard()}>
  {#if !leaders.current || !career.current}
    <Awaiting />
  {:else}
    {const rows = $derived(leaders.current)}
    <div class="board">
      <RatingCard rating={career.current.rating}>
        <Button href="/history">{m.learn_history()}</Button>
      </RatingCard>
      {#if rows.length === 0}
        <p>{m.record_leaderboard_empty()}</p>
      {:else}
        <table>
          <thead>
            <tr>
              <th scope="col">{m.record_leaderboard_rank()}</th>
              <th scope="col" class="name">{m.record_leaderboard_name()}</th>
              <th scope="col">{m.record_leaderboard_games()}</th>
              <th scope="col">{m.record_rating()}</th>
            </tr>
          </thead>
          <tbody>
            {#each rows as { id, name, points, games } (id)}
              {const rank = $derived(rows.findIndex((row) => row.points === points) + 1)}
              <tr class={{ mine: id === ownRow, podium: rank <= 3 }}>
                <td class="rank">{rank}</td>
                <th scope="row" class="name">
                  {#if id === ownRow}<bdi>{name}</bdi> <You />{:else}<LeaderName row={id} {name} />{/if}
                </th>
                <td>{games}</td>
                <td><b>{points}</b></td>
              </tr>
            {/each}
          </tbody>
        </table>
      {/if}
      <p class="note">{m.record_leaderboard_who({ count: LEADERBOARD_ROWS })} {m.safety_tap_to_report()}</p>
      <Button href="/account">{m.record_leaderboard_choose_name()}</Button>
    </div>
  {/if}
</SidePage>

<style>
  .board {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-3);
    width: min(100%, 36rem);
    margin-inline: auto;
  }
  p {
    text-align: center;
  }
  table {
    overflow: hidden;
    border-radius: var(--radius-lg);
    border-collapse: collapse;
    background: rgb(9 15 18 / 0.88);
    font-variant-numeric: tabular-nums;
  }
  th,
  td {
    padding: var(--space-2) var(--space-3);
    text-align: end;
    white-space: nowrap;
  }
  tbody tr {
    border-top: 1px solid var(--surface-raised);
  }
  thead,
  .note {
    color: var(--ink-soft);
    font-size: var(--text-xs);
  }
  .name {
    width: 100%;
    padding-inline: 0;
    text-align: start;
    white-space: normal;
    overflow-wrap: anywhere;
  }
  .podium .rank,
  .podium b {
    color: var(--accent);
    font-weight: 900;
  }
  .mine {
    background: #2b2411;
  }
</style>

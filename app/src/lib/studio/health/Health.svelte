<script lang="ts">
  import { onMount } from 'svelte';
  import Fine from '~icons/lucide/circle-check';
  import Warning from '~icons/lucide/triangle-alert';
  import { READ_HEALTH, type CallResult } from '@food-chain/rules-engine/calls';
  import { daysAfter } from '@food-chain/rules-engine/documents';
  import type { Health, Trouble } from '@food-chain/rules-engine/operations';
  import { m } from '#lib/paraglide/messages.js';
  import Button from '#lib/ui/Button.svelte';
  import { language } from '#lib/ui/language.svelte.ts';
  import Panel from '#lib/ui/Panel.svelte';
  import Failure from '../Failure.svelte';
  import { refreshOften } from '../refresh-often.ts';
  import type { TabProps } from '../tabs.ts';
  import When from '../When.svelte';

  const { server }: TabProps = $props();

  const TROUBLES: Record<Trouble, () => string> = {
    'sweep-late': m.health_sweep_late,
    'sweep-failed': m.health_sweep_failed,
    'games-overdue': m.health_games_overdue,
    'commands-slow': m.health_commands_slow,
  };

  let found: CallResult<Health> | undefined = $state.raw();

  async function read(): Promise<void> {
    found = await server(READ_HEALTH, null);
  }

  function dateOf(day: number): string {
    const options = { month: 'short', day: 'numeric', timeZone: 'UTC' } as const;
    return new Date(daysAfter(0, day)).toLocaleDateString(language.current, options);
  }

  onMount(() => refreshOften(read));
</script>

{#if !found}
  <p role="status">{m.common_loading()}</p>
{:else if !found.ok}
  <Failure problem={found.error} onretry={read} />
{:else}
  {const { at, troubles, games, queue, sweep, delay, days } = $derived(found.value)}
  <section>
    <header>
      <div role="status">
        {#each troubles as trouble (trouble)}
          <p><Warning color="var(--danger)" aria-hidden="true" />{TROUBLES[trouble]()}</p>
        {:else}
          <p><Fine color="var(--good)" aria-hidden="true" />{m.health_fine()}</p>
        {/each}
      </div>
      <Button variant="quiet" onclick={read}>{m.health_refresh()} <small><When {at} /></small></Button>
    </header>
    <dl>
      <div>
        <dt>{m.health_games()}</dt>
        <dd>
          <b>{games?.running ?? '–'}</b>{#if games}{m.health_overdue({ count: games.overdue })}{/if}
        </dd>
      </div>
      <div>
        <dt>{m.health_queue()}</dt>
        <dd><b>{queue.waiting}</b>{m.health_with_bots({ count: queue.withBots })}</dd>
      </div>
      <div>
        <dt>{m.health_delay()}</dt>
        <dd>
          <b>{delay ? `≤ ${delay.medianMs} ms` : '–'}</b>
          {delay ? m.health_p95({ ms: delay.p95Ms, count: delay.commands }) : m.health_no_commands()}
        </dd>
      </div>
      <div>
        <dt>{m.health_sweep()}</dt>
        <dd>
          <b>
            {sweep ? new Date(sweep.at).toLocaleTimeString(language.current, { timeStyle: 'short' }) : '–'}
          </b>
          {#if sweep?.lastFailure}
            {m.health_last_failure({ steps: sweep.lastFailure.steps.join(', ') })} · <When
              at={sweep.lastFailure.at}
            />
          {:else}
            {m.health_no_failure()}
          {/if}
        </dd>
      </div>
    </dl>
    <Panel title={m.health_days()}>
      <table>
        <thead>
          <tr>
            {#each [m.health_day, m.health_day_games, m.health_people, m.health_day_delay, m.health_cost] as heading (heading)}
              <th scope="col">{heading()}</th>
            {/each}
          </tr>
        </thead>
        <tbody>
          {#each days as day (day.day)}
            <tr>
              <th scope="row">{dateOf(day.day)}</th>
              <td>{day.games}</td>
              <td>{day.people}</td>
              <td>{day.delay ? `${day.delay.p95Ms} ms` : '–'}</td>
              <td>${day.dollars.toFixed(2)}</td>
            </tr>
          {/each}
        </tbody>
      </table>
      <small>{m.health_days_hint()}</small>
    </Panel>
  </section>
{/if}

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-3);
    max-width: 64rem;
  }
  header {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
  }
  header p {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    font-weight: 650;
  }
  dl {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(9.5rem, 1fr));
    gap: var(--space-2);
    margin: 0;
  }
  dl > div {
    padding: var(--space-3);
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--surface);
  }
  dt,
  dd,
  small,
  thead {
    margin: 0;
    color: var(--ink-soft);
    font-size: var(--text-xs);
  }
  dd b {
    display: block;
    color: var(--ink);
    font-size: var(--text-xl);
  }
  table {
    border-collapse: collapse;
    font-size: var(--text-sm);
    font-variant-numeric: tabular-nums;
  }
  th,
  td {
    padding: var(--space-2) var(--space-1);
    border-bottom: 1px solid var(--line);
    text-align: end;
  }
  th:first-child {
    text-align: start;
  }
</style>

import { dateOfDay } from '@food-chain/rules-engine/core';
import { healthOf, healthPaths, type Delay, type Trouble } from '@food-chain/rules-engine/operations';
import type { Firestore } from 'firebase-admin/firestore';
import { formatTable } from '../terminal/table.ts';
import { timeOf, type Outcome } from './outcome.ts';

const TROUBLES: Record<Trouble, string> = {
  'sweep-late': 'The sweep has not run in the last three minutes. Read the logs of the function sweep.',
  'sweep-failed': 'A step of the last sweep failed. Read the logs of the function sweep.',
  'games-overdue':
    'Games were overdue. If that lasts, timers are not running: check the roles in docs/deploying.md.',
  'commands-slow': 'More than 5% of commands took over a second.',
};

function describeDelay(delay: Delay | null): string {
  return delay
    ? `half within ${delay.medianMs} ms and 95% within ${delay.p95Ms} ms, of ${delay.commands}`
    : 'none lately';
}

export async function health(db: Firestore): Promise<Outcome> {
  const now = Date.now();
  const counters = await db.getAll(...healthPaths(now).map((path) => db.doc(path)));
  const found = healthOf(
    counters.map((counter) => counter.data()),
    now,
  );
  const { troubles, games, queue, sweep, delay } = found;
  const days = found.days.map(({ day, ...figures }) => ({
    date: dateOfDay(day),
    ...figures,
  }));
  const failure = sweep?.lastFailure;
  const table = formatTable(
    ['day in Korea', 'games', 'people', '95% of commands', 'cost, about'],
    days.map((day) => [
      day.date,
      `${day.games}`,
      `${day.people}`,
      day.delay ? `${day.delay.p95Ms} ms` : '-',
      `$${day.dollars.toFixed(2)}`,
    ]),
  );
  return {
    json: { healthy: troubles.length === 0, ...found, days },
    lines: [
      ...(troubles.length === 0 ? ['Healthy.'] : troubles.map((trouble) => `! ${TROUBLES[trouble]}`)),
      '',
      `Games         ${games ? `${games.running} running, ${games.overdue} overdue` : 'not counted'}`,
      `Queue         ${queue.waiting} waiting, ${queue.withBots} of them willing to play with bots`,
      `Last sweep    ${sweep ? timeOf(sweep.at) : 'never'}`,
      `Last failure  ${failure ? `${timeOf(failure.at)}, at ${failure.steps.join(', ')}` : 'none'}`,
      `Commands      ${describeDelay(delay)}`,
      '',
      ...table.split('\n'),
    ],
  };
}

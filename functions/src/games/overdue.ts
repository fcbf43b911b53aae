import { adminQuery, QUERIES } from '@food-chain/rules-engine/documents';
import type { Firestore } from 'firebase-admin/firestore';
import pMap from 'p-map';
import type { AdvanceGame } from './advance.ts';
import { OVERDUE_MS } from './timer-task.ts';

const AT_ONCE = 50;

/** Wakes the games whose timer was lost. A game that cannot be advanced does not hold up the others. */
export async function wakeOverdueGames(
  db: Firestore,
  advanceGame: AdvanceGame,
  onCounted?: (games: { running: number; overdue: number }) => void,
): Promise<void> {
  // An index on `wakeAt` would spare these reads, but Firestore takes only 500 writes a second to rising values.
  const { docs, readTime } = await adminQuery(db, QUERIES.runningGames()).select('wakeAt').get();
  const isOnTime = (wakeAt: unknown): boolean =>
    typeof wakeAt === 'number' && wakeAt > readTime.toMillis() - OVERDUE_MS;
  const overdue = docs.filter((game) => !isOnTime(game.get('wakeAt')));
  onCounted?.({ running: docs.length, overdue: overdue.length });
  await pMap(overdue, ({ id }) => advanceGame(id), { concurrency: AT_ONCE, stopOnError: false });
}

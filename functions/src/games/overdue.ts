import type { Firestore } from 'firebase-admin/firestore';
import type { AdvanceGame } from './advance.ts';
import { OVERDUE_MS } from './timer-task.ts';

const AT_ONCE = 50;

/** Wakes the games whose timer was lost. A game that cannot be advanced does not hold up the others. */
export async function wakeOverdueGames(
  db: Firestore,
  advanceGame: AdvanceGame,
  overdueMs = OVERDUE_MS,
): Promise<void> {
  const { docs } = await db
    .collection('games')
    .where('wakeAt', '<=', Date.now() - overdueMs)
    .select()
    .get();
  let failures = 0;
  for (let start = 0; start < docs.length; start += AT_ONCE) {
    const woken = await Promise.allSettled(
      docs.slice(start, start + AT_ONCE).map(({ id }) => advanceGame(id)),
    );
    failures += woken.filter(({ status }) => status === 'rejected').length;
  }
  if (failures > 0) throw new Error(`${failures} overdue games could not be advanced`);
}

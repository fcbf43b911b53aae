import {
  NEW_RESULT,
  NEW_RESULTS_PATH,
  openDocument,
  RESULTS,
  type Tally,
} from '@food-chain/rules-engine/documents';
import { FieldValue, type Firestore } from 'firebase-admin/firestore';
import { retryOnConflict } from '../conflict.ts';

const GAMES_IN_A_COMMIT = 400;

/** For the sweep: adds the games decided since the last to their rulesets' totals, each exactly once. */
export async function addUpResults(db: Firestore): Promise<void> {
  while ((await retryOnConflict(() => addUpSome(db))) === GAMES_IN_A_COMMIT);
}

async function addUpSome(db: Firestore): Promise<number> {
  const { docs } = await db.collection(NEW_RESULTS_PATH).limit(GAMES_IN_A_COMMIT).get();
  const batch = db.batch();
  const games: { rulesetHash: string; won: Record<string, boolean> }[] = [];
  let taken = 0;
  for (const doc of docs) {
    const result = openDocument(NEW_RESULT, doc.data());
    if (result.ok) games.push(result.value);
    else if (result.error.kind === 'newer') continue;
    batch.delete(doc.ref, { lastUpdateTime: doc.updateTime });
    taken++;
  }

  for (const [rulesetHash, played] of Map.groupBy(games, (game) => game.rulesetHash)) {
    const seats = played.flatMap(({ won }) => Object.entries(won));
    const roles: Record<string, Record<keyof Tally, FieldValue>> = {};
    for (const [role, results] of Map.groupBy(seats, ([each]) => each)) {
      const wins = results.filter(([, won]) => won).length;
      roles[role] = { games: FieldValue.increment(results.length), wins: FieldValue.increment(wins) };
    }
    const totals = { version: RESULTS.version, games: FieldValue.increment(played.length), roles };
    batch.set(db.doc(RESULTS.path(rulesetHash)), totals, { merge: true });
  }
  if (taken > 0) await batch.commit();
  return taken;
}

import {
  HISTORY,
  historyPath,
  openOrNull,
  PLAYER_VERSION,
  playerPath,
  recordOf,
} from '@food-chain/rules-engine/documents';
import { FieldValue, type Firestore } from 'firebase-admin/firestore';
import { retryOnConflict } from '../../conflict.ts';
import { discardCareer } from '../../records/careers.ts';
import { storedIn, type Holding } from '../holding.ts';

const GAMES_IN_A_COMMIT = 200;

export const history: Holding = {
  isEmptiedByMerge: true,
  export: (db, uid) => storedIn(db, historyPath(uid)),
  async merge(db, from, into) {
    while (await retryOnConflict(() => moveSomeGames(db, from, into)));
  },
  erase: (db, uid) => db.recursiveDelete(db.collection(historyPath(uid))),
};

/** Resolves to false once there are none left. A game in which both had a seat counts once, as `into` played it. */
async function moveSomeGames(db: Firestore, from: string, into: string): Promise<boolean> {
  const { docs } = await db.collection(historyPath(from)).limit(GAMES_IN_A_COMMIT).get();
  if (docs.length === 0) return false;
  const places = await db.getAll(...docs.map(({ id }) => db.doc(HISTORY.path(into, id))));
  const moved = docs.filter((_, index) => !places[index]?.exists);

  const batch = db.batch();
  for (const game of docs) batch.delete(game.ref, { lastUpdateTime: game.updateTime });
  for (const game of moved) batch.create(db.doc(HISTORY.path(into, game.id)), game.data());
  const gained = recordOf(moved.flatMap((game) => openOrNull(HISTORY, game.data()) ?? []));
  for (const [role, { games, wins }] of Object.entries(gained)) {
    const tally = { games: FieldValue.increment(games), wins: FieldValue.increment(wins) };
    const fields = { version: PLAYER_VERSION, record: { [role]: tally } };
    batch.set(db.doc(playerPath(into)), fields, { merge: true });
  }
  discardCareer(db, batch, into);
  await batch.commit();
  return true;
}

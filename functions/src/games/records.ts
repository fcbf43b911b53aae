import { required } from '@food-chain/rules-engine/core';
import {
  HISTORY_VERSION,
  historyPath,
  PLAYER_VERSION,
  playerPath,
  replayPath,
  NEW_RESULT,
  type HistoryDoc,
  type ReplayDoc,
} from '@food-chain/rules-engine/documents';
import { replayOf, roleOf, type RoleId } from '@food-chain/rules-engine/food-chain';
import { FieldValue, type Firestore, type WriteBatch } from 'firebase-admin/firestore';
import { seatHolders, stillSeated, type LoadedGame } from './stored-game.ts';

/** Goes in the commit that decides the game, which is what makes it happen exactly once. */
export function writeRecords(db: Firestore, batch: WriteBatch, decided: LoadedGame): void {
  const { id, origin, readTime: endedAt } = decided;
  const replay: ReplayDoc = { ...replayOf(decided.table.game), endedAt };
  batch.set(db.doc(replayPath(id)), replay);

  const counted: Record<RoleId, boolean> = {};
  for (const { uid, seat } of seatHolders(decided)) {
    const { role, won, death, left } = required(replay.players[seat - 1], 'standing');
    const { name, icon } = roleOf(replay, role);
    const entry: HistoryDoc = {
      version: HISTORY_VERSION,
      endedAt,
      origin: origin.kind,
      seat,
      role: { id: role, name, icon },
      won,
      survived: death === null,
      left,
    };
    const tally = { games: FieldValue.increment(1), wins: FieldValue.increment(Number(won)) };
    batch.set(db.collection(historyPath(uid)).doc(id), entry);
    batch.set(
      db.doc(playerPath(uid)),
      { version: PLAYER_VERSION, record: { [role]: tally } },
      { merge: true },
    );
    if (!left) counted[role] = won;
  }

  if (decided.ranked && Object.keys(counted).length > 0) {
    const result = { version: NEW_RESULT.version, rulesetHash: decided.rulesetHash, won: counted };
    batch.set(db.doc(NEW_RESULT.path(id)), result);
  }
}

/** Frees those who have just left or finished, unless their record already names another game. */
export async function releasePlayers(
  db: Firestore,
  batch: WriteBatch,
  before: LoadedGame,
  after: LoadedGame,
): Promise<void> {
  const staying = stillSeated(after);
  const freed = stillSeated(before).filter((uid) => !staying.includes(uid));
  if (freed.length === 0) return;
  for (const record of await db.getAll(...freed.map((uid) => db.doc(playerPath(uid))))) {
    if (record.get('currentGame') !== after.id) continue;
    batch.update(record.ref, { currentGame: null }, { lastUpdateTime: record.updateTime });
  }
}

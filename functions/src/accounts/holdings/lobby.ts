import {
  adminQuery,
  playerPath,
  presencePath,
  QUERIES,
  requestPath,
  salvagePlayer,
} from '@food-chain/rules-engine/documents';
import type { Firestore, QueryDocumentSnapshot } from 'firebase-admin/firestore';
import { retryOnConflict } from '../../conflict.ts';
import { advanceGame } from '../../games/index.ts';
import { Ledger } from '../../matchmaking/ledger.ts';
import { leaveCurrentRoom } from '../../matchmaking/rooms.ts';
import { storedAt, type Holding } from '../holding.ts';

/** Where a player is, and what they have said in that room. A place belongs to its device, so none is merged. */
export const lobby: Holding = {
  export: async (db, uid) => ({
    player: await storedAt(db, playerPath(uid)),
    presence: await storedAt(db, presencePath(uid)),
    roomChat: (await roomLinesOf(db, uid)).map((line) => line.data()),
  }),
  merge: async () => undefined,
  async erase(db, uid) {
    await Promise.all((await roomLinesOf(db, uid)).map(({ ref }) => ref.delete()));
    await retryOnConflict(async () => {
      const ledger = new Ledger({ db, advanceGame });
      await ledger.load([uid]);
      if (!ledger.player(uid).room) return;
      await leaveCurrentRoom(ledger, uid, Date.now());
      await ledger.commit();
    });
    const batch = db.batch();
    for (const path of [playerPath, presencePath, requestPath]) batch.delete(db.doc(path(uid)));
    await batch.commit();
  },
};

async function roomLinesOf(db: Firestore, uid: string): Promise<QueryDocumentSnapshot[]> {
  const { room } = salvagePlayer((await db.doc(playerPath(uid)).get()).data());
  return room?.member
    ? (await adminQuery(db, QUERIES.roomLinesFrom(room.code, room.member.id)).get()).docs
    : [];
}

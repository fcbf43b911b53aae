import { adminQuery, openOrNull, QUERIES, ROOM_STATE } from '@food-chain/rules-engine/documents';
import { memberIdsOf, uidsIn, uidsKnownTo, withoutTracesOf, type Room } from '@food-chain/rules-engine/lobby';
import type { Firestore, QueryDocumentSnapshot } from 'firebase-admin/firestore';
import { retryOnConflict } from '../../conflict.ts';
import { advanceGame } from '../../games/index.ts';
import { Ledger } from '../../matchmaking/ledger.ts';
import { leaveCurrentRoom } from '../../matchmaking/rooms.ts';
import type { Holding } from '../holding.ts';

/** A player's place and chat in every room that remembers them. A place belongs to its device, so a merge gives it up. */
export const rooms: Holding = {
  async export(db, uid) {
    const lines = await Promise.all((await roomsKnowing(db, uid)).map(({ room }) => linesOf(db, room, uid)));
    return lines
      .flat()
      .map((line) => ({ name: line.get('name'), text: line.get('text'), at: line.get('at') }));
  },
  merge: (db, from, into) => takeOut(db, from, into),
  isEmptiedByMerge: true,
  erase: (db, uid) => takeOut(db, uid, null),
};

async function roomsKnowing(
  db: Firestore,
  uid: string,
): Promise<{ state: QueryDocumentSnapshot; room: Room }[]> {
  const { docs } = await adminQuery(db, QUERIES.roomsKnowing(uid)).get();
  return docs.flatMap((state) => {
    const room = openOrNull(ROOM_STATE, state.data())?.room;
    return room ? { state, room } : [];
  });
}

async function linesOf(db: Firestore, room: Room, uid: string): Promise<QueryDocumentSnapshot[]> {
  const found = memberIdsOf(room, uid).map((id) =>
    adminQuery(db, QUERIES.roomLinesFrom(room.code, id)).get(),
  );
  return (await Promise.all(found)).flatMap(({ docs }) => docs);
}

async function takeOut(db: Firestore, uid: string, heir: string | null): Promise<void> {
  await retryOnConflict(async () => {
    const ledger = new Ledger({ db, advanceGame });
    await ledger.load([uid]);
    if (!ledger.player(uid).room) return;
    await leaveCurrentRoom(ledger, uid, Date.now());
    await ledger.commit();
  });
  await retryOnConflict(async () => {
    for (const { state, room } of await roomsKnowing(db, uid)) {
      // A room keeps a player until their game ends, or it would learn who had left. A later turn finds them gone.
      if (uidsIn(room).includes(uid)) continue;
      const after = withoutTracesOf(room, uid, heir);
      const batch = db.batch();
      batch.update(
        state.ref,
        { room: after, uids: uidsKnownTo(after) },
        { lastUpdateTime: state.updateTime },
      );
      if (heir === null) for (const { ref } of await linesOf(db, room, uid)) batch.delete(ref);
      await batch.commit();
    }
  });
}

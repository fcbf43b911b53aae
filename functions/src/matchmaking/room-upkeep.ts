import { ROOM_STATES_PATH, roomPath, roomStatePath } from '@food-chain/rules-engine/documents';
import { retryOnConflict } from '../conflict.ts';
import { eachOf } from './each-of.ts';
import { Ledger, type Backend } from './ledger.ts';
import { loadRoom, saveRoom } from './stored-room.ts';

/** For the sweep: notices who has gone, which gives a room its new host, and deletes rooms that have closed. */
export async function reviewRooms(backend: Backend): Promise<void> {
  const { docs } = await backend.db
    .collection(ROOM_STATES_PATH)
    .where('reviewAt', '<=', Date.now())
    .select()
    .get();
  await eachOf(docs, ({ id }) => retryOnConflict(() => review(backend, id)));
}

async function review(backend: Backend, code: string): Promise<void> {
  const { db } = backend;
  const ledger = new Ledger(backend);
  const loaded = await loadRoom(ledger, code);
  if (loaded) {
    if (await saveRoom(ledger, loaded, loaded.room)) await ledger.commit();
  } else {
    // The state goes last: it holds the code, so that no new room can inherit this one's chat.
    await db.recursiveDelete(db.doc(roomPath(code)));
    await db.doc(roomStatePath(code)).delete();
  }
}

import { ROOM_STATES_PATH, roomPath, roomStatePath } from '@food-chain/rules-engine/documents';
import { retryOnConflict } from '../conflict.ts';
import { db } from '../platform.ts';
import { eachOf } from './each-of.ts';
import { Ledger } from './ledger.ts';
import { loadRoom, saveRoom } from './stored-room.ts';

/** For the sweep: notices who has gone, which gives a room its new host, and deletes rooms that have closed. */
export async function reviewRooms(): Promise<void> {
  const { docs } = await db.collection(ROOM_STATES_PATH).where('reviewAt', '<=', Date.now()).select().get();
  await eachOf(docs, ({ id }) => retryOnConflict(() => review(id)));
}

async function review(code: string): Promise<void> {
  const loaded = await loadRoom(code);
  if (loaded) {
    const ledger = new Ledger();
    if (await saveRoom(ledger, loaded, loaded.room)) await ledger.commit();
  } else {
    // The state goes last: it holds the code, so that no new room can inherit this one's chat.
    await db.recursiveDelete(db.doc(roomPath(code)));
    await db.doc(roomStatePath(code)).delete();
  }
}

import { adminQuery, QUERIES, roomPath, roomStatePath } from '@food-chain/rules-engine/documents';
import { updateRoom } from '@food-chain/rules-engine/lobby';
import { retryOnConflict } from '../conflict.ts';
import { eachOf } from './each-of.ts';
import { Ledger, type Backend } from './ledger.ts';
import { loadRoom, releaseMembers, saveRoom } from './stored-room.ts';

/** For the sweep: notices who has gone and which waits are over, and deletes rooms that are closed or damaged. */
export async function reviewRooms(backend: Backend): Promise<void> {
  const { docs } = await adminQuery(backend.db, QUERIES.roomsDueBy(Date.now())).select().get();
  await eachOf(docs, ({ id }) => retryOnConflict(() => review(backend, id)));
}

async function review(backend: Backend, code: string): Promise<void> {
  const { db } = backend;
  const ledger = new Ledger(backend);
  const loaded = await loadRoom(ledger, code);
  if (loaded.ok) {
    const { stored, facts } = loaded.value;
    if (await saveRoom(ledger, loaded.value, updateRoom(stored, facts))) await ledger.commit();
  } else if (loaded.error === 'gone') {
    await releaseMembers(ledger, code, Date.now());
    await ledger.commit();
    // The state goes last: it holds the code, so that no new room can inherit this one's chat.
    await db.recursiveDelete(db.doc(roomPath(code)));
    await db.doc(roomStatePath(code)).delete();
  }
}

import { playerPath, presencePath, requestPath } from '@food-chain/rules-engine/documents';
import { storedAt, type Holding } from '../holding.ts';

/** The record of where a player is. Its tally of games moves with the history. */
export const lobby: Holding = {
  export: async (db, uid) => ({
    player: await storedAt(db, playerPath(uid)),
    presence: await storedAt(db, presencePath(uid)),
  }),
  merge: async () => undefined,
  async erase(db, uid) {
    const batch = db.batch();
    for (const path of [playerPath, presencePath, requestPath]) batch.delete(db.doc(path(uid)));
    await batch.commit();
  },
};

import { staffPath } from '@food-chain/rules-engine/documents';
import { storedAt, type Holding } from '../holding.ts';

export const staff: Holding = {
  export: (db, uid) => storedAt(db, staffPath(uid)),
  // A role never follows, so staff are not merged away. Otherwise whoever talked a moderator into opening their transfer link would become one.
  merge: () => Promise.resolve(),
  erase: async (db, uid) => void (await db.doc(staffPath(uid)).delete()),
};

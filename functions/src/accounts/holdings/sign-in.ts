import { CALL_COUNTS } from '@food-chain/rules-engine/documents';
import { storedAt, type Holding } from '../holding.ts';
import { codesOf } from '../stored-codes.ts';
import { deleteUser, findUser } from '../users.ts';

/** The user in Authentication, their unused codes, and the count of their calls. None of it is worth merging. */
export const signIn: Holding = {
  async export(db, uid) {
    const user = await findUser(uid);
    return {
      id: uid,
      email: user?.email ?? null,
      providers: user?.providerData ?? [],
      createdAt: user && new Date(user.metadata.creationTime),
      callsToday: await storedAt(db, CALL_COUNTS.path(uid)),
    };
  },
  merge: async () => undefined,
  async erase(db, uid) {
    await deleteUser(uid);
    const codes = (await codesOf(db, uid)).map(({ ref }) => ref);
    await Promise.all([...codes, db.doc(CALL_COUNTS.path(uid))].map((ref) => ref.delete()));
  },
};

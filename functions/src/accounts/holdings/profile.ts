import { openOrNull, PROFILE } from '@food-chain/rules-engine/documents';
import type { Firestore } from 'firebase-admin/firestore';
import { storedAt, type Holding } from '../holding.ts';

export async function displayNameOf(db: Firestore, uid: string): Promise<string | null> {
  return openOrNull(PROFILE, (await db.doc(PROFILE.path(uid)).get()).data())?.name ?? null;
}

export const profile: Holding = {
  export: (db, uid) => storedAt(db, PROFILE.path(uid)),
  async merge(db, from, into) {
    const [name, kept] = await Promise.all([displayNameOf(db, from), displayNameOf(db, into)]);
    if (name !== null && kept === null) await db.doc(PROFILE.path(into)).set({ name }, { merge: true });
  },
  erase: async (db, uid) => void (await db.doc(PROFILE.path(uid)).delete()),
};

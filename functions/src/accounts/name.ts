import { SET_NAME } from '@food-chain/rules-engine/calls';
import { fail, ok } from '@food-chain/rules-engine/core';
import { PROFILE } from '@food-chain/rules-engine/documents';
import { readName } from '@food-chain/rules-engine/lobby';
import { isAbusiveName } from '@food-chain/rules-engine/moderation';
import type { Firestore } from 'firebase-admin/firestore';
import { anyPlayer, defineHandler } from '../calls/handler.ts';
import { HOLDINGS } from './holdings/index.ts';
import { displayNameOf } from './holdings/profile.ts';

export const setName = defineHandler({
  call: SET_NAME,
  who: anyPlayer,
  perDay: 20,
  async run({ db, uid }, input) {
    const name = input.name === null ? ok(null) : readName(input.name);
    if (!name.ok) return name;
    if (name.value !== null && isAbusiveName(name.value)) return fail('name-abusive');
    await db.doc(PROFILE.path(uid)).set({ name: name.value }, { merge: true });
    await spreadName(db, uid);
    return name;
  },
});

/** Brings every copy of a player's display name up to date. */
export async function spreadName(db: Firestore, uid: string): Promise<void> {
  const name = await displayNameOf(db, uid);
  for (const holding of Object.values(HOLDINGS)) await holding.rename?.(db, uid, name);
}

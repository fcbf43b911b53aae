import { CLAIM_EMAIL } from '@food-chain/rules-engine/calls';
import { ok, required } from '@food-chain/rules-engine/core';
import { getAuth } from 'firebase-admin/auth';
import { anyPlayer, defineHandler } from '../calls/handler.ts';
import { depart } from './departures.ts';
import { findCode } from './stored-codes.ts';
import { deleteUser, findUser, hasSignIn } from './users.ts';

/** Authentication gives a user's creation time in whole seconds. */
const ROUNDING_MS = 1000;

// The SDK's own linking would serve only in the browser that asked for the link. It also spends the link before it
// finds that the address has a player, and then nothing is left to sign in with.
export const claimEmail = defineHandler({
  call: CLAIM_EMAIL,
  who: anyPlayer,
  perDay: 10,
  async run(caller, { code }) {
    const { db, uid, now } = caller;
    const [user, found] = await Promise.all([findUser(uid), findCode(caller, code)]);
    if (!found.ok || !user?.email || !user.emailVerified || !found.value.isFor(user.email)) return ok(null);
    const { maker, snapshot } = found.value;
    const askedAt = required(snapshot.createTime, 'creation time').toMillis();
    const isNew = Date.parse(user.metadata.creationTime) + ROUNDING_MS > askedAt;
    const asker = await findUser(maker);
    if (!isNew || !asker || hasSignIn(asker)) return ok(null);

    const token = await getAuth().createCustomToken(maker);
    if (!(await depart(db, uid, maker, now))) return ok(null);
    // The address must be free now, even if the rest was left to the sweep.
    await deleteUser(uid);
    await getAuth().updateUser(maker, { email: user.email, emailVerified: true });
    await snapshot.ref.delete();
    return ok(token);
  },
});

import { MERGE_PLAYER } from '@food-chain/rules-engine/calls';
import { fail, ok } from '@food-chain/rules-engine/core';
import { getAuth } from 'firebase-admin/auth';
import { anyPlayer, defineHandler } from '../calls/handler.ts';
import { depart } from './departures.ts';
import { refuseMerge } from './summary.ts';
import { isUserGone } from './users.ts';

export const mergePlayer = defineHandler({
  call: MERGE_PLAYER,
  who: anyPlayer,
  perDay: 10,
  async run({ db, uid, now }, { idToken }) {
    let from: string;
    try {
      ({ uid: from } = await getAuth().verifyIdToken(idToken, true));
    } catch (error) {
      // One that has gone has nothing left to merge. That is what a repeated call finds.
      return isUserGone(error) ? ok(null) : fail('wrong-token');
    }
    if (from === uid) return ok(null);
    const refusal = await refuseMerge(db, from);
    if (refusal) return fail(refusal);
    return (await depart(db, from, uid, now)) ? ok(null) : fail('wrong-token');
  },
});

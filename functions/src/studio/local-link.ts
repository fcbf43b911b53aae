import { CLAIM_LOCAL_STAFF } from '@food-chain/rules-engine/calls';
import { fail, hashOf, ok } from '@food-chain/rules-engine/core';
import { LOCAL_STAFF_LINK, openOrNull, STAFF, STAFF_ROLES } from '@food-chain/rules-engine/documents';
import { anyPlayer, defineHandler } from '../calls/handler.ts';
import { logAction } from './staff.ts';

const NAME = 'Local staff';

/** Only `local.ts` may import this. */
export const claimLocalStaff = defineHandler({
  call: CLAIM_LOCAL_STAFF,
  who: anyPlayer,
  perDay: 50,
  run: (caller, token) =>
    caller.db.runTransaction(async (transaction) => {
      const { db, uid } = caller;
      const stored = await transaction.get(db.doc(LOCAL_STAFF_LINK.path()));
      const link = openOrNull(LOCAL_STAFF_LINK, stored.data());
      if (link?.hash !== hashOf({ token })) return fail('stale-link');
      // A repeat grants nothing, so the link cannot undo a revocation.
      if (link.usedBy !== null) return link.usedBy === uid ? ok(null) : fail('stale-link');
      transaction.update(stored.ref, { usedBy: uid });
      transaction.set(db.doc(STAFF.path(uid)), { role: STAFF_ROLES, name: NAME });
      const detail = STAFF_ROLES.join(', ');
      logAction(transaction, caller, { name: NAME, role: 'moderator', action: 'grant', target: uid, detail });
      return ok(null);
    }),
});

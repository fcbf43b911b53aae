import { READ_HEALTH } from '@food-chain/rules-engine/calls';
import { ok } from '@food-chain/rules-engine/core';
import { STAFF_ROLES } from '@food-chain/rules-engine/documents';
import { healthOf, healthPaths } from '@food-chain/rules-engine/operations';
import { staffCall } from '../studio/staff.ts';

export const readHealth = staffCall({
  call: READ_HEALTH,
  roles: STAFF_ROLES,
  async run({ db, now }) {
    const counters = await db.getAll(...healthPaths(now).map((path) => db.doc(path)));
    return ok(
      healthOf(
        counters.map((counter) => counter.data()),
        now,
      ),
    );
  },
});

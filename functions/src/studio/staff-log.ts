import { READ_STAFF_LOG, type LoggedAction } from '@food-chain/rules-engine/calls';
import { ok } from '@food-chain/rules-engine/core';
import { adminQuery, openOrNull, QUERIES, STAFF_LOG, STAFF_ROLES } from '@food-chain/rules-engine/documents';
import { staffCall } from './staff.ts';

const PAGE = 50;

export const readStaffLog = staffCall({
  call: READ_STAFF_LOG,
  roles: STAFF_ROLES,
  async run({ db, staff }, { after }) {
    const last = after === null ? null : await db.doc(STAFF_LOG.path(after)).get();
    // It has expired since, and so has all that is older.
    if (last && !last.exists) return ok({ entries: [], next: null });
    const newest = adminQuery(db, QUERIES.latestStaffActions(staff.roles));
    const { docs } = await (last ? newest.startAfter(last) : newest).limit(PAGE).get();
    const entries = docs.flatMap((stored): LoggedAction[] => {
      const entry = openOrNull(STAFF_LOG, stored.data());
      if (!entry) return [];
      const { name, action, target, detail, at } = entry;
      return [{ id: stored.id, name, action, target, detail, at: at.toMillis() }];
    });
    return ok({ entries, next: docs[PAGE - 1]?.id ?? null });
  },
});

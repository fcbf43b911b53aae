import {
  openOrNull,
  STAFF,
  STAFF_PATH,
  STAFF_ROLES,
  type StaffRole,
} from '@food-chain/rules-engine/documents';
import { cleanText } from '@food-chain/rules-engine/food-chain';
import type { Firestore } from 'firebase-admin/firestore';
import { UserError } from '../setup/user-error.js';
import { logAction } from './log.ts';
import { quoted, type Outcome } from './outcome.ts';

interface Member {
  readonly uid: string;
  readonly roles: readonly StaffRole[];
  readonly name: string;
}

function memberOf(uid: string, data: unknown): Member {
  const { role: roles = [], name = '' } = openOrNull(STAFF, data) ?? {};
  return { uid, roles, name };
}

function describe({ uid, roles, name }: Member): string {
  return `${uid}  ${roles.join(', ') || 'no role'}${name && `  ${quoted(name)}`}`;
}

export async function listStaff(db: Firestore): Promise<Outcome> {
  const { docs } = await db.collection(STAFF_PATH).get();
  const staff = docs.map((stored) => memberOf(stored.id, stored.data()));
  return {
    json: { staff },
    lines: staff.length > 0 ? staff.map(describe) : ['There is no staff yet. Add some: staff add UID ROLE'],
  };
}

async function changeStaff(
  db: Firestore,
  uid: string,
  change: (before: Member, exists: boolean) => Member,
): Promise<Outcome> {
  const stored = await db.doc(STAFF.path(uid)).get();
  const before = memberOf(uid, stored.data());
  const after = change(before, stored.exists);
  const batch = db.batch();
  if (after.roles.length === 0) batch.delete(stored.ref);
  else batch.set(stored.ref, { role: after.roles, name: after.name }, { merge: true });
  for (const role of STAFF_ROLES.filter((each) => before.roles.includes(each) !== after.roles.includes(each)))
    logAction(db, batch, role, {
      action: after.roles.includes(role) ? 'grant' : 'revoke',
      target: uid,
      detail: after.name,
    });
  await batch.commit();
  return { json: after, lines: [describe(after)] };
}

export function addStaff(
  db: Firestore,
  uid: string,
  roles: readonly StaffRole[],
  name?: string,
): Promise<Outcome> {
  return changeStaff(db, uid, (before) => ({
    uid,
    roles: STAFF_ROLES.filter((role) => roles.includes(role) || before.roles.includes(role)),
    name: cleanText(name ?? before.name),
  }));
}

export function removeStaff(db: Firestore, uid: string, roles: readonly StaffRole[]): Promise<Outcome> {
  return changeStaff(db, uid, (before, exists) => {
    if (!exists) throw new UserError(`${uid} is not staff.`);
    return { ...before, roles: before.roles.filter((role) => roles.length > 0 && !roles.includes(role)) };
  });
}

import type { Call, StaffMember } from '@food-chain/rules-engine/calls';
import { fail, type Result } from '@food-chain/rules-engine/core';
import {
  daysAfter,
  openOrNull,
  STAFF,
  STAFF_LOG_KEPT_DAYS,
  STAFF_LOG_PATH,
  type StaffAction,
  type StaffLogDoc,
  type StaffRole,
} from '@food-chain/rules-engine/documents';
import { Timestamp, type DocumentReference } from 'firebase-admin/firestore';
import { displayNameOf } from '../accounts/holdings/profile.ts';
import type { Caller, Handler } from '../calls/handler.ts';

const CALLS_A_DAY = 5000;
const LONGEST_NAME = 40;

/** A batch or a transaction. */
interface Commit {
  create(ref: DocumentReference, fields: StaffLogDoc): unknown;
}

export interface StaffCaller extends Caller {
  readonly staff: StaffMember;
  /** Adds a line to the staff log in the commit that does the deed, so that neither happens without the other. */
  log(commit: Commit, action: StaffAction): void;
}

interface StaffCall<Input, Output, Refusal extends string> {
  readonly call: Call<Input, Output, Refusal>;
  /** The caller needs one of these. */
  readonly roles: readonly StaffRole[];
  readonly perDay?: number;
  readonly longestInput?: number;
  run(caller: StaffCaller, input: NoInfer<Input>): Promise<Result<NoInfer<Output>, NoInfer<Refusal>>>;
}

export interface StaffHandler extends Handler {
  readonly roles: readonly StaffRole[];
}

/** An entry of the call table for staff alone. Their document is read at every call, so a revocation holds at once. */
export function staffCall<Input, Output, Refusal extends string = never>({
  run,
  ...entry
}: StaffCall<Input, Output, Refusal>): StaffHandler {
  return {
    perDay: CALLS_A_DAY,
    ...entry,
    evenWhenClosed: true,
    who: async (caller) => ((await asStaff(caller, entry.roles)) ? null : 'forbidden'),
    async run(caller, input: Input) {
      const staff = await asStaff(caller, entry.roles);
      return staff ? run(staff, input) : fail('forbidden');
    },
  };
}

/** `null` unless the caller holds one of `roles` now. A damaged document grants nothing. */
export async function asStaff(caller: Caller, roles: readonly StaffRole[]): Promise<StaffCaller | null> {
  const { db, uid } = caller;
  const stored = openOrNull(STAFF, (await db.doc(STAFF.path(uid)).get()).data());
  const role = roles.find((each) => stored?.role.includes(each));
  if (!stored || !role) return null;
  const name = (stored.name.trim() || (await displayNameOf(db, uid)) || uid).slice(0, LONGEST_NAME);
  const staff = { name, roles: stored.role };
  return { ...caller, staff, log: (commit, action) => logAction(commit, caller, { ...action, name, role }) };
}

export function logAction(
  commit: Commit,
  { db, uid, now }: Caller,
  entry: StaffAction & Pick<StaffLogDoc, 'name' | 'role'>,
): void {
  commit.create(db.collection(STAFF_LOG_PATH).doc(), {
    ...entry,
    uid,
    at: Timestamp.fromMillis(now),
    expireAt: Timestamp.fromMillis(daysAfter(now, STAFF_LOG_KEPT_DAYS)),
  });
}

import * as z from 'zod/mini';
import { idField } from '../documents/fields.ts';
import type { StaffAction, StaffRole } from '../documents/staff.ts';
import type { Moment } from '../food-chain/index.ts';
import type { Call } from './call.ts';

export interface StaffMember {
  readonly name: string;
  readonly roles: readonly StaffRole[];
}

/** Refused as `forbidden` to anyone who is not staff. */
export const ENTER_STUDIO: Call<null, StaffMember> = { name: 'enter-studio', input: z.null() };

export interface LoggedAction extends StaffAction {
  readonly id: string;
  readonly name: string;
  readonly at: Moment;
}

/** Newest first. Ask for the rest with `after: next`. */
export interface Page<Entry, Cursor> {
  readonly entries: readonly Entry[];
  readonly next: Cursor | null;
}

/** What staff with the caller's roles have done. */
export const READ_STAFF_LOG: Call<{ readonly after: string | null }, Page<LoggedAction, string>> = {
  name: 'read-staff-log',
  input: z.object({ after: z.nullable(idField) }),
};

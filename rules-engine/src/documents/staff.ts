import * as z from 'zod/mini';
import { looseKey } from '../core/index.ts';
import type { Stamp } from './common.ts';
import { stampField } from './fields.ts';
import { defineFormat } from './format.ts';

export const STAFF_ROLES = ['designer', 'moderator'] as const;
export type StaffRole = (typeof STAFF_ROLES)[number];

export const STAFF_PATH = 'staff';
export const staffPath = (uid: string): string => `${STAFF_PATH}/${uid}`;

/** Operators type this in the console, so `role` may also be one role, or both with a comma between. */
export interface StaffDoc {
  readonly role: readonly StaffRole[];
  /** For the log and the history. */
  readonly name: string;
}

export const STAFF = defineFormat<StaffDoc, [uid: string]>({
  path: staffPath,
  version: 1,
  schema: z.object({
    role: z.pipe(
      z.pipe(
        z.union([z.string(), z.array(z.string())]),
        z.transform((typed) => [typed].flat().flatMap((each) => each.split(',').map(looseKey))),
      ),
      z.array(z.enum(STAFF_ROLES)).check(z.minLength(1)),
    ),
    name: z.catch(z.string(), ''),
  }),
});

export const STAFF_LOG_PATH = 'staffLog';
export const STAFF_LOG_KEPT_DAYS = 365;

/** Something that a member of staff did. */
export interface StaffAction {
  readonly action: string;
  /** What it was done to, such as a uid or a report's id. */
  readonly target: string;
  /** A reason or a note, as typed. */
  readonly detail: string;
}

export interface StaffLogDoc extends StaffAction {
  /** `null` for an operator at a terminal. */
  readonly uid: string | null;
  readonly name: string;
  /** Staff with this role may read the entry. */
  readonly role: StaffRole;
  readonly at: Stamp;
  /** `STAFF_LOG_KEPT_DAYS` after `at`. */
  readonly expireAt: Stamp;
}

export const STAFF_LOG = defineFormat<StaffLogDoc, [id: string]>({
  path: (id) => `${STAFF_LOG_PATH}/${id}`,
  version: 1,
  schema: z.object({
    uid: z.nullable(z.string()),
    name: z.string(),
    role: z.enum(STAFF_ROLES),
    action: z.string(),
    target: z.string(),
    detail: z.string(),
    at: stampField,
    expireAt: stampField,
  }),
});

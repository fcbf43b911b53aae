import * as z from 'zod/mini';
import { idField } from '../documents/fields.ts';
import type { DesignChange, Documents, Draft } from '../food-chain/design/index.ts';
import type { Moment } from '../food-chain/index.ts';
import type { Call } from './call.ts';
import type { Page } from './staff.ts';

export const LONGEST_REVISION_NAME = 60;
export const LONGEST_REVISION_NOTE = 1000;

// Only the designers' own documents, and only names that Firestore can store.
const pathField = z
  .string()
  .check(z.regex(/^((roles|casts)\/(?!__|\.\.?$)[^/]{1,100}|settings\/food-chain)$/));
const fieldName = z.string().check(z.regex(/^(?!__.*__$).{1,200}$/s));
const plain = z.union([z.string(), z.number(), z.boolean(), z.null()]);
const flat = z.union([plain, z.record(fieldName, plain)]);
/** As deep as a cast's changes go in the console: `{ lion: { rank: 2 } }`. */
const fieldValue = z.union([plain, z.array(flat), z.record(fieldName, z.union([flat, z.array(plain)]))]);

const draftSchema: z.ZodMiniType<Draft> = z.array(
  z.union([
    z.object({
      path: pathField,
      field: fieldName,
      before: z.optional(z.unknown()),
      after: z.optional(fieldValue),
    }),
    z.object({
      path: pathField,
      field: z.null(),
      before: z.optional(z.record(z.string(), z.unknown())),
      after: z.optional(z.record(fieldName, fieldValue)),
    }),
  ]),
);

export const READ_DESIGN: Call<null, Documents> = { name: 'read-design', input: z.null() };

export interface Publishing {
  /** `hashOf` the stored documents that the designer was looking at. */
  readonly seen: string;
  readonly draft: Draft;
  readonly kind: 'publish' | 'roll-back';
  readonly name: string;
  readonly note: string;
}

/** Applies all of a draft or none. It is `stale` if any document has changed since it was seen. */
export const PUBLISH_DRAFT: Call<Publishing, Documents, 'stale' | 'has-errors' | 'too-large'> = {
  name: 'publish-draft',
  input: z.object({
    seen: z.string(),
    draft: draftSchema,
    kind: z.enum(['publish', 'roll-back']),
    name: z.string().check(z.trim(), z.minLength(1), z.maxLength(LONGEST_REVISION_NAME)),
    note: z.string().check(z.trim(), z.maxLength(LONGEST_REVISION_NOTE)),
  }),
};

/** Stores one cast of a draft as a ruleset, and gives the hash by which a designer can ask to practise it. */
export const STAGE_DRAFT: Call<{ readonly draft: Draft; readonly cast: string }, string, 'has-errors'> = {
  name: 'stage-draft',
  input: z.object({ draft: draftSchema, cast: z.string() }),
};

export interface Revision {
  readonly id: string;
  readonly at: Moment;
  /** `outside` is the console, the `roles` command, or a new release's defaults. */
  readonly kind: Publishing['kind'] | 'outside';
  /** These three are empty for what was done outside. */
  readonly author: string;
  readonly name: string;
  readonly note: string;
  /** From the revision before. `null` for the first. */
  readonly changes: readonly DesignChange[] | null;
}

export const READ_HISTORY: Call<{ readonly after: string | null }, Page<Revision, string>> = {
  name: 'read-history',
  input: z.object({ after: z.nullable(idField) }),
};

/** The documents as they stood after a revision. */
export const READ_REVISION: Call<{ readonly id: string }, Documents, 'no-such-revision'> = {
  name: 'read-revision',
  input: z.object({ id: idField }),
};

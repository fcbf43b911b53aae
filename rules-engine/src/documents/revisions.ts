import * as z from 'zod/mini';
import type { Stamp } from './common.ts';
import { stampField } from './fields.ts';
import { defineFormat } from './format.ts';

export const REVISIONS_PATH = 'revisions';

/** The whole design at one moment. What changed is worked out from the revision before, so none depends on another. */
export interface RevisionDoc {
  readonly at: Stamp;
  readonly kind: 'publish' | 'roll-back' | 'outside';
  readonly author: string;
  readonly name: string;
  readonly note: string;
  /** The documents by path, as gzipped JSON. */
  readonly documents: Uint8Array;
}

export const REVISION = defineFormat<RevisionDoc, [id: string]>({
  path: (id) => `${REVISIONS_PATH}/${id}`,
  version: 1,
  schema: z.object({
    at: stampField,
    kind: z.enum(['publish', 'roll-back', 'outside']),
    author: z.string(),
    name: z.string(),
    note: z.string(),
    documents: z.instanceof(Uint8Array),
  }),
});

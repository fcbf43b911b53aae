import * as z from 'zod/mini';
import { defineFormat } from './format.ts';

/** The link that `npm start` printed last. Only the emulators' functions read it. */
export interface LocalStaffLinkDoc {
  /** `hashOf({ token })`. */
  readonly hash: string;
  readonly usedBy: string | null;
}

export const LOCAL_STAFF_LINK = defineFormat<LocalStaffLinkDoc, []>({
  path: () => 'localStaff/link',
  version: 1,
  schema: z.object({ hash: z.string(), usedBy: z._default(z.nullable(z.string()), null) }),
});

import * as z from 'zod/mini';
import { idField, stampField } from './fields.ts';
import { defineFormat } from './format.ts';

export const PROFILES_PATH = 'profiles';

/** What a player has chosen on the account page. */
export const PROFILE = defineFormat({
  path: (uid: string) => `${PROFILES_PATH}/${uid}`,
  version: 1,
  schema: z.object({ name: z._default(z.nullable(z.string()), null) }),
});

/** How often a player has made each call on one day. */
export const CALL_COUNTS = defineFormat({
  path: (uid: string) => `callCounts/${uid}`,
  version: 1,
  schema: z.object({ day: z.int(), counts: z.record(z.string(), z.int()), expireAt: stampField }),
});

export const TRANSFER_CODES_PATH = 'transferCodes';

/** Lets another device continue as `uid`. It is stored under a hash of the code. */
export const TRANSFER_CODE = defineFormat({
  path: (hash: string) => `${TRANSFER_CODES_PATH}/${hash}`,
  version: 1,
  schema: z.object({
    uid: idField,
    /** Set for the code in an e-mail link, which works only with proof of the address that hashes to this. */
    email: z.nullable(z.string()),
    usedBy: z.nullable(idField),
    expireAt: stampField,
  }),
});

/** Longer than a token lasts, and than any game that the player had left can still run. */
export const DEPARTURE_KEPT_DAYS = 1;
export const DEPARTURES_PATH = 'departures';

/**
 * A uid that is no longer a player: it was merged `into` another, or deleted. While this exists, the uid's
 * unexpired tokens are refused, and the sweep goes on moving or erasing whatever it finds under the uid.
 */
export const DEPARTURE = defineFormat({
  path: (uid: string) => `${DEPARTURES_PATH}/${uid}`,
  version: 1,
  schema: z.object({ into: z._default(z.nullable(idField), null), dueAt: z.number() }),
});

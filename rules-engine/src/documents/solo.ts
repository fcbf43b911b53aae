// Only functions read these. A page asks for them through calls, so no uid and no unearned seed can reach it.
import * as z from 'zod/mini';
import { accountCopySchema } from '../solo/account-copy.ts';
import type { SoloName } from '../solo/ruleset.ts';
import { idField, stampField } from './fields.ts';
import { defineFormat } from './format.ts';

export const soloSavesPath = (uid: string): string => `players/${uid}/soloSaves`;

/** The index of an account's copy of one save. It is JSON, as Firestore would refuse some endings' ids as keys. */
export const SOLO_SAVE = defineFormat({
  path: (uid: string, ruleset: SoloName) => `${soloSavesPath(uid)}/${ruleset}`,
  version: 1,
  schema: z.pipe(
    z.pipe(
      z.object({ json: z.string() }),
      z.transform(({ json }): unknown => JSON.parse(json)),
    ),
    accountCopySchema,
  ),
});

/** A run, a past run or a run's cards: JSON, deflated, in base 64. */
export const SOLO_PART = defineFormat({
  path: (uid: string, ruleset: SoloName, part: string) => `${SOLO_SAVE.path(uid, ruleset)}/soloParts/${part}`,
  version: 1,
  schema: z.object({ packed: z.string() }),
});

export const DAILY_KEPT_DAYS = 7;
export const DAILY_ATTEMPTS_PATH = 'dailyAttempts';

/** `day` is a date in Korea, such as 2027-01-31. */
export const boardId = (ruleset: SoloName, day: string): string => `${ruleset}-${day}`;

/** Drawn when the day's first player starts. */
export const DAILY_SEED = defineFormat({
  path: (board: string) => `dailySeeds/${board}`,
  version: 1,
  schema: z.object({ seed: z.string(), expireAt: stampField }),
});

export const DAILY_ATTEMPT = defineFormat({
  path: (board: string, uid: string) => `${DAILY_ATTEMPTS_PATH}/${board}-${uid}`,
  version: 1,
  schema: z.object({
    uid: idField,
    board: idField,
    runId: z.string(),
    seed: z.string(),
    contentHash: z.string(),
    startedAt: z.number(),
    /** Absent until a log has been verified, which keeps the attempt out of the board's queries. */
    result: z.optional(z.object({ points: z.int(), won: z.boolean(), at: z.number() })),
    name: z._default(z.nullable(z.string()), null),
    expireAt: stampField,
  }),
});

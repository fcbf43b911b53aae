import * as z from 'zod/mini';
import { hashOf } from '../core/hash.ts';
import { careerOf, type Career, type Played } from '../food-chain/record/career.ts';
import { UNCOUNTED } from '../food-chain/record/counting.ts';
import { FEAT_KINDS } from '../food-chain/record/feats.ts';
import type { Seat } from '../food-chain/model/state.ts';
import type { Stamp } from './common.ts';
import { stampField } from './fields.ts';
import { defineFormat } from './format.ts';

export const historyPath = (uid: string): string => `players/${uid}/history`;

/** One finished game, under that game's id. */
export interface HistoryDoc extends Played {
  readonly version: number;
  readonly endedAt: Stamp;
  readonly seat: Seat;
  readonly survived: boolean;
  readonly left: boolean;
}

const animal = { id: z.string(), name: z.object({ ko: z.string(), en: z.string() }), icon: z.string() };
const featKind = z.enum(FEAT_KINDS);
const feat = { kind: featKind, count: z.int() };
const scored = z.object({ baseRate: z.number(), change: z.int(), points: z.int(), series: z.string() });

export const HISTORY = defineFormat<HistoryDoc, [uid: string, gameId: string]>({
  path: (uid, gameId) => `${historyPath(uid)}/${gameId}`,
  version: 1,
  schema: z.object({
    version: z.int(),
    endedAt: stampField,
    origin: z.enum(['queue', 'practice', 'room']),
    seat: z.int(),
    role: z.object(animal),
    won: z.boolean(),
    survived: z.boolean(),
    left: z.boolean(),
    feats: z._default(z.array(z.object({ ...feat, earned: z.boolean() })), []),
    rating: z._default(z.nullable(z.union([scored, z.enum(UNCOUNTED)])), null),
  }),
});

const animalRecords = z.array(
  z.object({
    ...animal,
    games: z.int(),
    wins: z.int(),
    feats: z.array(z.object(feat)),
    earned: z.partialRecord(featKind, z.int()),
  }),
);

/** The sum of a player's history. Whoever finds it missing or damaged calls `careerIn`. */
export const CAREER = defineFormat<Career, [uid: string]>({
  path: (uid) => `careers/${uid}`,
  version: 1,
  schema: z.object({
    people: animalRecords,
    practice: animalRecords,
    rating: z.object({ skill: z.number(), evidence: z.number().check(z.positive()), games: z.int() }),
    series: z.nullable(z.string()),
  }),
});

export function careerIn(history: readonly HistoryDoc[]): Career {
  return careerOf(history.toSorted((a, b) => a.endedAt.toMillis() - b.endedAt.toMillis()));
}

/** Stands for a player where a uid must not. It cannot be turned back into one. */
export function fingerprintOf(uid: string, purpose: 'companion' | 'leaderboard'): string {
  return hashOf([purpose, uid]);
}

/** Whom a player met in the games that lately counted, by fingerprint. No client reads it. */
export const COMPANIONS = defineFormat({
  path: (uid: string) => `companions/${uid}`,
  version: 1,
  schema: z.object({
    meetings: z.array(z.object({ game: z.string(), at: z.number(), people: z.array(z.string()) })),
  }),
});

export const LEADERBOARD_PATH = 'leaderboard';
/** `firestore.rules` repeats it. */
export const LEADERBOARD_ROWS = 50;

export interface LeaderDoc {
  readonly name: string;
  readonly points: number;
  readonly games: number;
}

/** A finished game writes `points` and `games`, and the choice of a name `name` and `named`. A row needs both. */
export const LEADER = defineFormat<LeaderDoc, [uid: string]>({
  path: (uid) => `${LEADERBOARD_PATH}/${fingerprintOf(uid, 'leaderboard')}`,
  version: 1,
  schema: z.object({ name: z.string(), points: z.int(), games: z.int() }),
});

import * as z from 'zod/mini';
import { ailments, bilingual, count, id, move, positive, tier } from '../fields.ts';
import { ACTIONS, RISKS, SIDES, STATS, STATUSES } from '../vocabulary.ts';

const stream = z.readonly(z.tuple([z.int(), z.int(), z.int(), z.int()]));
const turnsLeft = z.partialRecord(z.enum(STATUSES), positive);
const habit = z.array(z.array(move).check(z.minLength(1))).check(z.minLength(1));
const side = z.enum(SIDES);
const status = z.enum(STATUSES);
const risk = z.enum(RISKS);

const fighter = z
  .object({
    stats: z.record(z.enum(STATS), count),
    onHit: ailments,
    hp: count,
    armor: count,
    statuses: turnsLeft,
    immunities: turnsLeft,
    /** Bets lost since the last one won, which grit turns into luck. */
    misses: count,
  })
  .check(z.refine(({ hp, stats }) => hp <= stats.hp));

/** Who the enemy is, copied whole so that a save outlives edits to the tables. */
const foeSchema = z.object({
  id,
  name: bilingual,
  tell: bilingual,
  image: id,
  looks: z.array(id),
  elite: z.boolean(),
  habit,
  woundedHabit: z.optional(habit),
});

export const battleSchema = z.object({
  tier,
  foe: foeSchema,
  player: fighter,
  enemy: fighter,
  turn: positive,
  intent: move,
  step: count,
  wounded: z.boolean(),
  usedConsumable: z.boolean(),
  tips: count,
  rolls: stream,
  intents: stream,
});

/** `side` is whoever the event happens to, so for `damage` it is the one who is hurt. */
export const eventSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('turn'), turn: positive }),
  z.object({ type: z.literal('bet'), side, action: z.enum(ACTIONS), risk, won: z.boolean() }),
  z.object({ type: z.literal('counter'), side }),
  z.object({ type: z.literal('dodge'), side }),
  z.object({
    type: z.literal('damage'),
    side,
    cause: z.enum([...RISKS, 'counter', 'bleed']),
    amount: count,
    blocked: count,
  }),
  z.object({ type: z.literal('armor'), side, amount: count }),
  z.object({ type: z.literal('heal'), side, amount: count }),
  z.object({ type: z.literal('status'), side, status }),
  z.object({ type: z.literal('immune'), side, status }),
  z.object({ type: z.literal('cleanse'), side }),
  z.object({ type: z.literal('pass'), side, because: z.enum(['stun', 'defenseForbidden']) }),
  z.object({ type: z.literal('use'), side, item: bilingual }),
  z.object({ type: z.literal('tip'), side, gold: count }),
  z.object({ type: z.literal('wounded'), side }),
  z.object({ type: z.literal('fall'), side }),
]);

export type Fighter = z.infer<typeof fighter>;
export type Foe = z.infer<typeof foeSchema>;
export type Battle = z.infer<typeof battleSchema>;
export type BattleEvent = z.infer<typeof eventSchema>;
export type DamageCause = Extract<BattleEvent, { type: 'damage' }>['cause'];

import * as z from 'zod';
import { REPLAY_VERSION, type Replay } from '../rules/replay.ts';
import { area, attackReason, death, outcome, peek, playerMemories, seat, seats } from './game-schema.ts';
import { bilingual, roleSchema, tableRulesSchema } from './ruleset-schema.ts';

const standing = z.object({
  seat,
  role: z.string(),
  won: z.boolean(),
  reason: z.union([
    z.object({ kind: z.enum(['fate', 'result']), seat }),
    z.object({ kind: z.literal('fates'), seats }),
    z.object({ kind: z.literal('deaths'), count: z.int() }),
  ]),
  death: death.nullable(),
  abilities: playerMemories,
  bot: z.boolean(),
  left: z.boolean(),
});

const assertion = z.union([
  z.object({ kind: z.enum(['i-am', 'i-am-not']), role: z.string() }),
  z.object({ kind: z.enum(['saw', 'they-are', 'they-are-not', 'suspect']), seat, role: z.string() }),
  z.object({ kind: z.enum(['trust', 'distrust', 'ally']), seat }),
  z.object({ kind: z.enum(['going', 'meet']), area }),
]);
const remark = z.object({ round: z.int(), seat, said: assertion, isTrue: z.boolean().nullable() });

export const replaySchema = z.object({
  version: z.literal(REPLAY_VERSION),
  roles: z.array(roleSchema),
  rules: tableRulesSchema,
  players: z.array(standing.extend({ nickname: bilingual })),
  peeks: z.array(z.object({ seat, ...peek.shape })),
  rounds: z.array(
    z.object({
      areas: z.record(area, seats),
      attacks: z.array(z.object({ attacker: seat, target: seat, outcome, reason: attackReason })),
      starved: seats,
    }),
  ),
  talk: z.array(remark).nullable().default(null),
}) satisfies z.ZodType<Replay>;

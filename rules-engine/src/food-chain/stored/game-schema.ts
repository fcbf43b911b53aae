import * as z from 'zod';
import { ABILITIES } from '../abilities/index.ts';
import type { Memories } from '../model/ability-types.ts';
import type { GameEvent } from '../model/events.ts';
import type { Game } from '../model/game.ts';
import { NO_HOUSE_RULES } from '../model/house.ts';
import { AREAS } from '../model/ruleset.ts';
import { meaningFields } from '../model/statement.ts';
import type { Player } from '../model/state.ts';
import type { Statement } from '../model/statement.ts';
import { COMMAND_RULES } from '../rules/commands.ts';
import { DEATH_CAUSES, VERDICTS } from '../rules/verdict.ts';
import { bilingual, rulesetSchema } from './ruleset-schema.ts';

// Each schema is declared with the engine's own type, so a field that is added to one and not the other is an error.

export const seat = z.int().positive();
export const seats = z.array(seat);
export const moment = z.number();
export const area = z.enum(AREAS);
export const outcome = z.enum(['kill', 'backfire', 'nothing']);
export const attackReason = z.enum(VERDICTS.map(({ reason }) => reason));
export const peek = z.object({ target: seat, seen: z.string(), round: z.int().exactOptional() });
export const death = z.object({ round: z.int(), cause: z.enum(DEATH_CAUSES), by: seat.nullable() });

function memoriesOf(holder: 'memory' | 'tableMemory'): z.ZodType<Memories> {
  const fields = ABILITIES.flatMap(({ id, [holder]: memory }) =>
    memory ? [[id, z.exactOptional(memory.schema)]] : [],
  );
  return z.strictObject(Object.fromEntries(fields));
}

export const playerMemories = memoriesOf('memory');

export const house = z.object({
  predatorsToPeople: z.boolean(),
  openMap: z.boolean(),
  holdsBlame: z.boolean(),
});

const phaseKind = z.enum(['meeting', 'move', 'round', 'blame', 'over']);

const phase = z.object({
  kind: phaseKind,
  round: z.int(),
  openedAt: moment,
  deadline: moment,
  peekOpensAt: moment.nullable(),
  pausedUntil: moment.exactOptional(),
});

const deed = z.union((['peek', 'use', 'move', 'attack'] as const).map((type) => COMMAND_RULES[type].schema));
const when = { at: moment, round: z.int() };

const event: z.ZodType<GameEvent> = z.discriminatedUnion('type', [
  z.object({ type: z.literal('phase'), kind: phaseKind, ...when }),
  z.object({ type: z.literal('peeked'), seat, ...peek.shape, ...when }),
  z.object({ type: z.literal('arrived'), area, company: seats, ...when }),
  z.object({ type: z.literal('attack'), attacker: seat, target: seat, outcome, ...when }),
  z.object({ type: z.literal('died'), seat, afterRound: z.boolean(), ...when }),
  z.object({ type: z.literal('unmasked'), target: seat, role: z.string(), ...when }),
  z.object({ type: z.literal('host'), act: z.enum(['paused', 'resumed', 'aborted']), ...when }),
  z.object({ type: z.literal('minded'), deed, ...when }),
]);

const player: z.ZodType<Player> = z.object({
  seat,
  nickname: bilingual,
  role: z.string(),
  person: z.int().nullable(),
  left: z.boolean(),
  leftEarly: z.boolean(),
  away: z.boolean(),
  askedToFastForward: z.boolean(),
  abilities: playerMemories,
  peeks: z.array(peek),
  choice: area.nullable(),
  area: area.nullable(),
  attacksUsed: z.int(),
  ate: z.boolean(),
  hunger: z.int(),
  death: death.nullable(),
  bets: z.array(z.object({ round: z.int(), target: seat })).default([]),
});

const chat = z.object({ channel: z.string(), to: seats });

const statement: z.ZodType<Statement> = chat.extend({
  seat,
  ...when,
  whisperedTo: seat.nullable(),
  ...meaningFields,
});

export const gameSchema: z.ZodType<Game> = z
  .object({
    ruleset: rulesetSchema,
    house: house.default(NO_HOUSE_RULES),
    phase,
    players: z.array(player),
    abilities: memoriesOf('tableMemory'),
    phaseSkipped: z.boolean(),
    log: z.array(
      z.object({
        event,
        audience: z.union([z.object({ only: seats }), z.object({ except: seats })]),
        reason: attackReason.exactOptional(),
      }),
    ),
    statements: z.array(statement),
  })
  .refine(
    ({ ruleset: { roles }, players }) =>
      players.length === roles.length &&
      players.every((each, index) => each.seat === index + 1) &&
      roles.every(({ id }) => players.some(({ role }) => role === id)),
    'the seats do not hold one of each role',
  );

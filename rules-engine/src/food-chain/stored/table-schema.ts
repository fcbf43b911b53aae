import * as z from 'zod';
import { LANGUAGES } from '../../core/index.ts';
import type { Bot } from '../bots/bot.ts';
import { DIFFICULTIES } from '../model/difficulty.ts';
import { HOST_ORDERS } from '../model/house.ts';
import { commandSchema } from '../rules/commands.ts';
import type { Input, Table } from '../table/table.ts';
import { gameSchema, house, moment, seat } from './game-schema.ts';

// A new field gets a `.default(…)` here, so that a running game which was stored without it still opens.

const bot: z.ZodType<Bot> = z.object({
  stream: z.tuple([z.int(), z.int(), z.int(), z.int()]),
  looks: z.array(moment),
  cover: z.string().nullable(),
  said: z.array(z.string()).default([]),
});

const opening = z.object({
  kind: z.enum(['answer', 'react']),
  cause: z.int(),
  depth: z.int(),
  owed: z.int(),
  most: z.int(),
});
const words = { text: z.string(), phrases: z.array(z.string()).default([]) };
const speech = commandSchema.transform((command, context) => {
  if (command.type === 'say' || command.type === 'whisper') return command;
  context.addIssue('A bot types only lines and whispers');
  return z.NEVER;
});
const turn = { seat, at: moment, channel: z.string() };
const talkTurn = z.discriminatedUnion('kind', [
  opening.extend(turn),
  z.object({
    ...turn,
    kind: z.literal('send'),
    speech,
    ...words,
    gist: z.string().default(''),
    opening: opening.nullable(),
  }),
  z.object({ ...turn, kind: z.literal('silence') }),
]);

export const inputSchema: z.ZodType<Input> = z.union([
  z.object({ seat, phase: z.string(), at: moment, command: commandSchema }),
  z.object({ tick: moment }),
  z.object({ order: z.enum(HOST_ORDERS), at: moment }),
  z.object({ seat, away: z.boolean(), at: moment }),
]);

export const setupSchema = z.object({
  seed: z.string(),
  people: z.array(z.object({ role: z.string().optional(), seat: seat.optional() })),
  at: moment,
  house: house.optional(),
});

export const tableSchema: z.ZodType<Table> = z.object({
  setup: setupSchema,
  game: gameSchema,
  language: z.enum(LANGUAGES).default('ko'),
  difficulty: z.enum(DIFFICULTIES).default('normal'),
  bots: z.array(bot.nullable()),
  floor: z.array(talkTurn).default([]),
  botLines: z.array(z.object({ statement: z.int(), ...words })).default([]),
  inputs: z.array(inputSchema),
});

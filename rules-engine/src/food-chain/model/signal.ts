import * as z from 'zod';
import { AREAS, type Area, type RoleId } from './ruleset.ts';

/**
 * One thing that a line of chat can mean, whether it was typed, tapped or said by a bot. It may be a lie. `seat` is
 * the player spoken of or to. Where it is left out, the listener works out who is meant.
 */
export type Signal =
  | Kinds<'i-am' | 'i-am-not' | 'ask-who', { role: RoleId }>
  | Kinds<'they-are' | 'they-are-not' | 'saw' | 'suspect', { seat: number; role: RoleId }>
  | Kinds<'meet' | 'going' | 'avoid', { area: Area }>
  | Kinds<'trust' | 'attack-them', { seat: number }>
  | Kinds<'distrust' | 'ally' | 'ask-role' | 'ask-peek' | 'ask-where', { seat?: number }>
  | Kinds<'spare-me' | 'agree' | 'disagree' | 'greet', unknown>;

type Kinds<Kind, Fields> = Kind extends string ? Readonly<{ kind: Kind } & Fields> : never;

/** The most signals that one line carries. */
export const MAX_SIGNALS = 8;

const seat = z.int();
const role = z.string().max(64);

export const signalSchema: z.ZodType<Signal> = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.enum(['i-am', 'i-am-not', 'ask-who']), role }),
  z.strictObject({ kind: z.enum(['they-are', 'they-are-not', 'saw', 'suspect']), seat, role }),
  z.strictObject({ kind: z.enum(['meet', 'going', 'avoid']), area: z.enum(AREAS) }),
  z.strictObject({ kind: z.enum(['trust', 'attack-them']), seat }),
  z.strictObject({
    kind: z.enum(['distrust', 'ally', 'ask-role', 'ask-peek', 'ask-where']),
    seat: seat.exactOptional(),
  }),
  z.strictObject({ kind: z.enum(['spare-me', 'agree', 'disagree', 'greet']) }),
]);

export const signalsSchema: z.ZodType<readonly Signal[]> = z.array(signalSchema).max(MAX_SIGNALS);

import { z } from 'zod';
import { fail, ok, type Result } from '../../core/index.ts';
import type { Command, Refusal } from '../model/command.ts';
import { AREAS } from '../model/ruleset.ts';
import { signalsSchema } from '../model/signal.ts';
import { cleanText, MAX_TEXT_LENGTH } from '../talk/text.ts';

const seat = z.int();
const name = z.string().max(64);
const area = z.enum(AREAS);

const commandSchema: z.ZodType<Command> = z.discriminatedUnion('type', [
  z.strictObject({ type: z.enum(['peek', 'predict', 'attack']), target: seat }),
  z.strictObject({ type: z.literal('disguise'), role: name }),
  z.strictObject({ type: z.literal('move'), area }),
  z.strictObject({ type: z.literal('say'), channel: name, signals: signalsSchema }),
  z.strictObject({ type: z.literal('whisper'), target: seat, signals: signalsSchema }),
  z.strictObject({ type: z.enum(['fast-forward', 'leave']) }),
]);

export interface Sent {
  readonly command: Command;
  /** The typed words of a whisper or a claim. */
  readonly text: string | null;
}

/** Checks the shape of what a client sent. Whether the rules allow it is for `apply`. */
export function readCommand(rawCommand: unknown, rawText: unknown): Result<Sent, Refusal> {
  const { data: command } = commandSchema.safeParse(rawCommand);
  const { data: typed, success } = z.string().nullish().safeParse(rawText);
  if (!command || !success) return fail('malformed');

  const text = cleanText(typed ?? '') || null;
  if (text !== null && text.length > MAX_TEXT_LENGTH) return fail('too-long');
  if (command.type === 'whisper' && command.signals.length === 0 && text === null) return fail('malformed');
  return ok({ command, text });
}

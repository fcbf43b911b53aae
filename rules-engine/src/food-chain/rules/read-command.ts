import * as z from 'zod';
import { fail, ok, type Result } from '../../core/index.ts';
import type { Refusal } from '../model/command.ts';
import { cleanText, MAX_TEXT_LENGTH } from '../talk/text.ts';
import { commandSchema, type Command } from './commands.ts';

export interface Sent {
  readonly command: Command;
  /** The typed words of a whisper or a claim. */
  readonly text: string | null;
}

/** Checks the shape of what a client sent. Whether the rules allow it is for `apply`. */
export function readCommand(rawCommand: unknown, rawText: unknown): Result<Sent, Refusal> {
  const { data: command } = commandSchema.safeParse(rawCommand);
  const { data: typed, success } = z.string().nullish().safeParse(rawText);
  // These are the server's own reading of the words, so a client sends none.
  if (!command || ['cues', 'addressed', 'implied'].some((key) => key in command) || !success)
    return fail('malformed');

  const text = cleanText(typed ?? '') || null;
  if (text !== null && text.length > MAX_TEXT_LENGTH) return fail('too-long');
  if (command.type === 'whisper' && command.signals.length === 0 && text === null) return fail('malformed');
  return ok({ command, text });
}

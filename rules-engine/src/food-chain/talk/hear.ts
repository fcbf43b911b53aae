import type { Language } from '../../core/index.ts';
import type { RoleId } from '../model/ruleset.ts';
import type { Signal } from '../model/signal.ts';
import type { Seat } from '../model/state.ts';
import type { Cast } from './names.ts';
import { read } from './read.ts';

export interface Mentions {
  readonly language: Language | undefined;
  readonly seats: readonly Seat[];
  readonly called: RoleId | undefined;
}

/** What a typed line means, in the order said. */
export function hear(text: string, table: Cast): Signal[] {
  return [...read(text, table).signals];
}

/** A line's language, the players that it names and the animal that it calls. Unlike `cuesOf`, it loads no weights. */
export function mentionsIn(text: string, table: Cast): Mentions {
  const { language, seats, calledRole } = read(text, table);
  return { language, seats, called: calledRole };
}

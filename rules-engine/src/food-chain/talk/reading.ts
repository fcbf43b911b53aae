import type { Cues } from '../model/cues.ts';
import type { Area, RoleId } from '../model/ruleset.ts';
import type { Signal } from '../model/signal.ts';
import type { Seat } from '../model/state.ts';

/** What one language's grammar finds in a line. */
export interface Reading {
  /** Clause by clause, so one may come twice. */
  readonly signals: readonly Signal[];
  /** Whether it seems to be about something other than the game, so that its "yes" or "who are you" is too. */
  readonly isOtherTalk: boolean;
  /** Each word as the grammar knows it: its plain form, and then the marks of its endings. */
  readonly words: readonly (readonly string[])[];
  readonly seats: readonly Seat[];
  readonly roles: readonly RoleId[];
  readonly areas: readonly Area[];
  /** Those called by name: "3번님", "hey 3". */
  readonly calledSeats: readonly Seat[];
  readonly youAre: RoleId | undefined;
  readonly calledRole: RoleId | undefined;
  /** A seat that stands at either end of the line and is no part of its sentence, as a listener's name does. */
  readonly looseSeat: Seat | undefined;
  readonly saysYou: boolean;
  readonly saysEveryone: boolean;
  readonly asks: boolean;
  readonly bare: Cues['bare'];
}

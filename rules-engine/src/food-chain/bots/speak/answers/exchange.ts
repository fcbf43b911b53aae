import type { Cues } from '../../../model/cues.ts';
import type { Signal } from '../../../model/signal.ts';
import type { Seat } from '../../../model/state.ts';
import type { Animal } from '../../think/animals.ts';
import { isPredator } from '../../think/habits.ts';
import type { Mind } from '../../think/mind.ts';
import type { Part, Stock } from '../../words/part.ts';
import { storyFor, toldTo } from '../story.ts';

/** A bot facing one line that it may answer. */
export interface Exchange {
  readonly mind: Mind;
  readonly speaker: Seat;
  readonly cues: Cues;
  /** Whether the line was meant for this bot, not for the whole room. */
  readonly isDirect: boolean;
  readonly isWhisper: boolean;
  /** Those who would read its answer. */
  readonly listeners: readonly Seat[];
  /** Whether an answer is owed. If not, it speaks only when it has something of its own to say. */
  readonly isOwed: boolean;
  /** What it said last, if the line is a reply to that. */
  readonly lastThought: string | null;
}

/** Null is silence. `secret` goes to the speaker in a whisper. */
export type Reply = readonly Part[] | { readonly secret: readonly Part[] } | null;

export type Answer<Kind extends Signal['kind']> = (
  exchange: Exchange,
  signal: Extract<Signal, { kind: Kind }>,
) => Reply;

export type Answers = { readonly [Kind in Signal['kind']]: Answer<Kind> };

/** A stock phrase is said only if an answer is owed. */
export type TopicAnswer = Stock | ((exchange: Exchange) => Reply);

export function isAboutIt({ mind, cues }: Exchange): boolean {
  return [cues.seat, cues.otherSeat].includes(mind.view.me.seat);
}

/** The player that a line is about. In "3, look at 5", that is 5. */
export function spokenOf({ cues }: Exchange): Seat | undefined {
  return [cues.seat, cues.otherSeat].find((seat) => seat && !cues.addressed?.includes(seat)) ?? cues.seat;
}

/** A reply that is given only if one is owed. */
export function ifOwed({ isOwed }: Exchange, ...parts: Part[]): Reply {
  return isOwed ? parts : null;
}

/** A reply that it volunteers with this chance, and gives for certain if one is owed. */
export function perhaps({ isOwed, mind }: Exchange, chance: number, ...parts: Part[]): Reply {
  return isOwed || mind.random.chance(chance) ? parts : null;
}

/** The animal that it passes for with these listeners. */
export function storyOf({ mind, listeners }: Exchange): Animal {
  return mind.animal(storyFor(mind, listeners));
}

/** Whether these listeners have heard it claim to be a predator. */
export function isKnownHunter(exchange: Exchange): boolean {
  return isPredator(storyOf(exchange)) && toldTo(exchange.mind, exchange.listeners) !== null;
}

/** Whether its own game hangs on the speaker's life, as far as it can tell. */
export function livesForSpeaker({ mind, speaker }: Exchange): boolean {
  return mind.beliefs.expect(speaker, (animal) => mind.stake(animal)) > 0.5;
}

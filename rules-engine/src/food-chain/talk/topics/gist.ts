import english from '../../../../content/food-chain/weights/english.json' with { type: 'json' };
import korean from '../../../../content/food-chain/weights/korean.json' with { type: 'json' };
import type { Language } from '../../../core/index.ts';
import type { Cues } from '../../model/cues.ts';
import type { Seat } from '../../model/state.ts';
import { TOPICS, type Topic } from '../../model/topics.ts';
import type { ReadLine } from '../read.ts';
import { featuresOf, type Room } from './features.ts';
import { rank, unpack, type Weights } from './weights.ts';

/** Whom a line is said to: a player or an animal that it names, one player that it does not, or the room. */
export const LISTENERS = ['first', 'second', 'animal', 'unnamed', 'room'] as const;
export type Listener = (typeof LISTENERS)[number];

export interface Setting {
  readonly room: Room;
  /** Those who can read the line, if that is known. */
  readonly present?: readonly Seat[];
}

export interface Gist {
  readonly topic: Topic | undefined;
  /** How likely that topic is. */
  readonly chance: number;
  readonly runnersUp: NonNullable<Cues['orElse']>;
  readonly listener: Listener;
}

/** Below this chance, an answer on the topic would more often miss than a vague one. */
const WORTH_A_GUESS = 0.08;
const LEAST_ODDS = 0.05;
const MOST_RUNNERS_UP = 4;

const NO_GIST: Gist = { topic: undefined, chance: 0, runnersUp: [], listener: 'room' };

const FITTED = { ko: korean, en: english };
const unpacked: Partial<Record<Language, Record<'topics' | 'listeners', Weights>>> = {};

/** What a line is about and whom it is for, by the weights that `npm run fit-topics` makes. */
export function gistOf(line: ReadLine, { room, present }: Setting): Gist {
  const { language = 'ko', seats, roles } = line;
  const isBlank = line.language === undefined && line.emoji.length === 0;
  // A name alone means whatever was asked before it.
  if (isBlank || (line.bare && line.areas.length === 0 && !line.asks)) return NO_GIST;
  const { topics, listeners } = (unpacked[language] ??= {
    topics: unpack(FITTED[language].topics),
    listeners: unpack(FITTED[language].listeners),
  });
  const features = featuresOf(line, room);
  const [first, second] = new Set(seats);
  // One who is not there is spoken to only in so many words.
  const mayListen = (seat: Seat | undefined): boolean =>
    seat !== undefined &&
    ((present?.includes(seat) ?? true) || line.calledSeats.includes(seat) || seat === line.looseSeat);
  const isPossible = {
    first: mayListen(first),
    second: mayListen(second),
    animal: roles.length > 0,
    unnamed: true,
    room: true,
  };
  const listener =
    rank(listeners, features, LISTENERS).find(({ label }) => isPossible[label])?.label ?? 'room';
  const [best, ...others] = rank(topics, features, TOPICS);
  if (!best || best.chance < WORTH_A_GUESS) return { ...NO_GIST, listener };
  const runnersUp = others
    .slice(0, MOST_RUNNERS_UP)
    .map(({ label, chance }) => ({ topic: label, odds: Math.round((100 * chance) / best.chance) / 100 }))
    .filter(({ odds }) => odds >= LEAST_ODDS);
  return { topic: best.label, chance: best.chance, runnersUp, listener };
}

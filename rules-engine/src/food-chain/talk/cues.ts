import type { Cues, Topic } from '../model/cues.ts';
import { isGameTopic } from '../model/game-topics.ts';
import type { Signal } from '../model/signal.ts';
import type { Seat } from '../model/state.ts';
import type { Names } from './names.ts';
import type { Reading } from './reading.ts';
import { roundsOfPlaces } from './rounds.ts';
import { topicsOf } from './topics/find.ts';

/** These ask for a deed, and so need no question. */
const REQUESTS: Topic[] = ['ask-pick', 'ask-whisper', 'ask-promise', 'ask-allies', 'ask-predator'];

/** Other talk of the game gives way to a line's signals, which say more. These are narrower. */
const OFFERS: Topic[] = [
  'swap-peeks',
  'swap-animals',
  'peek-them',
  'gives-credit',
  'misread',
  'has-picked',
  'back-me',
  'offers-self',
  'admits-lie',
];

/** These are put to the player that they name, wherever the name stands. */
const FOR_THE_NAMED: Topic[] = ['thanks', 'sorry', 'ask-kind', 'ask-pick', 'ask-why-told', 'taunt'];

/** Almost any line may end in laughter. Its theme says more. */
function isOnlyTone(topic: Topic | undefined): boolean {
  return topic === undefined || topic === 'laugh';
}

/** How a line was put, given what the grammar found in it. */
export function cuesFrom(
  line: string,
  names: Names,
  { language, ...reading }: Reading & { readonly language: Cues['language'] },
  signals: readonly Signal[],
): Cues {
  const asks = reading.asks || signals.some(({ kind }) => kind.startsWith('ask-'));
  const saysMore = signals.some(({ kind }) => !['agree', 'disagree', 'greet'].includes(kind));
  // A statement such as "범인은 6번 사자" asks nothing, whatever its keywords.
  const isStatement = saysMore && !asks;
  const { topics, themes } = topicsOf(line, language ?? 'en', names, reading);
  const found = topics.find((one) =>
    one.startsWith('ask-')
      ? !isStatement || REQUESTS.includes(one)
      : !saysMore || !isGameTopic(one) || OFFERS.includes(one),
  );
  const theme = signals.length === 0 && isOnlyTone(found) ? themes[0] : undefined;
  const topic = theme === undefined ? found : undefined;
  // In "오리님 독수리 죽었어요?", the mallard is only spoken to.
  const roles = reading.roles.toSorted(
    (a, b) => Number(a === reading.calledRole) - Number(b === reading.calledRole),
  );
  const cues = {
    language,
    addressed: addressedIn(reading, signals, topic),
    called: reading.calledRole,
    youAre: reading.youAre,
    audience: reading.saysYou ? 'you' : reading.saysEveryone ? 'everyone' : undefined,
    asks: asks || undefined,
    topic,
    theme,
    seat: reading.seats[0],
    role: roles[0],
    area: reading.areas[0],
    otherSeat: reading.seats.find((seat) => seat !== reading.seats[0]),
    otherRole: roles.find((role) => role !== roles[0]),
    rounds: roundsOfPlaces(line, signals),
    bare: reading.bare,
  } satisfies Record<Exclude<keyof Cues, 'question'>, unknown>;
  return Object.fromEntries(Object.entries(cues).filter(([, value]) => value !== undefined));
}

function addressedIn(
  { calledSeats, seats: named, saysYou, bare, ...reading }: Reading,
  signals: readonly Signal[],
  topic: Topic | undefined,
): Seat[] | undefined {
  const isForNamed = topic !== undefined && FOR_THE_NAMED.includes(topic);
  const looseSeat = reading.looseSeat ?? (isForNamed ? named[0] : undefined);
  const asked = signals.flatMap((signal) =>
    'seat' in signal && (signal.kind === 'ally' || signal.kind.startsWith('ask-')) ? (signal.seat ?? []) : [],
  );
  const isSpokenOf =
    bare !== undefined || signals.some((signal) => 'seat' in signal && signal.seat === looseSeat);
  const loose =
    looseSeat !== undefined && calledSeats.length === 0 && (saysYou || topic === 'ask-pick' || !isSpokenOf)
      ? [looseSeat]
      : [];
  const seats = [...new Set([...calledSeats, ...loose, ...asked])];
  return seats.length > 0 ? seats : undefined;
}

import { openStream, Random } from '../../core/index.ts';
import { victimOf } from '../bots/speak/graveyard-talk.ts';
import { paceOf } from '../bots/timing.ts';
import { reaches } from '../model/events.ts';
import type { Game } from '../model/game.ts';
import type { Signal } from '../model/signal.ts';
import type { Moment, Seat } from '../model/state.ts';
import { GRAVEYARD, meantBy, type Chat, type Statement } from '../model/statement.ts';
import type { Topic } from '../model/topics.ts';
import { isQuestion } from './context.ts';
import { talkersAmong, type Opening, type TalkTurn } from './floor.ts';

export interface Stage {
  readonly game: Game;
  readonly seed: string;
  readonly now: Moment;
  readonly random: Random;
}

type Span = readonly [least: number, most: number];

/** The time to read a line before typing. Those with something to say go before one that only stands in. */
const READING_MS = {
  direct: [700, 1700],
  keen: [800, 1900],
  standIn: [1950, 2300],
  unread: [2500, 6000],
} as const;
const SLOW_MS: Span = [4000, 14_000];
const MOST_ANSWERS = 3;
/** An exchange between bots stops after so many answers. */
const DEEPEST = 3;
/** A room with this many lines in the last 8 s needs no comments on the bots' own remarks. */
const BUSY_LINES = 4;

/** Signals that concern the whole room, whoever they are said to. */
const NEWS: readonly Signal['kind'][] = ['i-am', 'they-are', 'saw', 'meet', 'ask-who', 'attack-them'];

/** These are for the room to answer, even if the player that they speak of is in it. */
const ABOUT_A_THIRD: readonly Topic[] = ['hearsay', 'peek-them', 'mourn', 'ask-absent', 'ask-opinion', 'tip'];

/** The turns that a new statement opens. */
export function openingsForLine(stage: Stage, cause: number, depth: number, isLively: boolean): TalkTurn[] {
  const { game, random } = stage;
  const line = game.statements[cause];
  if (!line || depth >= DEEPEST) return [];
  const bots = talkersAmong(game, line.to).filter((seat) => seat !== line.seat);
  const turn = (seat: Seat, span: Span, owed: number, most: number): TalkTurn =>
    turnAt(stage, seat, line.channel, span, { kind: 'answer', cause, depth, owed, most });
  const direct = (seat: Seat, span: Span, isOwed: boolean): TalkTurn[] =>
    inOwnManner(stage, turn(seat, span, isOwed ? MOST_ANSWERS : 0, MOST_ANSWERS));
  const isOwed = depth === 0 || isQuestion(line);

  if (line.whisperedTo !== null) {
    const isRead = talkersAmong(game, line.to).length < line.to.length;
    return bots.flatMap((seat) => direct(seat, READING_MS[isRead ? 'direct' : 'unread'], isOwed));
  }
  if (!isLively) return [];

  const isOnlyPerson = peopleAt(game) === 1 && talkersAmong(game, [line.seat]).length === 0;
  // Bots let a quarrel among themselves rest once the room is busy.
  if (depth > 0 && !isQuestion(line) && (depth > 1 || isBusy(stage, line))) return [];
  const isOfThird = !line.addressed && ABOUT_A_THIRD.some((topic) => topic === line.cues?.topic);
  const concerned = bots.filter(
    (seat) => !isOfThird && (line.addressed?.includes(seat) ?? isNamedIn(line, seat)),
  );
  const accused = bots.filter((seat) => !concerned.includes(seat) && isNamedIn(line, seat));
  const turns = [
    ...concerned.flatMap((seat) =>
      direct(
        seat,
        READING_MS.direct,
        isOnlyPerson || (isOwed && (needsAnswer(line) || line.signals.length === 0 || isPersonal(line))),
      ),
    ),
    ...accused.flatMap((seat) => direct(seat, READING_MS.direct, false)),
  ];

  const isAsking = needsAnswer(line);
  const isForRoom = isOfThird || (concerned.length === 0 && !line.addressed);
  const isNews = meantBy(line).some(({ kind }) => NEWS.includes(kind));
  const isCrowdedOut = !isOnlyPerson && !(isForRoom && isAsking) && isBusy(stage, line);
  if (depth > 0 || isCrowdedOut || !(isForRoom || isNews)) return turns;

  const others = random.shuffle(bots.filter((seat) => !concerned.includes(seat) && !accused.includes(seat)));
  const most = isOnlyPerson || isAsking ? MOST_ANSWERS : 1;
  const standIns = isForRoom && (isOnlyPerson || isAsking) ? (isPoll(line) && random.chance(0.5) ? 2 : 1) : 0;
  return [
    ...turns,
    ...others.slice(standIns).flatMap((seat) => inOwnManner(stage, turn(seat, READING_MS.keen, 0, most))),
    ...others.slice(0, standIns).map((seat) => turn(seat, READING_MS.standIn, standIns, most)),
  ];
}

function needsAnswer(line: Statement): boolean {
  return isQuestion(line) || line.cues?.topic === 'blame' || line.signals.some(({ kind }) => kind === 'meet');
}

/** Whether each player has an answer of their own. A fact needs telling only once. */
function isPoll({ signals, cues }: Statement): boolean {
  return (
    signals.some(({ kind }) => ['ask-role', 'ask-peek', 'ask-where', 'meet'].includes(kind)) ||
    ['ask-role', 'ask-peek', 'ask-where', 'ask-suspect', 'ask-past', 'ask-winner'].includes(cues?.topic ?? '')
  );
}

function isPersonal({ signals }: Statement): boolean {
  return signals.some(({ kind }) => kind === 'spare-me' || kind === 'distrust');
}

function isNamedIn(line: Statement, seat: Seat): boolean {
  const { signals, cues } = line;
  return (
    signals.some((signal) => 'seat' in signal && signal.seat === seat) ||
    (signals.length === 0 && [cues?.seat, cues?.otherSeat].includes(seat))
  );
}

export function isBusy(
  { game, now }: Pick<Stage, 'game' | 'now'>,
  { channel }: Pick<Chat, 'channel'>,
): boolean {
  const lines = game.statements.filter(
    (said) => said.channel === channel && said.whisperedTo === null && now - said.at < 8000,
  );
  return lines.length >= BUSY_LINES;
}

/** The turns that a new event opens in one room. */
export function openingsForEvent(stage: Stage, cause: number, { channel, to }: Chat): TalkTurn[] {
  const { game, random } = stage;
  const entry = game.log[cause];
  if (!entry) return [];
  const { event } = entry;
  const bots = random.shuffle(talkersAmong(game, to).filter((seat) => reaches(entry.audience, seat)));
  const open = (keen: Span, standIn: Span, owed: number, most: number): TalkTurn[] =>
    bots.map((seat, index) => {
      const opening = { kind: 'react', cause, depth: 1, owed: index < owed ? owed : 0, most } as const;
      return turnAt(stage, seat, channel, index < owed ? standIn : keen, opening);
    });
  const after = (owed: number, most: number): TalkTurn[] =>
    open(READING_MS.keen, READING_MS.standIn, owed, most);

  if (channel === GRAVEYARD) return victimOf(event) === null ? [] : after(1, 2);
  switch (event.type) {
    case 'phase':
      if (event.kind === 'meeting') return open([0, 0], [1500, 5000], 2, 2);
      return event.kind === 'blame' ? open([500, 2500], [800, 7000], 5, 5) : [];
    case 'arrived':
      return open([200, 600], [650, 900], 1, 2);
    case 'attack':
      return after(1, 2);
    case 'died':
      return !event.afterRound && !isBusy(stage, { channel }) && random.chance(0.3) ? after(1, 1) : [];
    default:
      return [];
  }
}

function turnAt(
  { game, now, random }: Stage,
  seat: Seat,
  channel: string,
  span: Span,
  opening: Opening,
): TalkTurn {
  return { ...opening, seat, channel, at: now + Math.ceil(paceOf(game.phase) * random.int(...span)) };
}

function peopleAt(game: Game): number {
  return game.players.filter(({ person }) => person !== null).length;
}

/** Among several people, some bots are slow and some often say nothing, so that no one probe sorts the table. */
function inOwnManner({ game, seed, random }: Stage, turn: TalkTurn): TalkTurn[] {
  if (peopleAt(game) < 2) return [turn];
  const manner = new Random(openStream(seed, `manner:${turn.seat}`)).pick([
    'prompt',
    'prompt',
    'slow',
    'slow',
    'quiet',
  ]);
  if (random.chance(manner === 'quiet' ? 0.65 : 0.08)) return [];
  return [
    manner === 'prompt'
      ? turn
      : { ...turn, at: turn.at + Math.ceil(paceOf(game.phase) * random.int(...SLOW_MS)) },
  ];
}

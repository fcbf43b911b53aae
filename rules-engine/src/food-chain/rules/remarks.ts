import { playerAt, type Game } from '../model/game.ts';
import type { Area, RoleId } from '../model/ruleset.ts';
import type { Signal } from '../model/signal.ts';
import type { Moment, Seat } from '../model/state.ts';
import { isForLater, meantBy, type Statement } from '../model/statement.ts';

/** The signals that can turn out true or false. */
export type Assertion =
  | { readonly kind: 'i-am' | 'i-am-not'; readonly role: RoleId }
  | {
      readonly kind: 'saw' | 'they-are' | 'they-are-not' | 'suspect';
      readonly seat: Seat;
      readonly role: RoleId;
    }
  | { readonly kind: 'trust' | 'distrust' | 'ally'; readonly seat: Seat }
  | { readonly kind: 'going' | 'meet'; readonly area: Area };

export const REMARK_GROUPS: Readonly<Record<Assertion['kind'], 'claims' | 'accusations' | 'promises'>> = {
  'i-am': 'claims',
  'i-am-not': 'claims',
  saw: 'claims',
  'they-are': 'accusations',
  'they-are-not': 'accusations',
  suspect: 'accusations',
  distrust: 'accusations',
  trust: 'accusations',
  going: 'promises',
  meet: 'promises',
  ally: 'promises',
};

/** A claim, an accusation or a promise that a living player made in open chat. */
export interface Remark {
  /** 0 in the meeting. */
  readonly round: number;
  readonly seat: Seat;
  readonly said: Assertion;
  /** Null for a promise to be somewhere in a round that its maker never saw. */
  readonly isTrue: boolean | null;
}

/** A line of open chat, without its words. */
export type OpenLine = Pick<Statement, 'seat' | 'channel' | 'at' | 'signals' | 'cues'>;

type Made = Omit<Remark, 'isTrue'> & { readonly at: Moment };

/** For one seat in one round. It keeps a flood of chat far below a document's size limit. */
const MOST_REMARKS = 12;

/** `unheard` are lines that the game did not take in, as at a table with no bot. */
export function remarksOf(game: Game, unheard: readonly OpenLine[]): Remark[] {
  const heard = game.statements.filter(({ whisperedTo }) => whisperedTo === null).map(asOpenLine);
  const lines = [...heard, ...unheard].sort((a, b) => a.at - b.at);
  const made = withoutRepeats(lines.flatMap((line) => madeIn(game, line)));
  return made.map((remark) => {
    const { round, seat, said } = remark;
    return { round, seat, said, isTrue: judge(game, made, remark) };
  });
}

/** Whoever is called by an animal's name may have claimed it in a whisper, so such a line implies nothing here. */
function asOpenLine(statement: Statement): OpenLine {
  return statement.cues?.called === undefined ? { ...statement, signals: meantBy(statement) } : statement;
}

/** Whether a line may leave a remark. Its message says so, which spares the server from reading all the rest. */
export function isForReplay({ channel, signals }: Pick<OpenLine, 'channel' | 'signals'>): boolean {
  return !Number.isNaN(roundOf(channel)) && signals.some(({ kind }) => Object.hasOwn(REMARK_GROUPS, kind));
}

/** NaN for the graveyard and blame time. */
function roundOf(channel: string): number {
  return channel === 'meeting' ? 0 : Number(/^round(\d+)_/.exec(channel)?.[1]);
}

function madeIn(game: Game, line: OpenLine): Made[] {
  const { seat, channel, at, signals } = line;
  const round = roundOf(channel);
  if (Number.isNaN(round) || !game.players[seat - 1]) return [];
  return signals.flatMap((signal) => {
    const said = isForLater({ ...line, round }, signal) ? null : asAssertion(game, seat, signal);
    return said ? { round, seat, said, at } : [];
  });
}

/** A page may send any short text as an animal, and none of it may reach a replay. */
function asAssertion(game: Game, speaker: Seat, signal: Signal): Assertion | null {
  if ('role' in signal && !game.ruleset.roles.some(({ id }) => id === signal.role)) return null;
  if ('seat' in signal && !game.players[(signal.seat ?? 0) - 1]) return null;
  switch (signal.kind) {
    case 'i-am':
    case 'i-am-not':
      return { kind: signal.kind, role: signal.role };
    case 'saw':
    case 'they-are':
    case 'they-are-not':
    case 'suspect': {
      const { kind, seat, role } = signal;
      return seat === speaker
        ? { kind: kind === 'they-are-not' ? 'i-am-not' : 'i-am', role }
        : { kind, seat, role };
    }
    case 'trust':
    case 'distrust':
    case 'ally':
      return signal.seat && signal.seat !== speaker ? { kind: signal.kind, seat: signal.seat } : null;
    case 'going':
    case 'meet':
      return { kind: signal.kind, area: signal.area };
    default:
      return null;
  }
}

/** A thing is kept once in a round. Of a player's plans for the next round, the last one stands. */
function withoutRepeats(made: readonly Made[]): Made[] {
  const kept = new Map<string, Made>();
  const counts = new Map<string, number>();
  for (const remark of made) {
    const turn = `${remark.round} ${remark.seat}`;
    const count = counts.get(turn) ?? 0;
    const isPlan = 'area' in remark.said;
    const key = `${turn} ${isPlan ? 'plan' : JSON.stringify(remark.said)}`;
    if (isPlan) kept.delete(key);
    else if (kept.has(key) || count === MOST_REMARKS) continue;
    else counts.set(turn, count + 1);
    kept.set(key, remark);
  }
  return [...kept.values()];
}

function judge(game: Game, made: readonly Made[], remark: Made): boolean | null {
  const { seat, said, at } = remark;
  switch (said.kind) {
    case 'i-am':
    case 'i-am-not':
      return (playerAt(game, seat).role === said.role) === (said.kind === 'i-am');
    case 'they-are':
    case 'suspect':
    case 'they-are-not':
      return (playerAt(game, said.seat).role === said.role) === (said.kind !== 'they-are-not');
    case 'saw':
      return playerAt(game, seat).peeks.some(
        ({ target, seen }) => target === said.seat && seen === said.role,
      );
    case 'trust':
    case 'distrust': {
      const hadLied = made.some((other) => other.seat === said.seat && wasLieBy(game, other, at));
      return hadLied === (said.kind === 'distrust');
    }
    case 'ally':
      return !hasBetrayed(game, remark, Infinity);
    case 'going':
    case 'meet': {
      const arrival = arrivalOf(game, seat, remark.round + 1);
      return arrival && arrival.area === said.area;
    }
  }
}

/** An opinion may be wrong, but it is no lie. A promise is one only once it has been broken. */
function wasLieBy(game: Game, remark: Made, moment: Moment): boolean {
  const { seat, round, said, at } = remark;
  if (at > moment || ['suspect', 'trust', 'distrust'].includes(said.kind)) return false;
  if (said.kind === 'ally') return hasBetrayed(game, remark, moment);
  if ('area' in said && (arrivalOf(game, seat, round + 1)?.at ?? Infinity) > moment) return false;
  return judge(game, [], remark) === false;
}

function hasBetrayed({ log }: Game, { seat, said, at }: Made, until: Moment): boolean {
  return log.some(
    ({ event }) =>
      event.type === 'attack' &&
      event.attacker === seat &&
      'seat' in said &&
      event.target === said.seat &&
      event.at >= at &&
      event.at <= until,
  );
}

function arrivalOf({ log }: Game, seat: Seat, round: number): { area: Area; at: Moment } | null {
  for (const { event } of log) {
    if (event.type === 'arrived' && event.round === round && event.company.includes(seat)) return event;
  }
  return null;
}

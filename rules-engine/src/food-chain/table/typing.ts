import type { Remark, Speech } from '../bots/speak/remark.ts';
import { paceOf } from '../bots/timing.ts';
import { voiceAt } from '../bots/words/voices.ts';
import { word } from '../bots/words/wording.ts';
import type { Game } from '../model/game.ts';
import type { Signal } from '../model/signal.ts';
import type { Moment, Seat } from '../model/state.ts';
import { GRAVEYARD } from '../model/statement.ts';
import { isHurried } from '../rules/fast-forward.ts';
import { chanceAt, inOrder, type Floor, type Opening, type TalkTurn } from './floor.ts';
import { isBusy } from './openings.ts';
import type { Table } from './table.ts';

/** A quick thumb: a Korean syllable is two or three taps. */
const MS_PER_CHARACTER = { ko: 190, en: 95 };
/** With the time to read a line, this keeps an answer within 7 s. */
const TYPING_MS = { least: 700, most: 4200, queued: 4600 };
/** A room's first line is out before a bot can strike, which would cut it off. */
const FIRST_LINE_MS = 2900;
/** A line that answers nobody keeps this far from the others in its room, so that the log can be read. */
const SPACING_MS = 1700;
const LAST_MOMENT_MS = 200;

export interface Spoken {
  readonly seat: Seat;
  readonly channel: string;
  /** The people who will read it. */
  readonly readers: readonly Seat[];
  readonly remark: Remark;
  readonly speech: Speech;
  readonly opening: Opening | null;
}

/** The bot starts typing. Its line is sent when it has finished. */
export function startTyping(
  table: Table,
  { seat, channel, readers, remark, speech, opening }: Spoken,
  now: Moment,
): Floor {
  const { game, language } = table;
  // It drops a remark that it was typing, to answer.
  const floor = table.floor.filter(
    (turn) => turn.kind !== 'send' || turn.seat !== seat || isUrgent(turn.speech, turn.opening),
  );
  if (floor.some((turn) => turn.seat === seat && isDraftOf(turn, remark, speech))) return floor;
  const random = chanceAt(table.setup.seed, now, 'words', seat);
  const voice = voiceAt(table.setup.seed, seat);
  const drafts = floor.flatMap((turn) =>
    turn.kind === 'send' && turn.channel === channel && turn.speech.type === 'say' ? turn : [],
  );
  // Avoiding a phrase that a reader has not seen would tell them that it was said elsewhere.
  const read = table.botLines.filter(({ statement }) =>
    readers.every((reader) => game.statements[statement]?.to.includes(reader)),
  );
  const used = [...read, ...drafts].flatMap(({ phrases }) => phrases);
  const { text, phrases } = word(remark.parts, {
    voice,
    language,
    roles: game.ruleset.roles,
    players: game.players,
    used,
    addressee: addresseeOf(game, channel, remark),
    random,
  });

  const pace = isHurried(game) ? 0 : paceOf(game.phase);
  const typing = text.length * MS_PER_CHARACTER[language] * voice.slowness * (0.85 + 0.3 * random.next());
  const last = game.statements.findLast((said) => said.channel === channel);
  let at = now + pace * Math.min(last ? TYPING_MS.most : FIRST_LINE_MS, TYPING_MS.least + typing);
  if (opening?.kind !== 'answer' || opening.depth > 0) {
    const taken = [last, ...drafts].flatMap((line) => line?.at ?? []);
    for (const other of taken) if (Math.abs(at - other) < pace * SPACING_MS) at = other + pace * SPACING_MS;
  }
  const earlier = floor.findLast((turn) => turn.kind === 'send' && turn.seat === seat);
  if (earlier)
    at = Math.max(at, Math.min(earlier.at + pace * TYPING_MS.least, now + pace * TYPING_MS.queued));
  const lastMoment = channel === GRAVEYARD ? Infinity : game.phase.deadline - pace * LAST_MOMENT_MS;
  if (at > lastMoment && !isUrgent(speech, opening)) return floor;
  at = Math.max(now, Math.min(at, lastMoment));

  const draft: TalkTurn = {
    kind: 'send',
    seat,
    channel,
    at: Math.floor(at),
    speech,
    text,
    phrases,
    gist: remark.parts[0]?.situation ?? '',
    opening,
  };
  return inOrder([...floor, draft]);
}

/** Two players may ask the same thing at once. One answer aloud does for both. */
function isDraftOf(turn: TalkTurn, { parts }: Remark, speech: Speech): boolean {
  if (turn.kind !== 'send' || turn.speech.type !== 'say' || speech.type !== 'say') return false;
  return (
    turn.gist === parts[0]?.situation &&
    JSON.stringify(turn.speech.signals) === JSON.stringify(speech.signals)
  );
}

/** Whom to name in the line. In a whisper, or with nobody else here, it is plain who is meant. */
function addresseeOf({ statements }: Game, channel: string, { to, whispered }: Remark): Seat | undefined {
  const last = statements.findLast((said) => said.channel === channel && said.whisperedTo === null);
  const isPlain = whispered === true || !last || last.to.length <= 2;
  return isPlain ? undefined : to;
}

/** Whether a line is worth hurrying for, or sending into a busy room: a first answer, or a plan. */
export function isUrgent({ signals }: Speech, opening: Opening | null): boolean {
  const isAnswer = opening?.kind === 'answer' && opening.depth === 0;
  return isAnswer || signals.some(({ kind }) => kind === 'meet' || kind === 'going');
}

/** Whether a room has so many lines, sent or on their way, that a remark of a bot's own would be one too many. */
export function isCrowded({ game, floor }: Table, channel: string, now: Moment): boolean {
  const drafts = floor.filter((turn) => turn.kind === 'send' && turn.channel === channel);
  return !isHurried(game) && (drafts.length >= 2 || isBusy({ game, now }, { channel }));
}

/** Whether another bot is already typing the same thing about the same player. */
export function isEcho(floor: Floor, speech: Speech): boolean {
  const point = speech.signals.find(({ kind }) => kind !== 'agree');
  if (speech.type !== 'say' || !point || !('seat' in point)) return false;
  const makesPoint = (signal: Signal): boolean =>
    signal.kind === point.kind && 'seat' in signal && signal.seat === point.seat;
  return floor.some(
    (turn) =>
      turn.kind === 'send' &&
      turn.speech.type === 'say' &&
      turn.channel === speech.channel &&
      turn.speech.signals.some(makesPoint),
  );
}

/** Whether another bot is already typing this very reply, and it tells nothing of the speaker. */
export function isSameReply(
  floor: Floor,
  { parts: [first] }: Remark,
  speech: Speech,
  opening: Opening | null,
): boolean {
  if (!opening || speech.signals.length > 0) return false;
  return floor.some(
    (turn) =>
      turn.kind === 'send' &&
      turn.gist === first?.situation &&
      turn.opening?.kind === opening.kind &&
      turn.opening.cause === opening.cause,
  );
}

/** One more bot has taken up a line or an event, so the others owe one answer less and have room for one less. */
export function countAnswer(floor: Floor, { kind, cause }: Opening, { isAside }: Remark): Floor {
  return floor.flatMap((turn): TalkTurn[] => {
    if (turn.kind !== kind || turn.cause !== cause) return [turn];
    const owed = turn.owed - Number(!isAside);
    return turn.most > 1 ? [{ ...turn, owed, most: turn.most - 1 }] : [];
  });
}

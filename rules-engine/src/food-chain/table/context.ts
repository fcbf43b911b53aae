import type { Speech } from '../bots/speak/remark.ts';
import { isMood, type Cues, type Topic } from '../model/cues.ts';
import { playerAt, type Game } from '../model/game.ts';
import { isGameTopic } from '../model/game-topics.ts';
import type { Signal } from '../model/signal.ts';
import { isDecided, type Moment, type Seat } from '../model/state.ts';
import { isForLater, meantBy, type Meaning, type Statement } from '../model/statement.ts';
import { chatOf } from '../rules/chat.ts';

/** A line as it is about to be said. */
interface Utterance extends Meaning {
  readonly seat: Seat;
  readonly at: Moment;
  readonly channel: string;
  readonly to: readonly Seat[];
}

/** How far back a line can still be what the next one answers. */
const RECENT_MS = 25_000;
/** A line newer than this cannot have been read and answered yet. */
const READING_MS = 700;

const FOLLOW_UPS: readonly Signal['kind'][] = ['ask-role', 'distrust', 'agree', 'disagree', 'i-am-not'];
const BETWEEN_TWO: readonly Signal['kind'][] = ['ally', 'ask-where', 'ask-peek', 'spare-me'];
const FOLLOW_UP_TOPICS: readonly Topic[] = [
  'ask-why',
  'ask-sure',
  'thanks',
  'sorry',
  'praise',
  'insult',
  'threat',
  'promise',
  'trust-me',
  'blame',
  'ask-again',
  'ask-back',
  'ask-hungry',
  'me-too',
  'hunch',
  'hush',
];

/** Talk of the game that goes on from the last exchange, where the rest is for the whole room. */
const PERSONAL: readonly Topic[] = [
  'trusts-you',
  'ask-why-here',
  'ask-your-home',
  'swap-animals',
  'argue',
  'peek-me',
  'offer-secret',
  'is-prey',
  'accuse-hunter',
  'accuse-kill',
  'prove-it',
  'talkative',
  'peek-tease',
  'ask-kind',
  'coax',
  'ask-need',
  'tag-along',
  'never-mind',
  'misread',
  'ask-meal',
  'ask-why-lied',
  'ask-why-told',
  'ask-why-absent',
  'gives-reason',
];

/**
 * Works out what any listener would: who a line is meant for, and what a short answer means after the question
 * before it. It goes only by lines that all of this line's readers have read.
 */
export function inContext(game: Game, seat: Seat, at: Moment, speech: Speech): Meaning {
  const chat = chatOf(game, playerAt(game, seat));
  const to = speech.type === 'whisper' ? [seat, speech.target] : (chat?.to ?? []);
  const line = { ...speech, seat, at, to, channel: chat?.channel ?? '' };
  const { signals, cues } = line;
  const recent = game.statements.filter(
    (said) =>
      said.channel === line.channel &&
      at - said.at <= RECENT_MS &&
      to.every((reader) => said.to.includes(reader)),
  );
  const named = (
    speech.type === 'whisper' ? [speech.target] : (line.addressed ?? namedIn(game, line))
  ).filter((other) => other !== seat && to.includes(other));
  const answered = answeredLine(recent, line, named);
  const unnamed = answered ? [answered.seat] : to.filter((other) => other !== seat && to.length === 2);
  const addressed = named.length > 0 ? named : unnamed;
  const ownLast = recent.findLast((said) => said.seat === seat);
  const askedBack = cues?.topic === 'ask-back' ? turnedRound([answered, ownLast], signals) : [];
  const implied = [
    ...(answered ? shortAnswer(line, answered) : suggestedPlace(line)),
    ...askedBack,
    ...placeOfSpeaker(game, line),
    ...(cues?.question ?? []),
    ...aimedAt(line, addressed),
  ];
  const rounds = cues?.rounds?.map((round) => Math.min(round, game.ruleset.settings.rounds));
  return {
    signals,
    ...(cues && { cues: rounds ? { ...cues, rounds } : cues }),
    ...(addressed.length > 0 && { addressed }),
    ...(implied.length > 0 && { implied }),
  };
}

/** The players that it names, by number, by nickname or by the animal that they have claimed. */
function namedIn(game: Game, { signals, cues = {}, to, seat: speaker }: Utterance): Seat[] {
  const asked = signals.flatMap((signal) =>
    (signal.kind === 'ally' || signal.kind.startsWith('ask-')) && 'seat' in signal ? (signal.seat ?? []) : [],
  );
  // "토끼 너 왜 여기 왔어?" calls the rabbit without a title.
  const isOfListener =
    cues.audience === 'you' && signals.length === 0 && (cues.seat ?? cues.youAre) === undefined;
  const called = cues.called ?? (isOfListener ? cues.role : undefined);
  const claimants = to.filter((seat) => {
    if (called === undefined) return false;
    if (isDecided(game.phase)) return playerAt(game, seat).role === called;
    const heard = game.statements.filter((said) => said.seat === seat && said.to.includes(speaker));
    return heard.flatMap(meantBy).findLast((signal) => signal.kind === 'i-am')?.role === called;
  });
  const rivals =
    cues.topic === 'double-claim' && cues.otherSeat ? [cues.seat ?? [], cues.otherSeat].flat() : [];
  return [...new Set([...(cues.addressed ?? []), ...asked, ...claimants, ...rivals])];
}

/** The line that this one replies to, if it is a reply. */
function answeredLine(
  recent: readonly Statement[],
  line: Utterance,
  named: readonly Seat[],
): Statement | undefined {
  const { seat, at, cues = {} } = line;
  const read = recent.filter(
    (said) =>
      said.seat !== seat && at - said.at >= READING_MS && (named.length === 0 || named.includes(said.seat)),
  );
  const ownLine = recent.findLast((said) => said.seat === seat);
  const ownLast = ownLine?.at ?? -Infinity;
  const toSpeaker = read.filter((said) => said.at > ownLast && isAimedAt(said, seat));
  const fits = (said: Statement): boolean =>
    shortAnswer(line, said).length > 0 && (said.addressed ?? [seat]).includes(seat);

  const fitting = (toSpeaker.length > 0 ? toSpeaker : read).findLast(fits);
  if (fitting || named.length > 0) return fitting;
  if (cues.audience === 'everyone' || cues.called !== undefined) return undefined;
  const asked = toSpeaker.at(-1);
  const isPlainReply = line.signals.length === 0 && !cues.asks;
  if (asked && isPlainReply && ['ask-why', 'ask-killer'].includes(asked.cues?.topic ?? '')) return asked;
  // "maybe it is, 3" goes back to 3, who has just spoken.
  const echoed = [asked, read.at(-1)].find((said) => said !== undefined && said.seat === cues.seat);
  if (echoed && line.signals.length === 0 && (cues.topic ?? cues.otherSeat) === undefined) return echoed;
  if (asked && (cues.topic === 'ask-past' || cues.topic === 'ask-news')) return asked;
  const namesAnother = cues.seat !== undefined && cues.audience === undefined && line.signals.length === 0;
  const isTableTalk =
    isGameTopic(cues.topic) && cues.audience === undefined && !PERSONAL.includes(cues.topic);
  const isOnNames =
    line.signals.length === 0 && cues.audience === undefined && (cues.theme ?? cues.area) !== undefined;
  if (namesAnother || isOnNames || isTableTalk || suggestedPlace(line).length > 0) return undefined;
  if (isFollowUp(line, cues)) return toSpeaker.at(-1) ?? read.at(-1);
  // Two who are talking go on with each other, unless the room is spoken to.
  const partner = toSpeaker.findLast((said) => ownLine?.addressed?.includes(said.seat));
  if (partner && line.signals.length > 0 && line.signals.every(({ kind }) => BETWEEN_TWO.includes(kind)))
    return partner;
  const isForRoom =
    line.signals.some(({ kind }) => kind === 'ask-who' || kind === 'greet') ||
    cues.topic?.startsWith('ask-') ||
    (cues.area !== undefined && cues.asks);
  if (isForRoom) return undefined;
  // A line with no meaning of its own carries on the conversation that the speaker is in.
  return toSpeaker.findLast(expectsReply) ?? (line.signals.length === 0 ? toSpeaker.at(-1) : undefined);
}

function isAimedAt(said: Statement, seat: Seat): boolean {
  return (
    (said.addressed?.includes(seat) ?? false) ||
    said.signals.some((signal) => 'seat' in signal && signal.seat === seat)
  );
}

function isFollowUp({ signals }: Utterance, { audience, topic, youAre }: Cues): boolean {
  if (audience === 'you' || youAre !== undefined) return true;
  if (signals.length === 0) return topic !== undefined && FOLLOW_UP_TOPICS.includes(topic);
  return signals.every((signal) => FOLLOW_UPS.includes(signal.kind) && !('seat' in signal));
}

function expectsReply(line: Meaning): boolean {
  return (
    isQuestion(line) || line.signals.some(({ kind }) => kind === 'distrust') || line.cues?.topic === 'blame'
  );
}

export function isQuestion({ signals, cues }: Meaning): boolean {
  const asks = ({ kind }: Signal): boolean => kind.startsWith('ask-') || kind === 'ally';
  return signals.some(asks) || cues?.asks === true || (cues?.topic?.startsWith('ask-') ?? false);
}

/** "사슴" after "너 뭐야?" is a claim, and "ㅇㅋ" after "강에서 보자" is a promise. */
function shortAnswer({ signals, cues = {}, seat: speaker }: Utterance, question: Statement): Signal[] {
  const says = (kind: Signal['kind']): boolean => signals.some((signal) => signal.kind === kind);
  const { bare, seat, role, area } = cues;
  const isPlain = signals.every(({ kind }) => kind === 'agree' || kind === 'disagree');
  return question.signals.flatMap((asked): Signal[] => {
    if (asked.kind === 'ally' && says('agree')) return [{ kind: 'ally', seat: question.seat }];
    if (!isPlain || isForLater(question, asked)) return [];
    switch (asked.kind) {
      case 'ask-role':
        return bare === 'name' && role ? [{ kind: 'i-am', role }] : [];
      case 'ask-who':
        if (bare === 'name' && seat) return [{ kind: 'they-are', seat, role: asked.role }];
        return bare === 'me' ? [{ kind: 'i-am', role: asked.role }] : [];
      case 'ask-where':
        return bare === 'name' && area ? [{ kind: 'going', area }] : [];
      case 'ask-peek':
        return seat && role && !cues.asks ? [{ kind: 'saw', seat, role }] : [];
      case 'i-am':
        return cues.topic === 'me-too' ? [asked] : [];
      case 'going':
        return cues.topic === 'me-too' || bare === 'me' ? [asked] : [];
      case 'meet':
        return says('agree') || cues.topic === 'me-too' ? [{ kind: 'going', area: asked.area }] : [];
      case 'they-are':
      case 'suspect':
      case 'saw':
        return asked.seat === speaker && says('disagree') ? [{ kind: 'i-am-not', role: asked.role }] : [];
      default:
        return [];
    }
  });
}

/** "1라 강?" puts a place forward. */
function suggestedPlace({ signals, cues = {} }: Utterance): Signal[] {
  const { area, asks, bare, topic, theme, audience, role, seat } = cues;
  const isOnlyPlace =
    signals.length === 0 &&
    isMood(topic ?? 'laugh') &&
    audience !== 'you' &&
    (theme ?? role ?? seat) === undefined;
  return area && isOnlyPlace && (asks ?? bare) ? [{ kind: 'meet', area }] : [];
}

/** "계속 여기 있자" is a call to the place where they stand. */
function placeOfSpeaker(game: Game, { seat, cues }: Utterance): Signal[] {
  const { area, death } = playerAt(game, seat);
  return cues?.topic === 'stay-here' && game.phase.kind === 'round' && area && !death
    ? [{ kind: 'meet', area }]
    : [];
}

/** "너는?" asks what the speaker was asked, or has just told. */
function turnedRound(lines: readonly (Statement | undefined)[], signals: readonly Signal[]): Signal[] {
  if (signals.some(({ kind }) => kind.startsWith('ask-'))) return [];
  const earlier = lines.flatMap((said) => (said ? meantBy(said) : []));
  const kinds = (signals.length > 0 ? signals : earlier).map(({ kind }) => kind);
  if (kinds.includes('ask-where') || kinds.includes('going')) return [{ kind: 'ask-where' }];
  if (kinds.includes('ask-peek') || kinds.includes('saw')) return [{ kind: 'ask-peek' }];
  return kinds.includes('ask-role') || kinds.includes('i-am') ? [{ kind: 'ask-role' }] : [];
}

/** "거짓말" and "안 먹을게" are about whoever they are said to. */
function aimedAt({ signals, cues }: Utterance, addressed: readonly Seat[]): Signal[] {
  const isOpen = (kind: Signal['kind']): boolean =>
    signals.some((signal) => signal.kind === kind && !('seat' in signal));
  const youAre = signals.some(({ kind }) => kind === 'ask-role') ? undefined : cues?.youAre;
  // "콩아 4번이 뱀이었어?" asks about a third player.
  const third = [cues?.otherSeat, cues?.seat].find((seat) => seat !== undefined && !addressed.includes(seat));
  if (youAre !== undefined && third !== undefined && cues?.asks && cues.audience !== 'you')
    return [{ kind: 'suspect', seat: third, role: youAre }];
  return addressed.flatMap((seat): Signal[] => [
    ...(youAre === undefined ? [] : [{ kind: 'they-are', seat, role: youAre } as const]),
    ...(isOpen('distrust') ? [{ kind: 'distrust', seat } as const] : []),
    ...(isOpen('ally') || (cues?.topic === 'promise' && !cues.asks) ? [{ kind: 'ally', seat } as const] : []),
  ]);
}

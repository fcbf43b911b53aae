import type { Speech } from '../bots/speak/remark.ts';
import { reaches } from '../model/events.ts';
import { playerAt, type Game } from '../model/game.ts';
import type { Signal } from '../model/signal.ts';
import { isDecided, type Moment, type Seat } from '../model/state.ts';
import { isForLater, meantBy, type Meaning, type Statement } from '../model/statement.ts';
import { isQuestionTopic, type Topic } from '../model/topics.ts';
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
/** These are for whoever bit the speaker, who need not be the last to have spoken. */
const FOR_THE_ATTACKER: readonly Topic[] = ['you-ate-me', 'ask-why-bitten', 'was-attacked', 'accuse-kill'];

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
  const partner = attackerMeant(game, line, answered) ?? answered?.seat;
  const unnamed = partner ? [partner] : to.filter((other) => other !== seat && to.length === 2);
  const addressed = named.length > 0 ? named : unnamed;
  const ownLast = recent.findLast((said) => said.seat === seat);
  const askedBack = cues?.topic === 'ask-back' ? turnedRound([answered, ownLast], signals) : [];
  const short = answered ? shortAnswer(line, answered) : [];
  const implied = [
    ...(short.length > 0 ? short : suggestedPlace(line)),
    ...askedBack,
    ...placeOfSpeaker(game, line),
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
  const { called } = cues;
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

function isForTheAttacker(topic: Topic | undefined): boolean {
  return topic !== undefined && FOR_THE_ATTACKER.includes(topic);
}

/** A word to "you" just after an attack in the room is for the attacker. */
function attackerMeant(
  game: Game,
  { seat, to, cues = {} }: Utterance,
  answered: Statement | undefined,
): Seat | undefined {
  const isOfAttack = isForTheAttacker(cues.topic);
  if (game.phase.kind !== 'round' || !(isOfAttack || cues.isReply)) return undefined;
  const seen = game.log.flatMap(({ event, audience }) =>
    event.type === 'attack' && event.round === game.phase.round && reaches(audience, seat) ? event : [],
  );
  const attack = seen.findLast(({ attacker }) => attacker !== seat && to.includes(attacker));
  return attack && (isOfAttack || attack.at > (answered?.at ?? 0)) ? attack.attacker : undefined;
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
  if (cues.audience === 'everyone' || cues.called !== undefined || isForTheAttacker(cues.topic))
    return undefined;
  // A claim or a call may sound like a reply, but is one only if the speaker was spoken to.
  const standsAlone =
    cues.audience !== 'you' && line.signals.some(({ kind }) => kind === 'i-am' || kind === 'meet');
  if (cues.isReply ?? isFollowUp(line)) return toSpeaker.at(-1) ?? (standsAlone ? undefined : read.at(-1));
  // Two who are talking go on with each other, unless the room is spoken to.
  const partner = toSpeaker.findLast((said) => ownLine?.addressed?.includes(said.seat));
  if (partner && line.signals.length > 0 && line.signals.every(({ kind }) => BETWEEN_TWO.includes(kind)))
    return partner;
  const isForRoom = isQuestion(line) || line.signals.some(({ kind }) => kind === 'greet');
  return isForRoom ? undefined : toSpeaker.findLast(expectsReply);
}

function isAimedAt(said: Statement, seat: Seat): boolean {
  return (
    (said.addressed?.includes(seat) ?? false) ||
    said.signals.some((signal) => 'seat' in signal && signal.seat === seat)
  );
}

/** A line from the signal sheet has no words to show that it is a reply. */
function isFollowUp({ signals, cues }: Utterance): boolean {
  return !cues && signals.every((signal) => FOLLOW_UPS.includes(signal.kind) && !('seat' in signal));
}

function expectsReply(line: Meaning): boolean {
  return (
    isQuestion(line) || line.signals.some(({ kind }) => kind === 'distrust') || line.cues?.topic === 'blame'
  );
}

export function isQuestion({ signals, cues }: Meaning): boolean {
  const asks = ({ kind }: Signal): boolean => kind.startsWith('ask-') || kind === 'ally';
  return signals.some(asks) || cues?.asks === true || isQuestionTopic(cues?.topic);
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
        return cues.pledge === 'same' ? [asked] : [];
      case 'going':
        return cues.pledge === 'same' || bare === 'me' ? [asked] : [];
      case 'meet':
        return says('agree') || cues.pledge === 'same' ? [{ kind: 'going', area: asked.area }] : [];
      case 'they-are':
      case 'suspect':
      case 'saw':
        return asked.seat === speaker && says('disagree') ? [{ kind: 'i-am-not', role: asked.role }] : [];
      default:
        return [];
    }
  });
}

/** "1라 강?" puts a place forward, though the grammar finds no call in it. */
function suggestedPlace({ signals, cues = {} }: Utterance): Signal[] {
  const { area, pledge } = cues;
  return area && pledge === 'place' && signals.length === 0 ? [{ kind: 'meet', area }] : [];
}

/** "계속 여기 있자" is a call to the place where they stand. */
function placeOfSpeaker(game: Game, { seat, cues }: Utterance): Signal[] {
  const { area, death } = playerAt(game, seat);
  return cues?.pledge === 'stay' && game.phase.kind === 'round' && area && !death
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
    ...(isOpen('ally') || (cues?.pledge === 'truce' && !cues.asks) ? [{ kind: 'ally', seat } as const] : []),
  ]);
}

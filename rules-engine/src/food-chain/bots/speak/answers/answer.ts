import { isMood, type Topic } from '../../../model/cues.ts';
import { isGameTopic } from '../../../model/game-topics.ts';
import type { Signal } from '../../../model/signal.ts';
import { isForLater, meantBy, type Statement } from '../../../model/statement.ts';
import type { Mind } from '../../think/mind.ts';
import { factsOf, part, type Part } from '../../words/part.ts';
import { isNew, lastSaid, ownStatements, room, spokenTo, whisperedTo, type Remark } from '../remark.ts';
import { absenteeOf, answerForAbsentee } from './absence.ts';
import { answerMentionAfterwards, ANSWERS_AFTERWARDS, answerToTopicAfterwards } from './afterlife.ts';
import { ifOwed, isAboutIt, perhaps, type Answers, type Exchange, type Reply } from './exchange.ts';
import { GAME_TALK } from './game-talk.ts';
import { betweenUs, confession } from './history.ts';
import { followUp } from './threads.ts';
import { answerAnything, answerMention } from './mentions.ts';
import { answerAlly, answerAttackThem, answerGoing, answerMeet, answerSpareMe } from './proposals.ts';
import { answerAskPeek, answerAskRole, answerAskWhere, answerAskWho } from './questions.ts';
import { SMALL_TALK } from './small-talk.ts';
import {
  answerAvoid,
  answerClaim,
  answerDenial,
  answerDistrust,
  answerReport,
  answerTrust,
} from './statements.ts';
import { answerOnTheme } from './themes.ts';

/** In the order in which a line's signals are answered: what asks for something comes first. */
const ANSWERS: Answers = {
  meet: answerMeet,
  'ask-role': answerAskRole,
  'ask-who': answerAskWho,
  'ask-peek': answerAskPeek,
  'ask-where': answerAskWhere,
  ally: answerAlly,
  'attack-them': answerAttackThem,
  'spare-me': answerSpareMe,
  saw: answerReport,
  'they-are': answerReport,
  suspect: answerReport,
  'i-am': answerClaim,
  distrust: answerDistrust,
  'they-are-not': answerReport,
  'i-am-not': answerDenial,
  trust: answerTrust,
  going: answerGoing,
  avoid: answerAvoid,
  greet: (exchange) => perhaps(exchange, 0.1, part('greet')),
  agree: (exchange) => ifOwed(exchange, part('glad')),
  disagree: (exchange) => ifOwed(exchange, part('pity')),
};
const TOPIC_ANSWERS = { ...SMALL_TALK, ...GAME_TALK };
const ORDER = Object.keys(ANSWERS);

/** Topics that say more of what the speaker wants than any signal in the same line. */
const PRESSING: readonly Topic[] = [
  'bargain',
  'ask-target',
  'ask-suspect',
  'ask-killer',
  'ask-bot',
  'ask-rules',
  'ask-me',
  'promise',
  'peace',
  'ask-own-killer',
  'ask-predator',
  'ask-hungry',
  'taunt',
  'gives-credit',
  'misread',
  'admits-lie',
  'has-picked',
  'back-me',
  'offers-self',
  'ask-why-bitten',
];

/** In a reply, these say less than what it is a reply to. */
const TONES: readonly Topic[] = ['laugh', 'surprise', 'lament', 'boast', 'awkward', 'insult'];

/** A line that comes later than this is no reply. */
const THREAD_MS = 25_000;

/** These are answered only in a line that holds nothing else. */
const COURTESIES: readonly string[] = ['agree', 'disagree', 'greet'];

const MOST_PARTS = 2;

/** What a bot says to a line. If no answer is owed, it speaks only when the line touches it. */
export function answer(mind: Mind, heard: Statement, isAsked: boolean): Remark | null {
  const line = withoutAside(heard);
  const { seat: speaker, cues = {} } = line;
  const isWhisper = line.whisperedTo !== null;
  const isForOthers = cues.addressed?.every((seat) => !line.to.includes(seat)) ?? false;
  const isDirect =
    isWhisper || (!isForOthers && (line.addressed?.includes(mind.view.me.seat) || room(mind).length === 1));
  const isAfterwards = !mind.hasSecrets;
  const listeners = isWhisper ? [speaker] : room(mind);
  const isOwed = isAsked || namesItsAnimal(mind, line, isAfterwards);
  const lastThought = isDirect && hasJustSpokenTo(mind, line) ? lastSaid(mind) : null;
  const exchange = { mind, speaker, cues, isDirect, isWhisper, listeners, isOwed, lastThought };
  const absentee = isWhisper ? undefined : absenteeOf(line);
  if (absentee !== undefined) return combine(exchange, [answerForAbsentee(exchange, absentee)]);

  const steps = stepsFor(line, isAfterwards, mind.view.results !== null);
  const givesReason = lastThought === 'ask-why' && !cues.asks && meantBy(line).length === 0;
  if (isOwed && (isDirect || isAboutIt(exchange)) && (givesReason || saysLittle(line))) {
    const remark = combine(exchange, [
      (isAfterwards ? null : (confession(exchange) ?? answerOnTheme(exchange))) ??
        followUp(exchange) ??
        betweenUs(exchange),
    ]);
    if (remark) return remark;
  }
  if (
    meantBy(line).length === 0 &&
    (cues.topic === undefined || cues.topic === 'blame' || isMood(cues.topic))
  ) {
    const remark = combine(exchange, [(isAfterwards ? answerMentionAfterwards : answerMention)(exchange)]);
    if (remark && (isOwed || isNew(mind, remark))) return remark;
  }

  // What it has a mind to say goes before what it says only because an answer is owed.
  const volunteered = steps.map(({ kind, reply }, index) =>
    index > 0 && (COURTESIES.includes(kind) || kind === cues.topic)
      ? null
      : // A second question that is put to it is owed an answer too.
        reply({ ...exchange, isOwed: isOwed && isDirect && index > 0 && kind.startsWith('ask-') }),
  );
  const [first] = steps;
  const isFirstAnswered = steps.some(({ kind }, index) => kind === first?.kind && volunteered[index]);
  const needsMore = isOwed && (isDirect ? !isFirstAnswered : volunteered.every((reply) => !reply));
  const owed = needsMore ? (first?.reply(exchange) ?? answerAnything(exchange)) : null;

  const remark = combine(exchange, [owed, ...volunteered]);
  const isFresh = remark?.parts.every((said) => isNew(mind, { ...remark, parts: [said] }));
  return isOwed || isFresh ? remark : null;
}

/** The "sure" in "a deer that eats? sure" agrees to nothing. What the line names matters more. */
function withoutAside(line: Statement): Statement {
  const isAside = line.cues?.role !== undefined && meantBy(line).every(({ kind }) => kind === 'agree');
  return isAside ? { ...line, signals: [] } : line;
}

/** Whoever is known as the animal that a line speaks of answers it. Afterwards, so does the real one. */
function namesItsAnimal(mind: Mind, line: Statement, isAfterwards: boolean): boolean {
  const role = line.cues?.role;
  if (role === undefined || line.addressed || meantBy(line).length > 0) return false;
  return role === mind.testimony.openClaims.get(mind.view.me.seat) || (isAfterwards && role === mind.me.id);
}

function hasJustSpokenTo(mind: Mind, { seat, at }: Statement): boolean {
  const last = ownStatements(mind).at(-1);
  if (!last || !(last.addressed ?? last.to).includes(seat) || at - last.at > THREAD_MS) return false;
  // An attack since then is what the line will be about.
  return !mind.view.events.some((event) => event.type === 'attack' && event.at > last.at);
}

/** Whether a person's line gives no more to go by than its tone. */
function saysLittle({ signals, implied, cues }: Statement): boolean {
  const isBare = !implied && signals.every(({ kind }) => kind === 'greet');
  return isBare && cues !== undefined && (cues.topic === undefined ? !cues.bare : TONES.includes(cues.topic));
}

interface Step {
  readonly kind: string;
  reply(exchange: Exchange): Reply;
}

/** The things in a line that could be answered, the most pressing first. */
function stepsFor(line: Statement, isAfterwards: boolean, isOver: boolean): Step[] {
  const answers = isAfterwards ? ANSWERS_AFTERWARDS : ANSWERS;
  // A yes to its own offer is no new offer.
  const isYes = line.signals.some(({ kind }) => kind === 'agree');
  const steps = meantBy(line)
    .filter((signal) => !(isYes && signal.kind === 'ally' && !line.signals.includes(signal)))
    .toSorted((a, b) => ORDER.indexOf(a.kind) - ORDER.indexOf(b.kind))
    .map((signal): Step => {
      const answerIt = answers[signal.kind] as (exchange: Exchange, signal: Signal) => Reply;
      if (!isAfterwards && isForLater(line, signal))
        return { kind: 'later', reply: (exchange) => ifOwed(exchange, part('noted-for-later')) };
      return { kind: signal.kind, reply: (exchange) => answerIt(exchange, signal) };
    });
  const topic = line.cues?.topic;
  const { asks, role, area, seat, audience } = line.cues ?? {};
  const isOnlyTone = isMood(topic) && asks && (role ?? area ?? seat ?? audience) !== undefined;
  if (topic === undefined || isOnlyTone) return steps;

  const known = isAfterwards ? answerToTopicAfterwards(topic, steps.length > 0) : TOPIC_ANSWERS[topic];
  if (known === null) return steps;
  const onTopic = {
    kind: topic,
    reply: typeof known === 'string' ? (exchange: Exchange) => ifOwed(exchange, part(known)) : known,
  };
  // Its keywords are narrower than a question that the grammar found beside them.
  if (
    isGameTopic(topic) &&
    line.signals.every(({ kind }) => kind.startsWith('ask-') || COURTESIES.includes(kind))
  )
    return [onTopic];
  const isTrade = topic === 'bargain' && line.signals.some(({ kind }) => kind === 'ask-peek');
  if (topic === 'ask-rules' && line.signals.some((signal) => signal.kind === 'ask-role' && signal.seat))
    return steps;
  if (PRESSING.includes(topic) && !isTrade && !['ask-who', 'meet'].includes(steps[0]?.kind ?? ''))
    return [onTopic];
  if (isTrade || (line.implied && (topic === 'ask-back' || topic === 'me-too'))) return steps;
  // A question goes before what was said on the way to it.
  const isOnlyTelling = line.signals.every(
    ({ kind }) => !kind.startsWith('ask-') && kind !== 'meet' && kind !== 'ally',
  );
  const isQuestion = topic.startsWith('ask-') || (asks === true && isGameTopic(topic));
  if (isQuestion && isOnlyTelling && (asks || !line.implied)) return [onTopic, ...steps];
  // Once the roles are shown, naming one is no news.
  if (isOver && isOnlyTelling && !isMood(topic)) return [onTopic];
  const isOnlyCourtesy = line.signals.every(({ kind }) => COURTESIES.includes(kind));
  return isOnlyCourtesy && !line.implied && topic !== 'laugh' ? [onTopic, ...steps] : [...steps, onTopic];
}

/** One line from at most two replies. A secret goes alone, so that nothing meant for the room is lost in it. */
function combine({ speaker, isWhisper }: Exchange, replies: readonly Reply[]): Remark | null {
  const parts: Part[] = [];
  for (const reply of replies.filter((each) => each !== null).slice(0, 2)) {
    if ('secret' in reply && !isWhisper) {
      if (parts.length === 0) return whisperedTo(speaker, ...reply.secret);
      continue;
    }
    const fresh = ('secret' in reply ? reply.secret : reply).filter(
      (next) => !parts.some((said) => isSameThought(said, next)),
    );
    if (parts.length === 0 || parts.length + fresh.length <= MOST_PARTS) parts.push(...fresh);
  }
  if (parts.length === 0) return null;
  return isWhisper ? whisperedTo(speaker, ...parts) : spokenTo(speaker, ...parts);
}

function isSameThought(one: Part, other: Part): boolean {
  const [a, b] = [one, other].map(({ situation }) => factsOf(situation).means?.at(-1) ?? situation);
  return a === b || (one.area !== undefined && other.area !== undefined);
}

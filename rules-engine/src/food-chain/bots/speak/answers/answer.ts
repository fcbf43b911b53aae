import { isForLater, meantBy, type Statement } from '../../../model/statement.ts';
import type { Topic } from '../../../model/topics.ts';
import type { Mind } from '../../think/mind.ts';
import { factsOf, part } from '../../words/part.ts';
import { heardHere, isNew, lastSaid, ownStatements, room, type Remark } from '../remark.ts';
import { absenteeOf, answerForAbsentee } from './absence.ts';
import { ANSWERS_AFTERWARDS, TOPICS_AFTERWARDS } from './afterlife.ts';
import { combine } from './combine.ts';
import { ifOwed, isKnownAs, replyWith, type Answer, type Exchange, type Reply } from './exchange.ts';
import { shareFate } from './fate.ts';
import { withLikelyTopic } from './likelihood.ts';
import { ANSWERS, TOPIC_ANSWERS } from './living.ts';
import { pointsOf, type Point } from './points.ts';
import { followUp } from './threads.ts';
import { answerUnread } from './unread.ts';

/** In a reply, these say less than what it is a reply to. */
const VAGUE: readonly Topic[] = ['laugh', 'surprise', 'awkward', 'tell-story', 'gives-reason', 'never-mind'];

/** A line that comes later than this is no reply. */
const THREAD_MS = 25_000;

/** What a bot says to a line. If no answer is owed, it speaks only when the line touches it. */
export function answer(mind: Mind, heard: Statement, isAsked: boolean): Remark | null {
  const line =
    heard.cues?.topic === 'press' && !heard.cues.role ? (questionBefore(mind, heard) ?? heard) : heard;
  const exchange = withLikelyTopic(exchangeOf(mind, line, isAsked), line.signals);
  const absentee = exchange.isWhisper ? undefined : absenteeOf(line);
  if (absentee !== undefined) return combine(exchange, [answerForAbsentee(exchange, absentee)]);
  const personal =
    (exchange.isOwed && isVagueReply(line, exchange) ? followUp(exchange) : null) ?? shareFate(exchange);
  return personal ? combine(exchange, [personal]) : answerPoints(line, exchange);
}

function isVagueReply(line: Statement, { cues, lastThought }: Exchange): boolean {
  const givesReason = lastThought === 'ask-why' && !cues.asks;
  return meantBy(line).length === 0 && (givesReason || VAGUE.some((topic) => topic === cues.topic));
}

function answerPoints(line: Statement, exchange: Exchange): Remark | null {
  const { mind, isOwed, isDirect } = exchange;
  // What it has a mind to say goes before what it says only because an answer is owed.
  const points = pointsOf(line, exchange);
  const volunteered = points.map((point, index) =>
    // A second question or offer that is put to it is owed an answer too.
    replyTo(point, line, { ...exchange, isOwed: isOwed && isDirect && index > 0 && wantsAnswer(point) }),
  );
  const [first] = points;
  const isFirstAnswered = points.some(
    (point, index) => kindOf(point) === kindOf(first) && volunteered[index],
  );
  const owed =
    isOwed && !isFirstAnswered ? ((first && replyTo(first, line, exchange)) ?? answerUnread(exchange)) : null;

  // Beside its main answer, a stock remark on a side point would read as a second line.
  const asides = volunteered.filter(
    (reply, index) =>
      !(owed ?? volunteered[0]) || index === 0 || wantsAnswer(points[index]) || tellsSomething(reply),
  );
  const remark = combine(exchange, [owed, ...asides]);
  if (!remark || isOwed) return remark;
  const isFresh = remark.parts.every((said) => isNew(mind, { ...remark, parts: [said] }));
  return isFresh ? { ...remark, isAside: !isFirstAnswered } : null;
}

function exchangeOf(mind: Mind, line: Statement, isAsked: boolean): Exchange {
  const { seat: speaker, addressed } = line;
  const isWhisper = line.whisperedTo !== null;
  const { addressed: named, ...rest } = line.cues ?? {};
  const isForOthers = named?.every((seat) => !line.to.includes(seat)) ?? false;
  // A player who cannot read the line is one that it speaks of.
  const cues = isForOthers ? rest : (line.cues ?? {});
  const isCalled = !addressed && isKnownAs(mind, cues.called);
  const isDirect =
    isWhisper ||
    isCalled ||
    (!isForOthers && (addressed?.includes(mind.view.me.seat) || room(mind).length === 1));
  // Whoever is known as the animal that a line speaks of answers it.
  const isOfItsAnimal = !addressed && meantBy(line).length === 0 && !cues.seat && isKnownAs(mind, cues.role);
  return {
    mind,
    speaker,
    cues,
    isDirect,
    isWhisper,
    listeners: isWhisper ? [speaker] : room(mind),
    isOwed: isAsked || isCalled || isOfItsAnimal,
    lastThought: isDirect && hasJustSpokenTo(mind, line) ? lastSaid(mind) : null,
  };
}

/** "That's no answer" asks the speaker's last question again, and of this bot. */
function questionBefore(mind: Mind, line: Statement): Statement | undefined {
  const asked = heardHere(mind).findLast(
    ({ seat, at, cues }) => seat === line.seat && at < line.at && cues?.asks && cues.topic !== 'press',
  );
  return (
    asked && { ...asked, whisperedTo: line.whisperedTo, ...(line.addressed && { addressed: line.addressed }) }
  );
}

function hasJustSpokenTo(mind: Mind, { seat, at }: Statement): boolean {
  const last = ownStatements(mind).at(-1);
  if (!last || !(last.addressed ?? last.to).includes(seat) || at - last.at > THREAD_MS) return false;
  // An attack since then is what the line will be about.
  return !mind.view.events.some((event) => event.type === 'attack' && event.at > last.at);
}

function kindOf(point: Point | undefined): string | undefined {
  return typeof point === 'object' ? point.kind : point;
}

function tellsSomething(reply: Reply): boolean {
  const parts = reply && ('secret' in reply ? reply.secret : reply);
  return parts?.some(({ situation }) => factsOf(situation).means) ?? false;
}

function wantsAnswer(point: Point | undefined): boolean {
  return typeof point === 'object' ? /^(ask-|meet|ally|spare-me)/.test(point.kind) : point !== undefined;
}

function replyTo(point: Point, line: Statement, exchange: Exchange): Reply {
  const { hasSecrets } = exchange.mind;
  if (typeof point === 'string')
    return replyWith(exchange, (hasSecrets ? TOPIC_ANSWERS : TOPICS_AFTERWARDS)[point]);
  if (hasSecrets && isForLater(line, point)) return ifOwed(exchange, part('noted-for-later'));
  const answerIt = (hasSecrets ? ANSWERS : ANSWERS_AFTERWARDS)[point.kind] as Answer<typeof point.kind>;
  return answerIt(exchange, point);
}

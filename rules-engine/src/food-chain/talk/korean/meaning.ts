import type { Signal } from '../../model/signal.ts';
import { asSeen } from '../signals.ts';
import type { Clause } from './clauses.ts';
import { Frame, type Carried } from './frame.ts';
import { tellsOfPeek } from './questions.ts';
import { meaningOfClause } from './rules.ts';
import { ownsUp } from './trust.ts';
import { has, isAny, isCall, tagged } from './word.ts';

const START: Carried = {
  subject: null,
  roles: [],
  called: [],
  peeked: false,
  hedged: false,
  supposing: false,
  previous: null,
};
/** After one of these, a clause with no subject is about the speaker. */
const OF_ME: Signal['kind'][] = ['i-am', 'i-am-not', 'spare-me', 'going', 'ally', 'greet'];

/** The signals of a line's clauses, in order. */
export function meaningOf(clauses: readonly Clause[]): Signal[] {
  let carried = START;
  let isOtherGame = false;
  let hasPeeked = false;

  const said = clauses.flatMap((clause, index) => {
    const next = clause.closed ? undefined : clauses[index + 1];
    const frame = new Frame(clause, {
      ...carried,
      hedged: carried.hedged || (isAny(next?.verb, 'seems') && next?.words.length === 0),
      supposing: carried.supposing || tagged(clause.words, 'suppose').length > 0,
    });
    isOtherGame = frame.holds('other-game') || (isOtherGame && !frame.holds('this-game'));
    // 살려주면 and 와 주시면 are requests, though they are conditions.
    const isCondition = frame.is('if') && !frame.is('favour');
    const isReport = frame.is('report') && !(frame.is('recall') && frame.byMe && !frame.holds('seat'));
    const isUnsaid = isOtherGame || isCondition || isReport || (next && isTakenBack(frame, next));
    const signals = isUnsaid ? [] : meaningOfClause(frame);
    carried = carriedAfter(frame, signals);
    hasPeeked ||= !isUnsaid && tellsOfPeek(frame) && !frame.holdsWith('seat', 'topic');
    return signals;
  });
  // The peek may be mentioned last: "9번 뱀임 내가 봄".
  return hasPeeked ? said.map(asSeen) : said;
}

/** Whether a clause is only a part of the next: 사자라고 우기네, 가짜 정보 뿌림, 동맹 싫어. */
function isTakenBack(frame: Frame, next: Clause): boolean {
  if (frame.is('modifier')) return true;
  // 함께할 사람이 있을 거예요 looks for nobody.
  if (frame.is('anyone') && frame.is('topic') && !next.queried && !has(next.verb, 'ask', 'wonder'))
    return true;
  // The 네 of 네 말씀하세요 only shows that one is listening.
  const isRequest = has(next.verb, 'order', 'favour') && isAny(next.verb, 'tell', 'curious');
  if (isAny(frame.clause.verb, 'weak-yes') && isRequest)
    return tagged(next.words, 'seat', 'role', 'result', 'animal').length === 0;
  if (frame.is('quote'))
    return (
      !isAny(next.verb, 'believe', 'spare', 'eat', 'show-as', 'come-out') &&
      tagged(next.words, 'me', 'seat', 'role').length === 0
    );
  if (frame.is('whether')) return !frame.holds('who', 'what', 'where') || !wantsAnswer(next);
  // "3번이 사슴이고 숲 간대" is all one report.
  if (frame.clause.verb?.text.endsWith('고') && has(next.verb, 'report'))
    return tagged(next.words, 'me', 'seat', 'role').length === 0;
  if (!frame.bare && !frame.is('thing')) return false;

  const isStrange = isAny(next.verb, 'unknown-verb') || tagged(next.words, 'unknown', 'other').length > 0;
  if (isStrange && frame.bare && frame.holds('lie')) return frame.seatsMeant.length === 0;
  if (!next.words.every((word) => isAny(word, 'filler', 'not'))) return false;
  if (isAny(next.verb, 'isnt')) return !next.queried && !has(next.verb, 'ask', 'wonder');
  if (isAny(next.verb, 'lie')) return frame.is('thing');
  return isAny(next.verb, 'dealt', 'no', 'unknown-verb', 'other-verb', 'lacks', 'result');
}

/** After 누군지, 알려줘 asks, and neither 알지 nor 알려줄게 does. */
function wantsAnswer({ verb, queried }: Clause): boolean {
  if (queried) return true;
  if (isAny(verb, 'tell', 'show')) return !has(verb, 'promise', 'past', 'state');
  return (
    (isAny(verb, 'curious') && !has(verb, 'past')) ||
    has(verb, 'anyone', 'favour') ||
    (has(verb, 'ask') && !has(verb, 'whether'))
  );
}

function carriedAfter(frame: Frame, signals: readonly Signal[]): Carried {
  const { carried } = frame;
  const isOfMe =
    signals.some(({ kind }) => OF_ME.includes(kind)) || (frame.holds('my') && frame.holds('animal'));
  const peeked = !isOfMe && (carried.peeked || tellsOfPeek(frame) || frame.holds('result'));
  const calls = frame.words.filter((word) => isCall(word) || (has(word, 'call') && signals.length === 0));
  return {
    subject: isOfMe ? 'me' : subjectAfter(frame, peeked),
    roles: frame.roles.length > 0 ? frame.roles : carried.roles,
    called: [...carried.called, ...calls.flatMap(({ role }) => role ?? [])],
    peeked,
    hedged: frame.holds('hedge') && signals.length === 0,
    // 생각해 보면 and 괜찮으시면 suppose nothing about the game.
    supposing:
      (frame.is('if') &&
        (carried.supposing || frame.speaksOf('seat', 'role', 'area', 'eat', 'die', 'lie'))) ||
      (carried.supposing && !frame.clause.closed && frame.is('link')),
    previous: frame,
  };
}

function subjectAfter(frame: Frame, peeked: boolean): Carried['subject'] {
  const { subject } = frame.carried;
  const last = tagged(frame.words, 'me', 'you').at(-1);
  if (ownsUp(frame)) return 'me';
  // In "3번이 5번 먹음 사자임", the lion is the one that ate.
  if (frame.holds('eat') && frame.is('past', 'state') && frame.seats.length > 1)
    return frame.seats.slice(0, 1);
  if (frame.seats.length > 0) return frame.seats;
  // In "3번 내가 봤는데 사자", the speaker is only the witness.
  if (last?.tag === 'me') return peeked || frame.holds('believe', 'vouch') ? subject : 'me';
  return last && !Array.isArray(subject) ? 'you' : subject;
}

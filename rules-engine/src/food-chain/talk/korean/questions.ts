// Clauses that ask who, what, and what was seen.
import type { RoleId } from '../../model/ruleset.ts';
import type { Signal } from '../../model/signal.ts';
import { toEach } from '../signals.ts';
import type { Frame } from './frame.ts';
import { has, tagged } from './word.ts';

export const askWho = (roles: readonly RoleId[]): Signal[] =>
  roles.map((role) => ({ kind: 'ask-who', role }));

/** 사자 누구야, 너 누구야, 다들 어디? */
export function who(frame: Frame): Signal[] {
  if (frame.holdsWith('role', 'with', 'to', 'object') && !frame.holds('who')) return [];
  if (frame.roles.length > 0)
    return frame.holdsWith('role', 'to', 'object') || frame.holdsWith('who', 'to', 'with') || frame.strays
      ? []
      : askWho(frame.roles);
  if (frame.strays || frame.byMe) return [];
  if (frame.holds('result')) return toEach('ask-peek', frame.seats);
  // "사자? 누구"
  const { previous } = frame.carried;
  if (frame.words.length === 1 && frame.holds('who') && previous?.words.length === 1)
    return askWho(previous.roles);
  if (frame.holds('where'))
    return frame.holds('seat', 'everyone', 'round', 'this-game', 'you') || frame.holdsWith('where', 'toward')
      ? toEach('ask-where', frame.seats)
      : [];
  return frame.holds('seat', 'you') && !frame.holdsWith('who', 'to', 'with')
    ? toEach('ask-role', frame.seats)
    : [];
}

/** 3번 뭐야, 정체가 뭐임, 무슨 동물이에요, 엿본 결과는? */
export function what(frame: Frame): Signal[] {
  const { previous, subject } = frame.carried;
  if (frame.strays || frame.byMe || frame.holds('my', 'words') || frame.speaksOf('role')) return [];
  const isRequest = frame.clause.words.at(-1)?.text === '좀' && !frame.clause.verb;
  if (!frame.holds('what') && !isRequest && !(frame.asks && !frame.is('confirm'))) return [];
  if (frame.holds('result') || (previous?.holds('see', 'peek') && previous.is('past', 'link', 'thing')))
    return subject === 'me' || previous?.byMe ? [] : toEach('ask-peek', frame.seatsMeant);
  return frame.holds('animal', 'seat', 'you', 'everyone') ||
    subject === 'you' ||
    frame.words[0]?.text === '그럼'
    ? toEach('ask-role', frame.seatsMeant)
    : [];
}

/** 토끼 손, 사자 귓 줘, 수달 있나요, 악어새 찾습니다 */
export function summon(frame: Frame): Signal[] {
  const { previous, called } = frame.carried;
  if (frame.holds('result') && !frame.holds('why'))
    return frame.asks || frame.urges || frame.is('anyone') ? toEach('ask-peek', frame.seatsMeant) : [];
  if (frame.is('past', 'promise', 'dont', 'will', 'notice') || frame.holds('area', 'why') || frame.strays)
    return [];
  if (frame.holds('exists', 'lacks', 'know') && !frame.asks && !frame.is('anyone') && !frame.holds('who'))
    return [];
  if (frame.holdsWith('role', 'to') || (frame.negated && !frame.asks)) return [];
  if (frame.roles.length > 0) return askWho(frame.roles);
  // In "악어새님 악어 누군지 알아요?", the question has been asked already.
  if (called.length > 0) return previous?.is('whether') ? [] : askWho(called);
  // "토끼면 손", "사자! 귓 줘"
  const isCalled = previous && (previous.is('if', 'anyone') || !previous.clause.verb);
  return isCalled && !previous.holds('me', 'seat', 'isnt', 'eat', 'area') ? askWho(previous.roles) : [];
}

/** 정체 밝혀, 엿본 거 공유 좀, 사자 알려줘 */
export function tell(frame: Frame): Signal[] {
  const { previous } = frame.carried;
  const isRequest =
    frame.urges || frame.plain || frame.asks || frame.is('anyone', 'can') || frame.holds('go-go');
  if (!isRequest || frame.is('dont', 'past', 'promise') || frame.strays || frame.holds('my', 'why'))
    return [];
  if (frame.byMe && !frame.is('favour')) return [];
  const afterPeek =
    previous?.holds('see', 'peek', 'result') &&
    !previous.byMe &&
    previous.roles.length === 0 &&
    (previous.is('thing', 'anyone', 'if', 'modifier') || previous.bare);
  if (frame.holds('result') || afterPeek) return toEach('ask-peek', frame.seatsMeant);
  return frame.holds('animal', 'introduce') ? toEach('ask-role', frame.seatsMeant) : summon(frame);
}

/** Whether a verb of seeing tells of a peek that was made, and not of one planned or asked about. */
export function tellsOfPeek(frame: Frame): boolean {
  return (
    frame.holds('see', 'peek') && !plansPeek(frame) && !asksOfPeek(frame) && !frame.holds('area', 'words')
  );
}

/** 누구 봤어?, 사자 본 사람? */
export function askPeek(frame: Frame): Signal[] {
  // In "사자 누군지 본 사람", the question has been asked already.
  const { previous } = frame.carried;
  if (previous?.is('whether') && previous.holds('role')) return [];
  if (plansPeek(frame) || !asksOfPeek(frame) || frame.byMe || frame.strays) return [];
  const sought = tagged(frame.words, 'role').filter(
    (word) => !has(word, 'title', 'topic') && !frame.holds('what'),
  );
  const isAskedOfAnimal =
    frame.words.findIndex(({ tag }) => tag === 'role') < frame.words.findIndex(({ tag }) => tag === 'who') &&
    !frame.holdsWith('who', 'topic');
  if (sought.length > 0 && !isAskedOfAnimal) return frame.seats.length > 0 ? [] : askWho(frame.roles);
  const isPeek = frame.holds('who', 'what', 'seat', 'peek') || frame.is('anyone');
  return isPeek && frame.is('past', 'thing', 'state', 'anyone') ? toEach('ask-peek', frame.seatsMeant) : [];
}

function plansPeek(frame: Frame): boolean {
  const isToCome = frame.is('will', 'promise', 'invite', 'wonder', 'want', 'can', 'confirm');
  const isUrged = frame.is('propose', 'order', 'favour', 'must', 'may', 'advice', 'dont');
  return frame.negated || frame.holds('why') || (!frame.is('past') && (isToCome || isUrged));
}

function asksOfPeek(frame: Frame): boolean {
  return (
    frame.holds('who', 'what') ||
    (frame.is('anyone') && !frame.is('to')) ||
    (frame.asks && !frame.is('link') && !frame.byMe)
  );
}

// Clauses about whom to trust, doubt or team up with.
import type { Signal } from '../../model/signal.ts';
import type { Seat } from '../../model/state.ts';
import { toEach } from '../signals.ts';
import type { Frame } from './frame.ts';
import { isAny } from './word.ts';

const each = (kind: 'trust' | 'distrust', seats: readonly Seat[]): Signal[] =>
  seats.map((seat) => ({ kind, seat }));

/** 6번 믿어도 됨, 4번 믿지 마, 못 믿겠는데 */
export function believe(frame: Frame): Signal[] {
  const seats = frame.seatsMeant;
  // 그걸 누가 믿냐
  if (frame.words.some(({ text }) => text === '누가'))
    return frame.is('ask') && frame.words.length > 2 && !frame.strays && !frame.holds('me', 'my')
      ? toEach('distrust', frame.seats)
      : [];
  if (frame.holds('my', 'who') || frame.is('anyone')) return [];
  if (frame.is('dont') || frame.negated) return refusesBelief(frame) ? toEach('distrust', seats) : [];
  if (scoffs(frame)) return toEach('distrust', seats);
  if (frame.asks || frame.is('past') || frame.holds('why') || frame.carried.supposing) return [];
  if (frame.holds('vouch'))
    return frame.seats.length === 0 && frame.carried.roles.length > 0 ? [] : each('trust', seats);

  // "3번 사자임 믿어" and "3번님 저 믿어요" ask to be believed.
  if (frame.seats.length === 0)
    return frame.is('may', 'advice') || frame.holds('he') ? each('trust', seats) : [];
  const last = frame.words.findLast((word) => isAny(word, 'me', 'seat'));
  return last?.tag === 'me' && !frame.is('state', 'promise') ? [] : each('trust', seats);
}

/** 난 못 믿겠다, but not 나 못 믿어? or 아무도 안 믿어. */
function refusesBelief(frame: Frame): boolean {
  const namesNobody = frame.seatsMeant.length === 0;
  const isOfMe =
    frame.holdsWith('me', 'object') ||
    (frame.holds('me') && namesNobody && !frame.holds('you', 'he') && !frame.is('will', 'state'));
  const isAsked = frame.asks && !frame.is('link');
  // 안 믿네 complains of another's doubt.
  const isNoticed = frame.is('notice') && !frame.is('will') && namesNobody;
  return !isOfMe && !isAsked && !isNoticed && !frame.holds('why', 'person') && !(frame.strays && namesNobody);
}

/** 그걸 어떻게 믿어, 그걸 믿으라고? */
function scoffs(frame: Frame): boolean {
  if (frame.strays || frame.is('past')) return false;
  if (frame.holds('why')) return !frame.holdsWith('me', 'object');
  return (
    frame.asks && frame.is('order', 'ask') && !frame.holds('me', 'seat', 'role') && frame.words.length > 1
  );
}

/** 3번 착함, 3번 말 맞아, 3번은 우리 편 */
export function honest(frame: Frame): Signal[] {
  if (
    frame.asks ||
    frame.strays ||
    frame.holds('my', 'why') ||
    frame.carried.supposing ||
    frame.is('modifier')
  )
    return [];
  const needsName = frame.byMe || (frame.holds('real', 'right', 'sure') && !frame.holds('he', 'words'));
  return each(frame.negated ? 'distrust' : 'trust', needsName ? frame.seats : frame.seatsMeant);
}

/** 11번 구라임, 거짓말 하지 마, 3번 수상해 */
export function doubt(frame: Frame): Signal[] {
  const seats = frame.seatsMeant;
  if (
    frame.holds('who', 'my') ||
    frame.is('anyone', 'promise', 'propose', 'may', 'advice', 'must', 'can') ||
    frame.carried.supposing
  )
    return [];
  if (frame.holds('me') && frame.seats.length === 0 && !frame.holdsWith('me', 'to')) return [];
  if (frame.holds('fooled')) return frame.is('dont') || frame.negated ? toEach('distrust', seats) : [];
  if (frame.negated && !frame.asks) return frame.holds('lie') ? each('trust', frame.seats) : [];
  if (frame.holds('shady', 'danger') && frame.is('dont')) return [];
  if (ownsUp(frame)) return [];
  if (seats.length > 0) return each('distrust', seats);

  const isOwnLie =
    (frame.is('past') || frame.carried.previous?.is('report') === true) &&
    !frame.holds('you', 'he') &&
    !frame.asks &&
    !frame.is('notice');
  const needsPerson =
    (frame.holds('odd') && !frame.holds('you')) ||
    (frame.holds('deceive') &&
      !frame.is('dont', 'notice', 'ask') &&
      !frame.holds('where') &&
      !frame.holdsWith('you', 'topic')) ||
    frame.is('at', 'than');
  return frame.strays || isOwnLie || needsPerson ? [] : [{ kind: 'distrust' }];
}

/** 동맹 하자, 나랑 편 먹을래? */
export function teamUp(frame: Frame): Signal[] {
  if (
    frame.is('past', 'dont') ||
    (frame.negated && !frame.asks) ||
    frame.holds('why', 'what', 'who') ||
    frame.strays
  )
    return [];
  const isOffer = frame.bare
    ? frame.asks || frame.holdsWith('me', 'with') || frame.holds('we')
    : frame.urges ||
      frame.plain ||
      frame.is('invite', 'wonder', 'anyone', 'can', 'want', 'advice') ||
      (frame.asks && frame.is('will'));
  return isOffer ? toEach('ally', frame.seatsMeant) : [];
}

/** "3번아 뻥쳐서 미안" is sorry for a lie of the speaker's own. */
export function ownsUp(frame: Frame): boolean {
  const { verb } = frame.clause;
  return (
    frame.holds('lie', 'deceive') &&
    /[쳐해여]서$/.test(verb?.text ?? '') &&
    !frame.speaksOf('seat', 'you', 'he')
  );
}

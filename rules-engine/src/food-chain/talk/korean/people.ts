// Clauses about whom to trust, eat, spare or team up with.
import type { Signal } from '../../model/signal.ts';
import type { Seat } from '../../model/state.ts';
import { toEach } from '../signals.ts';
import type { Frame } from './frame.ts';
import { isAny } from './word.ts';

const spareMe = (isAsked: boolean): Signal[] => (isAsked ? [{ kind: 'spare-me' }] : []);
const each = (kind: 'trust' | 'distrust' | 'attack-them', seats: readonly Seat[]): Signal[] =>
  seats.map((seat) => ({ kind, seat }));

/** 8번 먹어, 나 먹지 마 */
export function eat(frame: Frame): Signal[] {
  if (frame.is('past', 'promise', 'want') || frame.holds('why', 'who', 'what')) return [];
  const isOfOther =
    frame.seats.length === 0 && frame.seatsMeant.length > 0 && frame.carried.previous?.clause.verb !== null;
  if (frame.is('dont') || (frame.negated && frame.is('favour', 'may', 'advice') && !frame.holds('together')))
    return spareMe(
      frame.holds('me') ||
        !(
          frame.speaksOf('seat', 'role', 'he', 'group') ||
          isOfOther ||
          frame.strays ||
          (frame.asks && !frame.negated)
        ),
    );
  if (frame.negated || frame.holds('touch') || frame.byMe || frame.holdsWith('me', 'object') || frame.strays)
    return [];

  const isUrged =
    (frame.urges && !(frame.is('order') && frame.asks)) ||
    frame.bare ||
    frame.holds('go-go') ||
    frame.is('advice', 'wonder') ||
    (frame.is('anyone') && frame.is('invite')) ||
    (frame.asks
      ? frame.is('invite')
      : frame.plain || frame.is('may') || (frame.is('must') && !frame.is('will')));
  // In "3번이 토끼 먹어" and "3번한테 공격", 3 is not the prey.
  const isEater = frame.speaksOf('role') && frame.holdsWith('seat', 'topic', 'title');
  if (!isUrged || isEater || (frame.holdsWith('seat', 'with') && frame.seats.length === 1)) return [];
  const targets = each('attack-them', frame.seatsMeant);
  return targets.length > 0 ? targets : spareMe(frame.holdsWith('me', 'except'));
}

/** 살려주세요, 한 번만 봐줘, 나 맛없어 */
export function spare(frame: Frame): Signal[] {
  if (frame.strays || frame.is('past', 'promise', 'dont') || frame.holds('why')) return [];
  if (frame.holds('tasteless')) return spareMe(frame.byMe);
  if (frame.holds('die'))
    return spareMe(
      frame.is('want') && frame.negated && !frame.holds('you', 'seat') && !frame.asks && frame.is('plain'),
    );
  if (frame.holds('live'))
    return spareMe((frame.is('want') || frame.holds('please')) && !frame.holds('you', 'seat') && !frame.asks);
  const isOfOthers =
    (frame.holds('he', 'you') || frame.holdsWith('seat', 'object', 'topic')) && !frame.holds('me');
  // "2번 토끼임 냅둬" pleads for 2.
  if (
    frame.carried.previous?.holds('role') &&
    frame.seats.length === 0 &&
    frame.seatsMeant.length > 0 &&
    !frame.holds('me', 'please') &&
    !frame.is('favour')
  )
    return [];
  const isOffered = frame.is('propose', 'will', 'wonder', 'state', 'link', 'notice') && !frame.clause.queried;
  return spareMe(!isOfOthers && !isOffered && !(frame.negated && !frame.asks));
}

/** 봐줘 also means "look at this", so it is a plea only with nothing to look at. */
export function letOff(frame: Frame): Signal[] {
  const isPlea = frame.clause.words.every(
    (word) =>
      isAny(word, 'me', 'please', 'this-game', 'round', 'role', 'seat') ||
      word.text === '좀' ||
      word.text === '한 번',
  );
  return isPlea && frame.carried.previous?.holds('other-verb', 'unknown-verb') !== true ? spare(frame) : [];
}

/** 6번 믿어도 됨, 4번 믿지 마, 못 믿겠는데 */
export function believe(frame: Frame): Signal[] {
  const seats = frame.seatsMeant;
  if (frame.is('dont') || frame.negated) {
    const isOfMe =
      frame.holds('my') ||
      frame.holdsWith('me', 'object') ||
      (frame.holds('me') && seats.length === 0 && !frame.holds('you', 'he') && !frame.is('will', 'state'));
    const isAsked = frame.asks && !frame.is('link');
    return isOfMe || isAsked || frame.holds('why', 'person') || (frame.strays && seats.length === 0)
      ? []
      : toEach('distrust', seats);
  }
  if (frame.holds('why'))
    return frame.holds('my') || frame.holdsWith('me', 'object') || frame.strays || frame.is('past')
      ? []
      : toEach('distrust', seats);
  // "그걸 믿으라고?"
  if (
    frame.asks &&
    frame.is('order', 'ask') &&
    !frame.strays &&
    !frame.holds('me', 'my', 'seat', 'who', 'role') &&
    frame.words.length > 1
  )
    return toEach('distrust', seats);
  if (frame.asks || frame.is('past', 'anyone') || frame.holds('my', 'who') || frame.carried.supposing)
    return [];
  if (frame.holds('vouch'))
    return frame.seats.length === 0 && frame.carried.roles.length > 0 ? [] : each('trust', seats);
  // "3번 사자임 믿어" and "3번님 저 믿어요" ask to be believed.
  if (frame.seats.length === 0)
    return frame.is('may', 'advice') || frame.holds('he') ? each('trust', seats) : [];
  const last = frame.words.findLast((word) => isAny(word, 'me', 'seat'));
  return last?.tag === 'me' && !frame.is('state', 'promise') ? [] : each('trust', seats);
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
  if (seats.length > 0) return each('distrust', seats);

  const isOwnLie = frame.is('past') && !frame.holds('you', 'he') && !frame.asks && !frame.is('notice');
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
    : frame.urges || frame.plain || frame.is('invite', 'wonder', 'anyone', 'can', 'want', 'advice');
  return isOffer ? toEach('ally', frame.seatsMeant) : [];
}

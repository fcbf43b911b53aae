// Clauses about whom to trust, eat, spare or team up with.
import type { Signal } from '../../model/signal.ts';
import type { Seat } from '../../model/state.ts';
import { seatsMeant, toEach, type Carried, type Frame } from './frame.ts';

const SPARE_ME: Signal[] = [{ kind: 'spare-me' }];
const trust = (seats: readonly Seat[]): Signal[] => seats.map((seat) => ({ kind: 'trust', seat }));

/** 8번 먹어, 나 먹지 마 */
export function eat(frame: Frame, carried: Carried): Signal[] {
  if (frame.is('past', 'promise', 'want') || frame.holds('why', 'who', 'what')) return [];
  if (frame.is('dont') || (frame.negated && frame.is('favour', 'may'))) {
    const isOfOthers = frame.clause.words.some(
      ({ tag, marks }) => ['seat', 'role', 'he', 'group'].includes(tag) && !marks.includes('title'),
    );
    return frame.holds('me') || (!isOfOthers && !frame.strays && !frame.asks) ? SPARE_ME : [];
  }
  if (frame.negated || frame.holds('touch')) return [];
  const instead = frame.holdsWith('me', 'except') ? SPARE_ME : [];
  const isUrged =
    frame.urges ||
    frame.is('may', 'anyone', 'wonder') ||
    (frame.is('invite') && frame.asks) ||
    frame.bare ||
    (!frame.asks &&
      !frame.is('will', 'can', 'copula') &&
      (frame.is('plain', 'confirm') ||
        (frame.is('must') && !/[야][지징겠]/.test(frame.clause.verb?.text ?? ''))));
  if (!isUrged || frame.byMe || frame.holdsWith('me', 'object') || frame.strays) return [];
  if (frame.holdsWith('seat', 'with', 'to') && frame.seats.length === 1) return [];
  if (frame.roles.length > 0 && frame.holdsWith('seat', 'topic', 'title')) return [];
  return [...instead, ...seatsMeant(frame, carried).map((seat): Signal => ({ kind: 'attack-them', seat }))];
}

/** 살려주세요, 한 번만 봐줘, 나 맛없어 */
export function spare(frame: Frame): Signal[] {
  if (frame.strays || frame.is('past', 'promise', 'dont') || frame.holds('why')) return [];
  if (frame.holds('tasteless')) return frame.byMe ? SPARE_ME : [];
  if (frame.holds('live'))
    return frame.is('want') && !frame.holds('you', 'seat') && !frame.asks ? SPARE_ME : [];
  const isOfOthers = frame.clause.words.some(
    ({ tag, marks }) => ['seat', 'he', 'you'].includes(tag) && !marks.includes('title') && !frame.holds('me'),
  );
  return isOfOthers || frame.negated || frame.is('propose', 'will', 'wonder') ? [] : SPARE_ME;
}

/** 6번 믿어도 됨, 4번 믿지 마, 못 믿겠는데 */
export function believe(frame: Frame, carried: Carried): Signal[] {
  const seats = seatsMeant(frame, carried);
  if (frame.is('dont') || frame.negated) {
    const isOfMe =
      frame.holds('my') ||
      (frame.holds('me') &&
        seats.length === 0 &&
        !frame.holds('you', 'he') &&
        (frame.asks || !frame.is('will')));
    if (isOfMe || frame.holds('why', 'person') || frame.asks || (frame.strays && seats.length === 0))
      return [];
    return toEach('distrust', seats);
  }
  if (frame.holds('why') && !frame.holds('me', 'my') && !frame.strays) return toEach('distrust', seats);
  if (frame.asks || frame.is('past', 'anyone') || frame.holds('my', 'who', 'why') || carried.supposing)
    return [];
  // "3번 사자임 믿어" asks to be believed.
  if (frame.seats.length === 0)
    return frame.is('may') ||
      frame.holds('he') ||
      (/^보[증장]/.test(frame.clause.verb?.text ?? '') && carried.roles.length === 0)
      ? trust(seats)
      : [];
  const me = frame.clause.words.findLastIndex(({ tag }) => tag === 'me');
  return me > frame.clause.words.findLastIndex(({ tag }) => tag === 'seat') &&
    !frame.holdsWith('me', 'topic') &&
    !/^[내제]가/.test(frame.clause.words[me]?.text ?? '')
    ? []
    : trust(seats);
}

/** 3번 착함, 3번 말 맞아, 3번은 우리 편 */
export function honest(frame: Frame, carried: Carried): Signal[] {
  if (frame.asks || frame.strays || frame.holds('my', 'why') || carried.supposing || frame.is('modifier'))
    return [];
  const seats =
    frame.holds('real', 'right', 'sure') && !frame.holds('he', 'words')
      ? frame.seats
      : frame.byMe
        ? frame.seats
        : seatsMeant(frame, carried);
  return frame.negated ? seats.map((seat) => ({ kind: 'distrust', seat })) : trust(seats);
}

/** 11번 구라임, 거짓말 하지 마, 3번 수상해 */
export function doubt(frame: Frame, carried: Carried): Signal[] {
  const seats = seatsMeant(frame, carried);
  if (
    frame.holds('who', 'my') ||
    frame.is('anyone', 'promise', 'propose', 'may', 'must', 'can') ||
    carried.supposing
  )
    return [];
  if (frame.holds('me') && frame.seats.length === 0 && !frame.holdsWith('me', 'to')) return [];
  if (
    frame.holds('fooled', 'deceive') &&
    !frame.is('dont') &&
    !(frame.holds('fooled') && frame.negated) &&
    !(frame.holds('deceive') && /^(웃기(시?네|고)|[속지약])/.test(frame.clause.verb?.text ?? ''))
  )
    return [];
  if (frame.holds('lie') && frame.negated && !frame.asks) return trust(frame.seats);
  if (frame.holds('shady') && (frame.negated || frame.is('dont'))) return [];
  if (
    seats.length === 0 &&
    (frame.strays ||
      (carried.subject === 'me' && frame.is('past')) ||
      (/^(이상|구[리려린]|냄새|연기|낚시|사기[다네임]?$)/.test(frame.clause.verb?.text ?? '') &&
        !frame.holds('you', 'he')))
  )
    return [];
  if (
    frame.roles.length > 0 &&
    frame.seats.length === 0 &&
    frame.holds('lie') &&
    /^사기/.test(frame.clause.verb?.text ?? '')
  )
    return [];
  return toEach('distrust', seats);
}

/** 동맹 하자, 나랑 편 먹을래? */
export function teamUp(frame: Frame, carried: Carried): Signal[] {
  if (
    frame.is('past', 'dont') ||
    (frame.negated && !frame.asks) ||
    frame.holds('why', 'what', 'who') ||
    frame.strays
  )
    return [];
  if (/^(돕|도[와울])/.test(frame.clause.verb?.text ?? '') && !frame.is('propose')) return [];
  const isOffer =
    frame.urges ||
    frame.is('invite', 'wonder', 'anyone', 'can', 'want') ||
    (frame.is('plain', 'confirm') && !frame.is('copula') && !frame.bare) ||
    (frame.bare && (frame.asks || frame.holdsWith('me', 'with') || frame.holds('we')));
  return isOffer ? toEach('ally', seatsMeant(frame, carried)) : [];
}

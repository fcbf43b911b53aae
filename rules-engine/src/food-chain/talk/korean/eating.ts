// Clauses about whom to eat, and pleas not to be eaten.
import type { Signal } from '../../model/signal.ts';
import type { Frame } from './frame.ts';
import { isAny } from './word.ts';

const spareMe = (isAsked: boolean): Signal[] => (isAsked ? [{ kind: 'spare-me' }] : []);

/** 8번 먹어, 나 먹지 마 */
export function eat(frame: Frame): Signal[] {
  if (
    frame.is('past', 'want') ||
    (frame.is('promise') && !frame.is('dont')) ||
    frame.holds('why', 'what') ||
    (frame.holds('who') && !frame.is('favour'))
  )
    return [];
  const forbids =
    frame.is('dont') || (frame.negated && frame.is('favour', 'may', 'advice') && !frame.holds('together'));
  if (forbids) {
    const isOfOthers = frame.speaksOf('seat', 'role', 'he', 'group') || pleadsForOther(frame) || frame.strays;
    return spareMe(frame.holds('me') || !(isOfOthers || (frame.asks && !frame.negated)));
  }

  // In "3번이 토끼 먹어" and "3번이랑 먹자", 3 is not the prey.
  const isEater =
    (frame.speaksOf('role') && frame.holdsWith('seat', 'topic', 'title')) ||
    (frame.holdsWith('seat', 'with') && frame.seats.length === 1);
  const isOfMe = frame.byMe || frame.holdsWith('me', 'object');
  // In "토끼 있으면 1 쳐", the 1 is to be typed.
  const isTyping = frame.carried.supposing && frame.words.some(({ text }) => /^\d$/.test(text));
  if (
    !isUrged(frame) ||
    isTyping ||
    isEater ||
    isOfMe ||
    frame.negated ||
    frame.holds('touch') ||
    frame.strays
  )
    return [];
  // In "3번님 딴 사람 드세요", 3 is only spoken to.
  const isOfAnother = frame.words.some(({ text }) => /^(딴|다른)/.test(text));
  const targets = (isOfAnother ? [] : frame.seatsMeant).map((seat): Signal => ({
    kind: 'attack-them',
    seat,
  }));
  return targets.length > 0 ? targets : spareMe(frame.holdsWith('me', 'except'));
}

function isUrged(frame: Frame): boolean {
  if (frame.bare || frame.holds('go-go') || frame.is('advice', 'wonder')) return true;
  if (frame.is('invite')) return frame.asks || frame.is('anyone');
  if (frame.asks) return frame.urges && !frame.is('order');
  return frame.urges || frame.plain || frame.is('may') || (frame.is('must') && !frame.is('will'));
}

/** 2번 토끼임 냅둬 */
function pleadsForOther(frame: Frame): boolean {
  return (
    frame.seats.length === 0 && frame.seatsMeant.length > 0 && frame.carried.previous?.clause.verb !== null
  );
}

/** 살려주세요, 나 좀 냅둬 */
export function spare(frame: Frame): Signal[] {
  if (
    frame.strays ||
    frame.is('past', 'promise', 'dont') ||
    frame.holds('why') ||
    (frame.negated && !frame.asks)
  )
    return [];
  // 보내주세요 and 빼주세요 are everyday requests, unless they are for the speaker.
  const isEveryday = /^(보내|빼|풀어|놓아|지나가|붙여)/.test(frame.clause.verb?.text ?? '');
  if (isEveryday && !frame.holds('me', 'please', 'this-game', 'round', 'role', 'seat')) return [];
  const isOffered = frame.is('propose', 'will', 'wonder', 'state', 'link', 'notice') && !frame.clause.queried;
  const namesOther =
    frame.holds('he') ||
    frame.holdsWith('you', 'object', 'topic') ||
    frame.holdsWith('seat', 'object', 'topic');
  const isOfOthers = namesOther || (pleadsForOther(frame) && !frame.holds('please') && !frame.is('favour'));
  return spareMe(!isOffered && (frame.holds('me') || !isOfOthers));
}

/** 봐줘 also means "look at this", so it is a plea only with nothing to look at. */
export function letOff(frame: Frame): Signal[] {
  const isPlea = frame.clause.words.every(
    (word) =>
      isAny(word, 'me', 'please', 'this-game', 'round', 'role', 'seat') ||
      ['좀', '한 번'].includes(word.text),
  );
  return isPlea && !frame.carried.previous?.holds('other-verb', 'unknown-verb') ? spare(frame) : [];
}

/** 살고 싶어요, 죽기 싫어, 나 맛없어, but not 혼자 살고 싶다, which is of a way to live. */
export function wantsToLive(frame: Frame): Signal[] {
  if (
    frame.strays ||
    frame.asks ||
    frame.is('past', 'promise', 'dont', 'anyone') ||
    frame.holds('why', 'you', 'seat')
  )
    return [];
  if (
    frame.words.some(
      ({ text }) => /^(혼자|잘|같이|함께|.+게$)/.test(text) && text !== frame.clause.verb?.text,
    )
  )
    return [];
  if (frame.holds('tasteless')) return spareMe(frame.byMe);
  return spareMe(
    frame.holds('die') ? frame.negated && frame.is('plain') : frame.is('want') || frame.holds('please'),
  );
}

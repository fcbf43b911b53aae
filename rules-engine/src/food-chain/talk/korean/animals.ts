// Clauses about who is which animal.
import type { RoleId } from '../../model/ruleset.ts';
import type { Signal } from '../../model/signal.ts';
import { has, tagged } from './clauses.ts';
import { seatsMeant, toEach, type Carried, type Frame } from './frame.ts';

const askWho = (roles: readonly RoleId[]): Signal[] => roles.map((role) => ({ kind: 'ask-who', role }));

/** 나 사슴, 3번 사자임, 사자 아님, 악어 같은데, 사자 맞지? */
export function identity(frame: Frame, carried: Carried): Signal[] {
  const { verb, words, queried } = frame.clause;
  if (frame.holds('who', 'where') && frame.roles.length > 0) return who(frame, carried);
  const subject = subjectOf(frame, carried);
  const isNamed = frame.holds('me', 'seat', 'you', 'he');
  const roles =
    frame.roles.length > 0 || !isNamed || !frame.holds('isnt') ? frame.roles : carried.roles.slice(-1);
  if (roles.length === 0 || carried.supposing || frame.holds('why', 'what', 'area', 'words')) return [];
  if (frame.is('anyone')) return frame.holds('isnt') ? [] : askWho(roles);
  if (frame.is('modifier', 'order', 'propose', 'want', 'must') || (frame.is('quote') && queried)) return [];
  if (
    words.some(
      (word) => word.tag !== 'seat' && has(word, 'to', 'with', 'of', 'than', 'object') && word.tag !== 'role',
    )
  )
    return [];
  if (frame.holdsWith('role', 'to', 'of') || (!verb && frame.holdsWith('role', 'with', 'object', 'title')))
    return [];
  if (straysFromSubject(frame)) return [];

  const denies = frame.holds('isnt', 'no') !== frame.negated;
  if (subject === 'me' || subject === null) {
    const isClaim =
      subject === 'me' && isNamed
        ? !frame.is('ask', 'wonder') && !(queried && !frame.is('link', 'state', 'plain'))
        : claimsUnnamed(frame, carried);
    if (
      !isClaim ||
      frame.is('hedge') ||
      frame.holds('seems', 'hedge') ||
      (frame.is('past') && frame.holds('earlier'))
    )
      return [];
    if (queried && frame.holdsWith('me', 'topic') && !frame.is('link')) return [];
    if (denies) return roles.map((role) => ({ kind: 'i-am-not', role }));
    return roles.length === 1 ? roles.map((role) => ({ kind: 'i-am', role })) : [];
  }

  const hedged =
    carried.hedged ||
    frame.is('hedge', 'wonder', 'will', 'can') ||
    frame.holds('hedge', 'seems', 'or') ||
    frame.holdsWith('seat', 'or') ||
    frame.holdsWith('role', 'or');
  const asks = (frame.asks || (frame.holds('perchance') && !hedged)) && !frame.is('link', 'notice', 'thing');
  if (subject === 'you') return asks || frame.is('confirm') ? [{ kind: 'ask-role' }] : [];
  if (asks && !hedged && !denies) return toEach('ask-role', subject);
  const guesses = denies ? frame.asks && !frame.is('link', 'confirm', 'notice') : hedged;
  if (denies && frame.is('confirm') && queried) return toEach('ask-role', subject);
  if (roles.length > 1 && !guesses && !denies) return [];
  const kind = guesses ? 'suspect' : denies ? 'they-are-not' : carried.peeked ? 'saw' : 'they-are';
  return subject.flatMap((seat) => roles.map((role) => ({ kind, seat, role })));
}

/** The last person named, or else the one that the line was speaking of. */
function subjectOf(frame: Frame, carried: Carried): Carried['subject'] {
  const { words, verb } = frame.clause;
  const last = tagged([...words, ...(verb ? [verb] : [])], 'me', 'you', 'he', 'seat').at(-1);
  if (last?.tag === 'seat') return frame.seats;
  if (last?.tag === 'me') return 'me';
  if (!last)
    return frame.holds('here') && !carried.subject && !frame.asks && words[0]?.tag === 'role'
      ? 'me'
      : carried.subject;
  const seats = seatsMeant(frame, carried);
  return seats.length > 0 ? seats : last.tag === 'you' ? 'you' : [];
}

/** Whether an unknown word could be the real subject, as in 내 동생 토끼임. */
function straysFromSubject(frame: Frame): boolean {
  const { words, verb } = frame.clause;
  const start = words.findLastIndex(({ tag }) => ['me', 'seat', 'you', 'he'].includes(tag));
  const strays = tagged(words.slice(start + 1), 'unknown', 'other', 'group', 'we', 'everyone').filter(
    ({ tag }) => tag !== 'everyone' || start >= 0,
  );
  if (start < 0) return strays.length > 0;
  return strays.length > (verb?.tag === 'role' ? 1 : 0);
}

/** 수달입니다 claims the animal, but 수달이네, 수달? and a bare 수달 do not. */
function claimsUnnamed(frame: Frame, carried: Carried): boolean {
  const { verb, words } = frame.clause;
  if (carried.peeked || frame.is('notice', 'confirm', 'ask', 'wonder', 'will', 'past', 'thing')) return false;
  if (frame.clause.queried && !frame.is('link')) return false;
  if (frame.holds('here') && words[0]?.tag === 'role') return true;
  if (!verb || (frame.holdsWith('role', 'topic') && !frame.holds('isnt'))) return false;
  if (frame.is('call')) return carried.subject === 'me';
  return verb.tag === 'role'
    ? words.every(({ tag }) => tag !== 'role')
    : ['isnt', 'right'].includes(verb.tag);
}

/** 사자 누구야, 너 누구야 */
export function who(frame: Frame, carried: Carried): Signal[] {
  if (frame.is('report')) return [];
  if (frame.roles.length > 0)
    return frame.holdsWith('role', 'with', 'to', 'object') ? [] : askWho(frame.roles);
  if (frame.strays) return [];
  if (frame.holds('where'))
    return frame.holds('seat', 'everyone', 'round') || (frame.holds('you') && !frame.holds('where-is'))
      ? toEach('ask-where', frame.seats)
      : [];
  if (frame.holds('seat', 'you')) return toEach('ask-role', frame.seats);
  return carried.previous?.holds('see') && carried.previous.roles.length === 0
    ? []
    : carried.previous?.is('anyone')
      ? []
      : [];
}

/** 3번 뭐야, 정체가 뭐임, 무슨 동물이에요 */
export function what(frame: Frame, carried: Carried): Signal[] {
  if (frame.strays || frame.byMe || frame.holds('my', 'role', 'words')) return [];
  const seats = seatsMeant(frame, carried);
  if (frame.holds('result') || carried.previous?.holds('see'))
    return carried.subject === 'me' ? [] : toEach('ask-peek', seats);
  if (frame.holds('animal') && !frame.holds('what') && !frame.asks) return [];
  return frame.holds('animal', 'seat', 'you', 'everyone') ? toEach('ask-role', seats) : [];
}

/** 토끼 손, 사자 귓 줘, 수달 있나요, 악어새 찾습니다 */
export function summon(frame: Frame, carried: Carried): Signal[] {
  if (frame.holds('what') && frame.is('past', 'state', 'plain')) return turnUp(frame, carried);
  if (frame.holds('result')) return frame.asks || frame.urges ? toEach('ask-peek', frame.seats) : [];
  const isResult =
    frame.clause.verb?.text.startsWith('나') &&
    (frame.is('past', 'notice') || (frame.is('state') && !frame.asks));
  if (isResult) return turnUp(frame, carried);
  if (frame.is('past', 'promise', 'dont', 'will', 'notice') || frame.holds('area', 'why') || frame.strays)
    return [];
  if (frame.holds('exists') && frame.holds('here') && !frame.asks) return identity(frame, carried);
  if (frame.holds('exists', 'lacks') && !frame.asks && !frame.is('if')) return [];
  if (frame.is('if')) return [];
  if (frame.holds('know') && !frame.is('anyone') && !frame.asks && !frame.holds('who')) return [];
  if (frame.holdsWith('role', 'to', 'with')) return [];
  const isAbout = carried.previous?.is('if', 'anyone') || carried.previous?.is('call');
  return askWho(
    frame.roles.length > 0
      ? frame.roles
      : isAbout && !carried.previous?.holds('me', 'isnt', 'eat')
        ? (carried.previous?.roles ?? [])
        : [],
  );
}

/** 나 사자 걸림, 3번 사자로 뜸, 뭐 나왔어? */
export function turnUp(frame: Frame, carried: Carried): Signal[] {
  if (frame.holds('what')) {
    const isDealt = /^[걸뽑받]/.test(frame.clause.verb?.text ?? '');
    return frame.strays ? [] : toEach(isDealt ? 'ask-role' : 'ask-peek', seatsMeant(frame, carried));
  }
  if (frame.asks || frame.negated) return [];
  const isSeen = seatsMeant(frame, carried).length > 0 || typeof carried.subject === 'object';
  return identity(frame, {
    ...carried,
    peeked: carried.peeked || (isSeen && /^[뜨떠떴떳뜸나]/.test(frame.clause.verb?.text ?? '')),
  });
}

/** 3번 봤는데, 3번 사자 봄, 누구 봤어? */
export function peek(frame: Frame, carried: Carried): Signal[] {
  const isPlan =
    !frame.is('past') &&
    frame.is(
      'will',
      'promise',
      'propose',
      'invite',
      'wonder',
      'order',
      'want',
      'must',
      'favour',
      'may',
      'can',
      'dont',
      'confirm',
    );
  if (isPlan || frame.negated || frame.holds('why')) return [];
  if (frame.holds('who', 'what')) {
    if (frame.roles.length > 0) return askWho(frame.roles);
    return frame.strays || frame.byMe || /^(볼|보[는실])/.test(frame.clause.verb?.text ?? '')
      ? []
      : toEach('ask-peek', frame.seats);
  }
  if ((frame.is('anyone') || (frame.asks && !frame.is('link'))) && !frame.byMe) {
    if (frame.roles.length > 0) return frame.seats.length > 0 ? [] : askWho(frame.roles);
    const isPeek =
      frame.is('anyone') ||
      frame.holds('seat') ||
      (/^엿/.test(frame.clause.verb?.text ?? '') && frame.is('past', 'thing', 'state'));
    return isPeek && !frame.strays ? toEach('ask-peek', frame.seats) : [];
  }
  carried.peeked = true;
  if (frame.roles.length === 0 || frame.seats.length === 0) return [];
  // "3번이 사자 봤대" and "3번이 사자 봄" tell of someone else's peek.
  return frame.holdsWith('seat', 'topic') && !frame.holds('me') && !frame.holdsWith('role', 'at')
    ? []
    : identity(frame, carried);
}

/** 정체 밝혀, 엿본 거 공유 좀, 사자 누군지 알려줘 */
export function tell(frame: Frame, carried: Carried): Signal[] {
  const isRequest =
    frame.urges ||
    frame.bare ||
    frame.asks ||
    frame.is('anyone', 'can') ||
    (frame.is('plain') && !frame.is('past', 'will'));
  if (
    !isRequest ||
    frame.is('dont', 'past', 'promise') ||
    frame.strays ||
    frame.byMe ||
    frame.holds('my', 'why')
  )
    return [];
  const seats = seatsMeant(frame, carried);
  const afterPeek =
    (carried.previous?.holds('see') && carried.previous.is('thing', 'anyone', 'if', 'modifier')) ||
    (carried.previous?.holds('see') && carried.previous.bare);
  if (frame.holds('result') || (afterPeek && !carried.previous?.byMe && carried.previous?.roles.length === 0))
    return toEach('ask-peek', seats);
  if (frame.holds('animal') || /^(정공|직공|자기 ?소개)/.test(frame.clause.verb?.text ?? ''))
    return toEach('ask-role', seats);
  return summon(frame, carried);
}

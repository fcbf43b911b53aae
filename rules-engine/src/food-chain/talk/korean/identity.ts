// Clauses that say who is which animal.
import type { RoleId } from '../../model/ruleset.ts';
import type { Signal } from '../../model/signal.ts';
import type { Seat } from '../../model/state.ts';
import { toEach } from '../signals.ts';
import { entriesOf } from '../spelling.ts';
import type { Carried, Frame } from './frame.ts';
import { POINTERS } from './lexicon.ts';
import { askWho, who } from './questions.ts';
import { has, isAny, tagged } from './word.ts';

/** 나 사슴, 3번 사자임, 사자 아님, 악어 같은데, 사자 맞지? */
export function identity(frame: Frame): Signal[] {
  if (frame.holds('who', 'where')) return who(frame);
  const roles = rolesMeant(frame);
  if (roles.length === 0 || !isAboutIdentity(frame)) return [];
  if (frame.is('anyone')) return frame.holds('isnt', 'seems') ? [] : askWho(roles);

  const subject = subjectOf(frame);
  const denies = frame.holds('isnt', 'no-no') !== frame.negated;
  // "혹시 사슴이세요?" can only be put to the listener.
  const isPolite = frame.holds('perchance') || /(세요|신가요?|십니까)$/.test(frame.clause.verb?.text ?? '');
  if (subject === 'you' || (subject === null && isPolite && frame.asks))
    return frame.asks || frame.is('confirm') || frame.holds('perchance') ? [{ kind: 'ask-role' }] : [];
  return subject === 'me' || subject === null
    ? ofMe(frame, roles, denies)
    : ofOthers(frame, subject, roles, denies);
}

function ofMe(frame: Frame, roles: readonly RoleId[], denies: boolean): Signal[] {
  const isUnsure = frame.is('hedge', 'ask', 'wonder', 'will', 'can') || frame.holds('seems', 'hedge', 'or');
  // "나 수달인데??" insists, but "내가 사자?" echoes someone else.
  const isEcho = frame.clause.queried && !frame.is('link') && !(frame.holds('me') && frame.is('state'));
  if (isUnsure || isEcho || (frame.is('past') && frame.holds('earlier'))) return [];
  if (!frame.holds('me') && !claimsUnnamed(frame)) return [];
  if (denies) return roles.map((role) => ({ kind: 'i-am-not', role }));
  return roles.length === 1 ? roles.map((role) => ({ kind: 'i-am', role })) : [];
}

function ofOthers(frame: Frame, seats: readonly Seat[], roles: readonly RoleId[], denies: boolean): Signal[] {
  const each = (kind: 'they-are' | 'they-are-not' | 'saw' | 'suspect'): Signal[] =>
    seats.flatMap((seat) => roles.map((role) => ({ kind, seat, role })));
  const asks = frame.asks && !frame.is('link', 'notice', 'state', 'thing');
  if (denies) {
    if (frame.asks && frame.is('confirm')) return toEach('ask-role', seats);
    // "사자 아님?" guesses that it is.
    return each(
      frame.is('wonder') || (frame.asks && !frame.is('link', 'notice')) ? 'suspect' : 'they-are-not',
    );
  }
  if (frame.carried.peeked && frame.holds('seems') && frame.holdsWith('role', 'toward')) return each('saw');
  if (frame.carried.peeked && frame.holds('show-as', 'come-out') && !frame.is('hedge', 'will'))
    return each('saw');
  const isEither = frame.holds('or') || frame.holdsWith('seat', 'or') || frame.holdsWith('role', 'or');
  if (
    isEither ||
    frame.carried.hedged ||
    frame.is('hedge', 'wonder', 'will', 'can') ||
    frame.holds('hedge', 'seems', 'shady')
  )
    return each('suspect');
  if (
    asks ||
    (frame.is('confirm') && frame.holds('you')) ||
    frame.holds('perchance') ||
    (frame.asks && frame.is('state') && !frame.carried.peeked)
  )
    return frame.is('past') || seats.length === 0 ? [] : toEach('ask-role', seats);
  return roles.length > 1 ? [] : each(frame.carried.peeked || frame.holds('result') ? 'saw' : 'they-are');
}

/** In "사자? 나 아님" and "3번 사자 아니고 나야", the animal comes from the clause before. */
function rolesMeant(frame: Frame): readonly RoleId[] {
  const { roles, previous } = frame.carried;
  if (frame.roles.length > 0) return frame.roles;
  if (frame.holds('isnt') && frame.holds('me', 'seat')) return roles.slice(-1);
  const corrects =
    isAny(frame.clause.verb, 'me', 'seat') && previous?.holds('isnt') && previous.holds('seat', 'me');
  return corrects ? roles : [];
}

function isAboutIdentity(frame: Frame): boolean {
  const { words, verb, queried } = frame.clause;
  if (frame.carried.supposing || frame.holds('why', 'what', 'area', 'words', 'self')) return false;
  if (
    frame.is('modifier', 'order', 'propose', 'want', 'must', 'may', 'advice') ||
    (frame.is('quote') && queried)
  )
    return false;
  if (
    words.some(
      (word) =>
        has(word, 'to', 'than') ||
        (has(word, 'of') && !frame.holds('animal')) ||
        (has(word, 'with') && !isAny(word, 'seat', 'role')),
    )
  )
    return false;
  if (isAny(verb, 'sure') && frame.holdsWith('role', 'toward') && !frame.is('hedge')) return false;
  if (!verb && frame.holdsWith('role', 'with', 'object', 'title', 'at', 'first')) return false;

  // "5번은 가짜 오리" does not say that 5 is one.
  const { previous } = frame.carried;
  if (previous?.bare && previous.holds('lie') && !previous.clause.closed && words.length === 0) return false;

  // An unknown word could be the real subject, as in 내 동생 토끼임.
  const subject = words.findLastIndex((word) => isAny(word, 'me', 'seat', 'you', 'he'));
  const rest = words.slice(subject + 1);
  const strays = tagged(rest, 'unknown', 'other', 'group', 'we', 'person').length;
  const isNamed = subject >= 0 || frame.carried.peeked || isAny(verb, 'me', 'seat', 'you');
  return (
    strays <=
    (isNamed &&
    (verb?.tag === 'role' ||
      (isAny(verb, 'isnt', 'seems') && !frame.holds('other') && words.at(-1)?.tag === 'role'))
      ? 1
      : 0)
  );
}

/** The last person named, or else the one that the line was speaking of. */
function subjectOf(frame: Frame): Carried['subject'] {
  const { subject } = frame.carried;
  const last = tagged(frame.words, 'me', 'you', 'he', 'seat').at(-1);
  if (!last) return frame.holds('my') && frame.holds('animal') ? 'me' : subject;
  if (last.tag === 'seat') return frame.seats;
  if (last.tag === 'me') return 'me';
  if (frame.seats.length > 0) return frame.seats;
  return typeof subject === 'object' && subject ? subject : last.tag === 'you' ? 'you' : [];
}

/** 수달입니다 and 수달 여기요 claim the animal, but 수달이네, 수달아 and a bare 수달 do not. */
function claimsUnnamed(frame: Frame): boolean {
  const { verb, words } = frame.clause;
  const { peeked, subject, previous } = frame.carried;
  if (
    peeked ||
    frame.is('confirm', 'thing') ||
    (frame.is('past', 'notice') &&
      !frame.holds('dealt') &&
      !(subject === 'me' && previous?.holds('me', 'my')))
  )
    return false;
  if (words.some(({ text }) => entriesOf(POINTERS).includes(text))) return false;
  if (frame.holds('my') && frame.holds('animal')) return true;
  if (frame.holds('here')) return words[0]?.tag === 'role';
  if (!verb) return subject === 'me' && previous?.holds('isnt') === true;
  if (frame.is('call'))
    return subject === 'me' || words.some(({ text }) => ['또', '사실', '그냥'].includes(text));
  if (verb.tag === 'role')
    return (
      !frame.holdsWith('role', 'topic') &&
      !(frame.is('link') && frame.clause.closed && verb.text.endsWith('라'))
    );
  return isAny(verb, 'isnt', 'dealt') || (verb.tag === 'right' && !frame.holdsWith('role', 'topic'));
}

/** 3번 사자로 뜸, 뭐 나왔어? */
export function showAs(frame: Frame): Signal[] {
  const isDealt = frame.holds('you', 'everyone') && !frame.carried.peeked && !frame.holds('result');
  if (frame.holds('what'))
    return frame.strays ? [] : toEach(isDealt ? 'ask-role' : 'ask-peek', frame.seatsMeant);
  if (frame.asks || frame.negated) return [];
  return identity(frame.given({ peeked: subjectOf(frame) !== 'me' }));
}

/** 나 사자 걸림, 뭐 뽑았어? */
export function dealt(frame: Frame): Signal[] {
  if (frame.holds('what')) return frame.strays ? [] : toEach('ask-role', frame.seatsMeant);
  return frame.asks || frame.negated || !(frame.is('past') || (frame.is('state') && !frame.is('will')))
    ? []
    : identity(frame);
}

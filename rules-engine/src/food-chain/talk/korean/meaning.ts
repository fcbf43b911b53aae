import type { Signal } from '../../model/signal.ts';
import { asSeen } from '../signals.ts';
import { hello, no, weakYes, yes } from './answers.ts';
import type { Clause } from './clauses.ts';
import type { Tag } from './dictionary.ts';
import { Frame, nothing, type Carried, type Rule } from './frame.ts';
import { dealt, identity, showAs } from './identity.ts';
import { believe, doubt, eat, honest, letOff, spare, teamUp } from './people.ts';
import { move, placeAlone, travelTogether, warn } from './places.ts';
import { askPeek, summon, tell, tellsOfPeek, what, who } from './questions.ts';
import { has, isAny, isCall, tagged } from './word.ts';

/** The rule of the first of these words that the clause holds, or else the last rule. */
function by(rules: Partial<Record<Tag, Rule>>, otherwise: Rule = nothing): Rule {
  return (frame) => (Object.entries(rules).find(([tag]) => frame.holds(tag as Tag))?.[1] ?? otherwise)(frame);
}

/** 3번 사자 봄, but not "3번이 사자 봄", which tells of someone else's peek. */
const see: Rule = (frame) => {
  if (!tellsOfPeek(frame)) return askPeek(frame);
  const isOwn = !frame.holdsWith('seat', 'topic') || frame.holds('me') || frame.holdsWith('role', 'toward');
  return frame.seats.length > 0 && isOwn ? identity(frame.given({ peeked: true })) : [];
};

const verbless = by({
  area: placeAlone,
  who,
  where: who,
  role: identity,
  what,
  animal: what,
  result: what,
  together: travelTogether,
});

/** What a clause means, by its verb. */
const RULES: Partial<Record<Tag, Rule>> = {
  role: identity,
  me: identity,
  you: identity,
  here: identity,
  seat: identity,
  seems: identity,
  sure: by({ role: identity }, honest),
  real: by({ role: identity }, honest),
  right: by({ role: identity, seat: honest }, weakYes),
  isnt: by({ area: nothing, role: identity, me: identity, seat: identity }, no),
  dealt,
  'show-as': showAs,
  'come-out': (frame) =>
    (frame.is('past', 'notice', 'link') || (frame.is('state') && !frame.asks) || frame.holds('what')
      ? showAs
      : summon)(frame),
  see: (frame) => (frame.holdsWith('area', 'at') || frame.holdsWith('where', 'at') ? move : see)(frame),
  peek: see,

  who,
  where: who,
  'where-is': by({ role: who }, summon),
  what,
  animal: what,
  result: what,
  show: summon,
  seek: summon,
  know: summon,
  lacks: summon,
  exists: (frame) =>
    (frame.holds('here') && !frame.asks
      ? identity
      : by({ area: move, together: move, role: by({ where: who }, summon), where: move }, summon))(frame),
  tell,
  introduce: tell,

  area: placeAlone,
  'how-about': by({ area: placeAlone }),
  go: move,
  book: move,
  come: move,
  gather: move,
  stay: move,
  follow: move,
  'go-go': by(
    {
      area: move,
      where: move,
      together: move,
      me: move,
      animal: tell,
      result: tell,
      seat: by({ role: eat }),
    },
    weakYes,
  ),
  flee: warn,
  die: (frame) => (frame.is('want') ? spare : warn)(frame),
  danger: (frame) => (frame.speaksOf('seat') && !frame.holds('area') ? doubt : warn)(frame),

  eat,
  touch: eat,
  spare,
  'let-off': letOff,
  tasteless: spare,
  live: by({ together: travelTogether }, spare),
  believe,
  vouch: believe,
  honest,
  lie: doubt,
  shady: by({ role: by({ seat: identity }) }, doubt),
  odd: doubt,
  deceive: doubt,
  fooled: doubt,
  'team-up': teamUp,
  do: by({ result: (frame) => (frame.is('past', 'state') ? who(frame) : []) }, (frame) =>
    frame.is('order') ? [] : travelTogether(frame),
  ),
  'other-verb': by({ who: by({ result: who }) }),
  'unknown-verb': (frame) => (frame.holdsWith('area', 'toward') && frame.urges ? move(frame) : []),

  yes: (frame) =>
    (frame.holds('area') && frame.asks ? placeAlone : by({ role: identity, seat: honest }, yes))(frame),
  'weak-yes': weakYes,
  good: weakYes,
  no,
  'no-no': by({ area: warn, role: identity }, no),
  hello,
};

/** The signals of a line's clauses, in order. */
export function meaningOf(clauses: readonly Clause[]): Signal[] {
  let carried: Carried = {
    subject: null,
    roles: [],
    called: [],
    peeked: false,
    hedged: false,
    supposing: false,
    previous: null,
  };
  let isOtherGame = false;
  let hasPeeked = false;

  const said = clauses.flatMap((clause, index) => {
    const next = clauses[index + 1];
    const frame = new Frame(clause, {
      ...carried,
      hedged: carried.hedged || (!clause.closed && isAny(next?.verb, 'seems') && next?.words.length === 0),
      supposing: carried.supposing || tagged(clause.words, 'suppose').length > 0,
    });
    isOtherGame = frame.holds('other-game') || (isOtherGame && !frame.holds('this-game'));
    const isSupposed = frame.is('if') && !(frame.holds('spare', 'let-off') && frame.is('favour'));
    const isUnsaid = isOtherGame || isSupposed || frame.is('report') || isTakenBack(frame, next);
    const signals = isUnsaid ? [] : (clause.verb ? (RULES[clause.verb.tag] ?? nothing) : verbless)(frame);
    carried = carriedAfter(frame, signals);
    hasPeeked ||= !isUnsaid && tellsOfPeek(frame) && !frame.holdsWith('seat', 'topic');
    return signals;
  });
  // The peek may be mentioned last: "9번 뱀임 내가 봄".
  return hasPeeked ? said.map(asSeen) : said;
}

/** Whether the next verb makes this one its object: 구라 아님, 사자라고 우기네, 동맹 싫어. */
function isTakenBack(frame: Frame, next: Clause | undefined): boolean {
  if (!next || frame.clause.closed) return false;
  if (frame.is('quote'))
    return (
      !isAny(next.verb, 'believe', 'spare', 'eat') && tagged(next.words, 'me', 'seat', 'role').length === 0
    );
  if (frame.is('modifier')) return true;
  // "누군지 알려줘" asks, and "누군지 알지" does not.
  if (frame.is('whether'))
    return (
      !frame.holds('who', 'what', 'where') ||
      !(
        next.queried ||
        isAny(next.verb, 'tell', 'show') ||
        has(next.verb, 'anyone', 'favour') ||
        (has(next.verb, 'ask') && !has(next.verb, 'whether')) ||
        /^(궁금|정[하해])/.test(next.verb?.text ?? '')
      ) ||
      (has(next.verb, 'promise', 'past', 'state') && !next.queried && isAny(next.verb, 'tell'))
    );
  if (
    frame.bare &&
    frame.holds('lie') &&
    frame.seatsMeant.length === 0 &&
    (isAny(next.verb, 'unknown-verb') || tagged(next.words, 'unknown', 'other').length > 0)
  )
    return true;
  const isAdjacent = next.words.every((word) => isAny(word, 'filler', 'not'));
  if (!(frame.bare || frame.is('thing')) || !isAdjacent) return false;
  if (isAny(next.verb, 'isnt')) return !next.queried && !has(next.verb, 'ask', 'wonder');
  return (
    isAny(next.verb, 'dealt', 'no', 'unknown-verb', 'other-verb', 'lacks', 'result') ||
    (frame.is('thing') && isAny(next.verb, 'lie'))
  );
}

function carriedAfter(frame: Frame, signals: readonly Signal[]): Carried {
  const { carried } = frame;
  const isOfMe = signals.some(({ kind }) =>
    ['i-am', 'i-am-not', 'spare-me', 'going', 'ally', 'greet'].includes(kind),
  );
  const peeked = !isOfMe && (carried.peeked || tellsOfPeek(frame) || frame.holds('result'));
  const last = tagged(frame.words, 'me', 'you').at(-1);

  let { subject } = carried;
  if (isOfMe) subject = 'me';
  else if (frame.seats.length > 0) subject = frame.seats;
  else if (last?.tag === 'me' && !peeked && !frame.holds('believe', 'vouch')) subject = 'me';
  else if (last?.tag === 'you' && !Array.isArray(subject)) subject = 'you';
  return {
    subject,
    roles: frame.roles.length > 0 ? frame.roles : carried.roles,
    called: [
      ...carried.called,
      ...frame.words
        .filter((word) => isCall(word) || has(word, 'call'))
        .flatMap(({ role }) =>
          signals.some((signal) => 'role' in signal && signal.role === role) ? [] : (role ?? []),
        ),
    ],
    peeked,
    hedged: frame.holds('hedge') && signals.length === 0,
    supposing: frame.is('if') || (carried.supposing && !frame.clause.closed && frame.is('link')),
    previous: frame,
  };
}

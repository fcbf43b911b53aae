import { hello, no, weakYes, yes } from './answers.ts';
import type { Tag } from './dictionary.ts';
import { eat, letOff, spare, wantsToLive } from './eating.ts';
import type { Frame, Rule } from './frame.ts';
import { dealt, identity, showAs } from './identity.ts';
import { move, placeAlone, travelTogether, warn } from './places.ts';
import { askPeek, summon, tell, tellsOfPeek, what, who } from './questions.ts';
import { believe, doubt, honest, teamUp } from './trust.ts';

const nothing: Rule = () => [];

/** The rule of the first of these words that the clause holds, or else the last rule. */
function by(rules: Partial<Record<Tag, Rule>>, otherwise = nothing): Rule {
  return (frame) => (Object.entries(rules).find(([tag]) => frame.holds(tag as Tag))?.[1] ?? otherwise)(frame);
}

function when(test: (frame: Frame) => boolean, rule: Rule, otherwise = nothing): Rule {
  return (frame) => (test(frame) ? rule : otherwise)(frame);
}

/** 3번 사자 봄, but not "3번이 사자 봄", which tells of someone else's peek. */
const ownPeek: Rule = (frame) => {
  const isOwn = !frame.holdsWith('seat', 'topic') || frame.holds('me') || frame.holdsWith('role', 'toward');
  // Nobody honours their own deed, as 보신 does.
  const isHonoured = /[신셨]/.test(frame.clause.verb?.text ?? '');
  return frame.seats.length > 0 && isOwn && !isHonoured ? identity(frame.given({ peeked: true })) : [];
};
const peek = when(tellsOfPeek, ownPeek, askPeek);

/** 나와 calls an animal out, and 나왔어 tells how a peek came out. */
const isOutcome = (frame: Frame): boolean =>
  frame.is('past', 'notice', 'link') || (frame.is('state') && !frame.asks) || frame.holds('what');

const NO_VERB = by({
  area: placeAlone,
  who,
  where: who,
  role: identity,
  what,
  animal: what,
  result: what,
  together: travelTogether,
});

const BY_VERB: Partial<Record<Tag, Rule>> = {
  role: identity,
  me: identity,
  you: identity,
  here: identity,
  seat: identity,
  seems: by({ role: identity, real: honest }, identity),
  sure: by({ role: identity }, honest),
  real: by({ role: identity }, honest),
  right: by({ role: identity, seat: honest }, weakYes),
  isnt: by({ area: nothing, role: identity, me: identity, seat: identity }, no),
  dealt,
  'show-as': showAs,
  'come-out': when(isOutcome, showAs, summon),
  see: when((frame) => frame.holdsWith('area', 'at') || frame.holdsWith('where', 'at'), move, peek),
  peek,

  who,
  where: who,
  'where-is': by({ role: who }, summon),
  what,
  animal: what,
  result: what,
  show: summon,
  seek: summon,
  know: summon,
  curious: by({ who: summon }),
  lacks: summon,
  exists: when(
    (frame) => (frame.holds('here') || (frame.holdsWith('seat', 'or') && frame.holds('role'))) && !frame.asks,
    identity,
    by({ area: move, together: move, role: by({ where: who }, summon), where: move }, summon),
  ),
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
  die: when((frame) => frame.is('want'), wantsToLive, warn),
  danger: when((frame) => frame.speaksOf('seat') && !frame.holds('area'), doubt, warn),

  eat: when((frame) => frame.is('copula') && !frame.holds('seat'), warn, eat),
  touch: eat,
  spare,
  'let-off': letOff,
  tasteless: wantsToLive,
  live: by({ together: travelTogether }, wantsToLive),
  believe,
  vouch: believe,
  honest,
  lie: doubt,
  shady: by({ role: by({ seat: identity }) }, doubt),
  odd: doubt,
  deceive: doubt,
  fooled: doubt,
  'team-up': teamUp,

  do: by(
    { result: when((frame) => frame.is('past', 'state'), who) },
    when((frame) => !frame.is('order'), travelTogether),
  ),
  'other-verb': by({ who: by({ result: who }) }),
  'unknown-verb': when((frame) => frame.holdsWith('area', 'toward') && frame.urges, move),

  yes: when(
    (frame) => frame.holds('area') && frame.asks,
    placeAlone,
    by({ role: identity, seat: honest }, yes),
  ),
  'weak-yes': weakYes,
  good: weakYes,
  // 숲은 안 돼 warns, and 숲 싫어 only says where one won't go.
  no: by({ area: when(({ clause }) => !/^(싫|시[러른름]|별)/.test(clause.verb?.text ?? ''), warn) }, no),
  'no-no': by({ area: warn, role: identity }, no),
  hello,
};

/** What a clause means, going by its verb. */
export const meaningOfClause: Rule = (frame) => {
  const { verb } = frame.clause;
  return (verb ? (BY_VERB[verb.tag] ?? nothing) : NO_VERB)(frame);
};

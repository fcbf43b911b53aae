import type { Area, RoleId } from '../../../model/ruleset.ts';
import type { Seat } from '../../../model/state.ts';
import { meantBy, roundMeant } from '../../../model/statement.ts';
import { rendezvousFor } from '../../act/roam.ts';
import type { Mind } from '../../think/mind.ts';
import { mostCalled } from '../../think/whereabouts.ts';
import { part } from '../../words/part.ts';
import { callAlliance } from '../meeting-talk.ts';
import { expose, highest, howItKnows, mayName, seenAs, tellAnimal, whyDoubt } from '../opinions.ts';
import { room } from '../remark.ts';
import { claimTo, toldTo } from '../story.ts';
import { ifOwed, isAboutIt, isNamed, perhaps, spokenOf, type Exchange, type Reply } from './exchange.ts';
import { confession, hasToldOn } from './history.ts';
import { willRegroup } from './plans.ts';
import { answerAskRole, answerAskWhere, answerAskWho } from './questions.ts';
import { answerReport, proofOf } from './statements.ts';

// Answers about what has been said at the table. They go by open talk alone, and give no whisper away.

const CLAIMS_IN_A_RECAP = 2;

function claimants({ testimony }: Mind, role: RoleId): Seat[] {
  return [...testimony.openClaims].flatMap(([seat, claimed]) => (claimed === role ? seat : []));
}

/** The calls that were made aloud for the coming round, or for any once its game is over, the latest last. */
function openCalls({ heard, comingRound, hasSecrets }: Mind): [Seat, Area][] {
  return heard
    .filter(({ whisperedTo }) => whisperedTo === null)
    .flatMap((said) =>
      meantBy(said).flatMap((signal): [Seat, Area][] =>
        signal.kind === 'meet' && (!hasSecrets || roundMeant(said, signal) === comingRound)
          ? [[said.seat, signal.area]]
          : [],
      ),
    );
}

function calledPlace(mind: Mind): Area | null {
  const called = openCalls(mind).flatMap(([, area]) => (mind.whyClosed(area) === 'closed' ? [] : area));
  return mostCalled(mind.testimony.plansFor(mind.comingRound).promises, (_, area) =>
    Number(called.includes(area)),
  );
}

export function recap(exchange: Exchange): Reply {
  const { mind, speaker } = exchange;
  const area = calledPlace(mind);
  const claims = [...mind.testimony.openClaims]
    .filter(([seat]) => seat !== speaker && mind.others.includes(seat))
    .slice(-CLAIMS_IN_A_RECAP)
    .map(([seat, role]) => part('claim-noted', { seat, role }));
  const parts = [...claims, ...(area ? [part('plan-heard', { area })] : [])];
  return ifOwed(exchange, ...(parts.length > 0 ? parts : [part('nothing-yet')]));
}

export function nameUnclaimed(exchange: Exchange): Reply {
  const { mind, speaker } = exchange;
  const silent = room(mind).filter((seat) => !mind.testimony.openClaims.has(seat));
  const seat = mind.random.shuffle(silent).find((other) => other !== speaker) ?? silent[0];
  return ifOwed(exchange, seat === undefined ? part('all-claimed') : part('has-not-said', { seat }));
}

export function nameCaller(exchange: Exchange): Reply {
  const { mind, cues, speaker } = exchange;
  const [seat] = openCalls(mind).find(([, area]) => area === (cues.area ?? area)) ?? [];
  if (seat === mind.view.me.seat) return [part('that-was-me')];
  if (seat === undefined) return ifOwed(exchange, part('nobody-said'));
  return ifOwed(exchange, seat === speaker ? part('that-was-you') : part('that-was', { seat }));
}

export function nameClaimant(exchange: Exchange): Reply {
  const { mind, cues, speaker, listeners } = exchange;
  const { role } = cues;
  const seats = role === undefined ? [] : claimants(mind, role);
  if (seats.includes(mind.view.me.seat)) return [claimTo(mind, listeners, 'claim-here')];
  const seat = seats.find((other) => other !== speaker);
  if (role !== undefined && seat !== undefined) return ifOwed(exchange, part('they-claimed', { seat, role }));
  return ifOwed(exchange, part(seats.length > 0 ? 'that-was-you' : 'nobody-said'));
}

export function repeatClaim(exchange: Exchange): Reply {
  const { mind, listeners } = exchange;
  const seat = spokenOf(exchange) ?? mind.view.me.seat;
  if (seat === mind.view.me.seat)
    return toldTo(mind, listeners) === null
      ? [part('not-said-yet')]
      : [claimTo(mind, listeners, 'claim-again')];
  const role = mind.testimony.openClaims.get(seat);
  return ifOwed(exchange, role ? part('they-claimed', { seat, role }) : part('has-not-said', { seat }));
}

/** Those who have agreed on a place answer first. */
export function tellDecision(exchange: Exchange): Reply {
  const { mind } = exchange;
  if (!mind.hasComingRound) return ifOwed(exchange, part('last-round'));
  if (willRegroup(mind)) return perhaps(exchange, 0.8, part('home-then-back'));
  const promised = mind.testimony.plansFor(mind.comingRound).promises.get(mind.view.me.seat);
  const agreed = mind.me.allied ? rendezvousFor(mind, mind.comingRound) : calledPlace(mind);
  if (promised && promised === agreed) return perhaps(exchange, 0.7, part('plan-is', { area: promised }));
  const call = mind.view.phase.kind === 'meeting' ? callAlliance(mind, true) : null;
  if (call) return perhaps(exchange, 0.6, ...call.parts);
  const area = calledPlace(mind);
  if (!area && exchange.isDirect) return answerAskWhere(exchange, { kind: 'ask-where' });
  return ifOwed(exchange, area ? part('plan-heard', { area }) : part('no-plan-yet'));
}

export function judgeDoubleClaim(exchange: Exchange): Reply {
  const { mind, cues, listeners, speaker } = exchange;
  const isContested = (role: RoleId): boolean => claimants(mind, role).length > 1;
  const contested = [...mind.testimony.openClaims.values()].filter(isContested);
  const role = contested.find((each) => each === cues.role) ?? contested.at(-1);
  const told = toldTo(mind, listeners);
  if (isNamed(exchange) && told !== null)
    return confession(exchange) ?? [claimTo(mind, listeners, 'claim-again'), proofOf(exchange, told)];
  if (role === undefined) return ifOwed(exchange, part('no-double'));
  const seats = claimants(mind, role);
  if (seats.includes(mind.view.me.seat)) return [claimTo(mind, listeners, 'claim-again')];
  const seen = seats
    .filter((seat) => seat !== speaker && seenAs(mind, seat))
    .map((seat) => tellAnimal(mind, seat))[0];
  if (seen) return [seen];
  const seat = highest(seats, (other) => mind.beliefs.chance(other, mind.animal(role)));
  return ifOwed(exchange, cues.asks && seat ? part('lean-to', { seat }) : part('two-claims', { role }));
}

export function museOnDisguise(exchange: Exchange): Reply {
  const { mind } = exchange;
  const disguiser = mind.animals.find(({ disguises }) => disguises);
  if (!disguiser) return ifOwed(exchange, part('no-such-animal'));
  if (!exchange.isOwed) return null;
  const seat = highest(mind.others, (other) => mind.beliefs.chance(other, disguiser));
  const hasIdea =
    !exchange.isDirect &&
    seat !== null &&
    mind.beliefs.chance(seat, disguiser) > 0.3 &&
    mayName(mind, disguiser);
  return [hasIdea ? part('guess', { seat, role: disguiser.id }) : part('disguise-muddles')];
}

/** "6번 사자래" states nothing, but those who know better speak up. */
export function answerHearsay(exchange: Exchange): Reply {
  const { mind, cues } = exchange;
  const { role } = cues;
  const isAccused =
    isNamed(exchange) &&
    mind.testimony.reports.some((said) => said.seat === mind.view.me.seat && said.role === role);
  const seat =
    isAccused || (exchange.isDirect && cues.audience === 'you') ? mind.view.me.seat : spokenOf(exchange);
  if (seat === undefined || role === undefined) return ifOwed(exchange, part('just-talk'));
  const own = mind.view.me.seat;
  if (
    isNamed(exchange) &&
    mind.testimony.reports.some((said) => said.speaker === own && said.role === role && !said.whispered)
  )
    return [part('stand-by')];
  if (seat === own && !exchange.isDirect && cues.addressed && cues.audience === 'you') return null;
  const isOwnClaim = mind.testimony.openClaims.get(seat) === role;
  const volunteered = answerReport({ ...exchange, isOwed: false }, { kind: 'suspect', seat, role });
  if (volunteered) return volunteered;
  return ifOwed(exchange, ...(expose(mind, seat) ?? [part(isOwnClaim ? 'just-talk' : 'could-be')]));
}

export function answerQuiet(exchange: Exchange): Reply {
  const { mind, cues, speaker } = exchange;
  const linesBy = (seat: Seat): number =>
    mind.heard.filter((said) => said.seat === seat && said.whisperedTo === null).length;
  if (isAboutIt(exchange)) {
    if (linesBy(mind.view.me.seat) > 1) return [part('did-speak')];
    const story = mind.random.chance(0.5)
      ? answerAskRole({ ...exchange, isDirect: false }, { kind: 'ask-role' })
      : null;
    return [part('was-listening'), ...(story && !('secret' in story) ? story.slice(0, 1) : [])];
  }
  if (cues.seat === undefined && cues.role !== undefined) {
    const called = answerAskWho({ ...exchange, isOwed: false }, { kind: 'ask-who', role: cues.role });
    return called ?? ifOwed(exchange, part('lies-low', { role: cues.role }));
  }
  const others = mind.random.shuffle(room(mind)).filter((seat) => seat !== speaker);
  const seat = spokenOf(exchange) ?? highest(others, (other) => -linesBy(other));
  return ifOwed(exchange, seat === null ? part('was-listening') : part('quiet-one', { seat }));
}

/** Everyone sees who whispers to whom, so it denies no whisper that it has had. */
export function answerWhispering(exchange: Exchange): Reply {
  const { mind, cues, speaker } = exchange;
  const named = [cues.seat, cues.otherSeat].filter(
    (seat) => seat !== undefined && seat !== mind.view.me.seat,
  );
  const hasWhispered = mind.heard.some(
    ({ whisperedTo, to }) =>
      whisperedTo !== null && !to.includes(speaker) && named.every((seat) => seat && to.includes(seat)),
  );
  if (isNamed(exchange) || exchange.isDirect) return [part(hasWhispered ? 'whisper-excuse' : 'no-whisper')];
  return hasWhispered && named.length === 0
    ? perhaps(exchange, 0.4, part('whisper-excuse'))
    : ifOwed(exchange, part('whisper-envy'));
}

export function explainDoubt(exchange: Exchange): Reply {
  const { mind, speaker } = exchange;
  if (mind.testimony.hasDoubted(mind.view.me.seat, speaker)) return [whyDoubt(mind, speaker)];
  if (hasToldOn(mind, speaker)) return [part('not-personal')];
  if (!exchange.isOwed) return null;
  return [expose(mind, speaker) ? whyDoubt(mind, speaker) : part('not-accusing')];
}

/** Whoever said it of that player gives the grounds. */
export function giveReason(exchange: Exchange): Reply {
  const { mind } = exchange;
  const seat = spokenOf(exchange);
  const own = mind.view.me.seat;
  if (seat === undefined) return ifOwed(exchange, part('no-idea'));
  const hasUrged = mind.testimony.urgings.some(
    ({ speaker, round }) => speaker === own && round === mind.view.phase.round,
  );
  if (seat === own) return [part(hasUrged ? 'because-survival' : 'wonder-why-too')];
  const hasNamed = mind.testimony.reports.some(
    (said) => said.speaker === own && said.seat === seat && !said.whispered,
  );
  if (hasNamed || mind.testimony.hasDoubted(own, seat))
    return [hasNamed ? howItKnows(mind, seat) : whyDoubt(mind, seat)];
  return ifOwed(exchange, exchange.isDirect ? howItKnows(mind, seat) : part('wonder-why-too'));
}

export function takeCredit(exchange: Exchange): Reply {
  return isAboutIt(exchange) ? [part('told-you-so')] : ifOwed(exchange, part('hindsight'));
}

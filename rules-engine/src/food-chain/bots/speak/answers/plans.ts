import { AREAS, openAreas, type Area } from '../../../model/ruleset.ts';
import { rendezvousFor } from '../../act/roam.ts';

import { isPredator, isPrey } from '../../think/habits.ts';
import { likelyAreasOf } from '../../think/likely-areas.ts';
import type { Mind } from '../../think/mind.ts';
import { part } from '../../words/part.ts';
import { claimTo, toldTo } from '../story.ts';
import { ifOwed, perhaps, storyOf, type Exchange, type Reply } from './exchange.ts';

// Answers to plans and worries about where to go.

/** The place where it has agreed to meet the alliance. */
function gatheringOf(mind: Mind): Area | null {
  const promised = mind.testimony.plansFor(mind.comingRound).promises.get(mind.view.me.seat);
  return mind.me.allied && promised === rendezvousFor(mind, mind.comingRound) ? (promised ?? null) : null;
}

/** It is with the alliance now, must go home next, and can come back after that. */
export function willRegroup(mind: Mind): boolean {
  const { me, phase } = mind.view;
  const hasGathered =
    mind.me.allied && phase.kind === 'round' && me.area === rendezvousFor(mind, phase.round);
  return hasGathered && me.area !== mind.me.home && mind.roundsLeft > 2;
}

export function guessWhereabouts(exchange: Exchange): Reply {
  const { mind, cues } = exchange;
  if (cues.role === undefined || !mind.hasComingRound) return ifOwed(exchange, part('no-idea'));
  const animal = mind.animal(cues.role);
  const role = animal.id;
  if (toldTo(mind, exchange.listeners) === role) return [part('where-secret')];
  if (!exchange.isOwed) return null;
  const isSeenAway = mind.view.phase.kind === 'round' && mind.view.me.area !== animal.home;
  if (isSeenAway && animal !== mind.me && mind.chanceAmong(mind.neighbours, animal) > 0.6)
    return [part('goes-home', { role, area: animal.home })];
  const chances = likelyAreasOf(mind.animals)[animal.index] ?? [];
  const area = AREAS[chances.indexOf(Math.max(...chances))] ?? animal.home;
  return [part('expect-at', { role, area })];
}

export function answerWhatIf(exchange: Exchange): Reply {
  return gatheringOf(exchange.mind)
    ? perhaps(exchange, 0.7, part('shield-holds'))
    : ifOwed(exchange, part('then-pray'));
}

export function answerPlaceDoubt(exchange: Exchange): Reply {
  const { mind, cues } = exchange;
  const gathering = gatheringOf(mind);
  if (gathering && gathering === (cues.area ?? gathering))
    return perhaps(exchange, 0.7, part('stick-to-plan'));
  const promised = mind.testimony.plansFor(mind.comingRound).promises.get(mind.view.me.seat);
  if (promised && promised === cues.area) return [part('no-trap')];
  return ifOwed(
    exchange,
    part('doubt-it-too'),
    ...(mind.hasComingRound && mind.random.chance(0.4) ? [part('ask-better')] : []),
  );
}

export function answerPlot(exchange: Exchange): Reply {
  const { mind, cues } = exchange;
  const target = cues.role === undefined ? null : mind.animal(cues.role);
  if (target && toldTo(mind, exchange.listeners) === target.id) return [part('can-hear-you')];
  if (target && mind.stake(target) < -0.5) return perhaps(exchange, 0.6, part('plot-agreed'));
  const isForIt = target ? isPredator(target) && mind.stake(target) <= 0 : isPrey(storyOf(exchange));
  return ifOwed(exchange, part(isForIt ? 'plot-agreed' : 'plot-doubted'));
}

export function answerHuddle(exchange: Exchange): Reply {
  const area = gatheringOf(exchange.mind);
  return area ? perhaps(exchange, 0.6, part('invite', { area })) : ifOwed(exchange, part('huddle-is-buffet'));
}

export function answerScatter(exchange: Exchange): Reply {
  return gatheringOf(exchange.mind)
    ? perhaps(exchange, 0.7, part('because-shield'))
    : ifOwed(exchange, part('scatter-fine'));
}

export function answerOverheard(exchange: Exchange): Reply {
  if (exchange.isDirect) return [part('lips-sealed')];
  return gatheringOf(exchange.mind)
    ? perhaps(exchange, 0.7, part('shield-holds'))
    : ifOwed(exchange, part('whispers-show'));
}

export function tellLaterPlan(exchange: Exchange): Reply {
  const { mind } = exchange;
  return (gatheringOf(mind) && mind.roundsLeft > 2) || willRegroup(mind)
    ? perhaps(exchange, 0.7, part('home-then-back'))
    : ifOwed(exchange, part('one-at-a-time'));
}

/** "Are we all here?" Null from one that does not pass for an ally in a round. */
export function judgeShield(exchange: Exchange): Reply {
  const { mind } = exchange;
  if (mind.view.phase.kind !== 'round' || !mind.hasSecrets || !storyOf(exchange).allied) return null;
  return perhaps(exchange, 0.6, part(seemsShielded(exchange) ? 'shield-is-up' : 'shield-in-doubt'));
}

export function countAllies(exchange: Exchange): Reply {
  const { mind } = exchange;
  if (mind.view.phase.kind === 'round')
    return judgeShield(exchange) ?? ifOwed(exchange, part('not-my-alliance'));
  const claimed = new Set(mind.testimony.openClaims.values());
  const missing = mind.animals.filter(({ id, allied }) => allied && !claimed.has(id));
  const story = storyOf(exchange);
  if (missing.includes(story) && story === mind.me) return [claimTo(mind, exchange.listeners, 'claim-here')];
  const [first] = missing;
  return ifOwed(exchange, first ? part('still-missing', { role: first.id }) : part('all-claimed'));
}

export function weighPlace(exchange: Exchange): Reply {
  const { mind, cues } = exchange;
  const { area, role } = cues;
  if (area === undefined) return ifOwed(exchange, part('could-be'));
  if (gatheringOf(mind) === area)
    return perhaps(exchange, 0.6, part(role === undefined ? 'see-you' : 'shield-holds'));
  if (role !== undefined) return ifOwed(exchange, part('nowhere-safe'));
  const hunter = mind.animals.find((animal) => animal.home === area && isPredator(animal));
  return ifOwed(
    exchange,
    hunter ? part('hunter-lives-there', { role: hunter.id, area }) : part('place-not-bad', { area }),
  );
}

export function takeTip(exchange: Exchange): Reply {
  const { area } = exchange.cues;
  if (area === undefined) return ifOwed(exchange, part('noted'));
  return perhaps(exchange, isPredator(storyOf(exchange)) ? 0.7 : 0, part('tip-taken', { area }));
}

export function huntersIn({ animals }: Mind, area: Area): number {
  return animals.reduce((sum, { home, appetite }) => sum + (home === area ? appetite : 0), 0);
}

/** "River or forest?" It backs the place that it has agreed to, or else the one with fewer hunters. */
export function choosePlace(exchange: Exchange): Reply {
  const { mind, cues } = exchange;
  const promised = mind.testimony.plansFor(mind.comingRound).promises.get(mind.view.me.seat);
  const named = openAreas(mind.view.rules).filter((area) => area === cues.area || area === cues.otherArea);
  const area =
    named.find((each) => each === promised) ??
    named.sort((a, b) => huntersIn(mind, a) - huntersIn(mind, b))[0];
  return ifOwed(exchange, area ? part('would-go', { area }) : part('no-plan-yet'));
}

/** "I can't come." */
export function answerExcuse(exchange: Exchange): Reply {
  const { mind, speaker } = exchange;
  const losesShield = storyOf(exchange).allied && mind.beliefs.expect(speaker, ({ allied }) => allied) > 0.5;
  return losesShield && mind.view.phase.kind === 'meeting'
    ? perhaps(exchange, 0.6, part('shield-needs-you'))
    : ifOwed(exchange, part('cannot-be-helped'));
}

export function remarkOnCrowd(exchange: Exchange): Reply {
  const { view } = exchange.mind;
  const isFew = view.phase.kind === 'round' ? view.company.length < 4 : view.players.length < 11;
  return ifOwed(exchange, part(isFew ? 'nowhere-to-hide' : 'crowd-hides-hunter'));
}

/** It goes by what the whole room has heard, so that a false ally judges as a true one would. */
export function seemsShielded(exchange: Exchange): boolean {
  const { animals, neighbours, testimony, view } = exchange.mind;
  if (view.phase.kind !== 'round' || !storyOf(exchange).allied) return false;
  const allies = animals.filter(({ allied }) => allied);
  const { promises } = testimony.plansFor(view.phase.round);
  const gathered = neighbours.filter(
    (seat) =>
      promises.get(seat) === view.me.area || allies.some(({ id }) => id === testimony.openClaims.get(seat)),
  );
  return gathered.length + 1 >= allies.length;
}

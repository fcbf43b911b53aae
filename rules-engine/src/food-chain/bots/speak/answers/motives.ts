import type { Seat } from '../../../model/state.ts';
import { isPredator, isPrey } from '../../think/habits.ts';
import type { Mind } from '../../think/mind.ts';
import { part, type Part } from '../../words/part.ts';
import { claimTo, toldTo } from '../story.ts';
import { ifOwed, isAboutIt, storyOf, type Exchange, type Reply } from './exchange.ts';

// Why it attacked, lied, lived or starved, and whom it ate, from what really happened.

function attacksOf({ rounds, view }: Mind): (typeof rounds)[number]['attacks'] {
  return rounds.flatMap(({ attacks }) => attacks).filter(({ attacker }) => attacker === view.me.seat);
}

function admitsToHunting(exchange: Exchange): boolean {
  return isPredator(exchange.mind.hasSecrets ? storyOf(exchange) : exchange.mind.me);
}

/** Null if it never attacked that player. */
export function reasonForAttack(mind: Mind, seat: Seat): Part[] | null {
  const attack = attacksOf(mind).findLast(({ target }) => target === seat);
  if (!attack) return null;
  if (!isPredator(mind.me)) return [part(attack.outcome === 'nothing' ? 'worth-a-try' : 'on-purpose')];
  const claimed = mind.testimony.claims.get(seat)?.role;
  const isFearsome = claimed !== undefined && mind.me.beats[mind.animal(claimed).index] !== true;
  if (isFearsome) return [part('called-bluff', { role: claimed })];
  return [part(mind.random.pick(['looked-safest', 'because-hungry'] as const))];
}

/** While it lives, it owns up only to what the speaker saw. */
function lastAttackSeen({ mind, speaker }: Exchange): Seat | undefined {
  return mind.rounds
    .filter(({ company }) => !mind.hasSecrets || company.includes(speaker))
    .flatMap(({ attacks }) => attacks)
    .findLast(({ attacker }) => attacker === mind.view.me.seat)?.target;
}

export function explainAttack(exchange: Exchange): Reply {
  const { mind, cues, speaker, isDirect } = exchange;
  const named = [cues.otherSeat, cues.seat].find((seat) => seat !== undefined && seat !== mind.view.me.seat);
  // "Why bite the snake?" names nobody, and means its last attack.
  const victim = named ?? (isDirect && cues.role !== undefined ? lastAttackSeen(exchange) : undefined);
  const reason =
    reasonForAttack(mind, speaker) ?? (victim === undefined ? null : reasonForAttack(mind, victim));
  return reason ?? ifOwed(exchange, part(isDirect ? 'not-the-killer' : 'wonder-why-too'));
}

/** "Why didn't you eat me?" */
export function explainSparing(exchange: Exchange): Reply {
  const { mind, speaker, isDirect } = exchange;
  if (!isDirect) return ifOwed(exchange, part('too-obvious'));
  if (!admitsToHunting(exchange)) return [part('grazer')];
  if (mind.testimony.hasPromised(mind.view.me.seat, speaker)) return [part('came-myself')];
  const venomous = mind.animals.find((animal) => animal.venomous);
  return [venomous ? part('feared-venom', { role: venomous.id }) : part('too-risky')];
}

/** "I told you so." If it attacked the speaker all the same, it says why. */
export function answerToldYou(exchange: Exchange): Reply {
  return reasonForAttack(exchange.mind, exchange.speaker) ?? ifOwed(exchange, part('should-have-listened'));
}

export function explainStarving(exchange: Exchange): Reply {
  const { mind, cues, isDirect } = exchange;
  const { death } = mind.view.me;
  const isAsked = isDirect || isAboutIt(exchange) || cues.role === mind.me.id;
  if (!isAsked) return ifOwed(exchange, part('all-hid'));
  if (death?.by === null) return [part('why-starved')];
  return ifOwed(exchange, part(isPredator(mind.me) && !death ? 'always-fed' : 'never-starved'));
}

/** It names a meal only as an animal that is known to hunt. */
export function tellMeal(exchange: Exchange): Reply {
  const { mind } = exchange;
  if (!admitsToHunting(exchange)) return ifOwed(exchange, part('grazer'));
  const meals = attacksOf(mind).filter(({ outcome }) => outcome === 'kill');
  if (meals.length > 1) return ifOwed(exchange, part('meal-count', { count: meals.length }));
  const [meal] = meals;
  return ifOwed(exchange, meal ? part('last-meal', { seat: meal.target }) : part('peckish'));
}

/** While it lives, it sticks to its story for as long as that holds. */
export function explainLie(exchange: Exchange): Reply {
  const { mind, listeners, isDirect } = exchange;
  if (!isDirect && !isAboutIt(exchange)) return ifOwed(exchange, part('that-is-the-game'));
  const hasLied = mind.heard.some(
    ({ seat, signals }) =>
      seat === mind.view.me.seat &&
      signals.some((said) =>
        'role' in said && said.role === mind.me.id ? said.kind === 'i-am-not' : said.kind === 'i-am',
      ),
  );
  if (!mind.hasSecrets) return [part(hasLied ? 'why-lied' : 'never-lied')];
  const told = toldTo(mind, listeners);
  if (told === null) return [part('never-lied')];
  const isKnown = hasLied && told === mind.me.id;
  return [isKnown ? part('why-lied') : claimTo(mind, listeners, 'claim-again')];
}

export function explainSurvival(exchange: Exchange): Reply {
  const { mind, isDirect } = exchange;
  if (!isDirect && !isAboutIt(exchange)) return ifOwed(exchange, part('wonder-why-too'));
  if (mind.view.me.death) return [part('did-not-live')];
  if (isPredator(mind.view.results ? mind.me : storyOf(exchange))) return [part('lived-by-teeth')];
  const role = mind.testimony.openClaims.get(mind.view.me.seat);
  const hadBluffed =
    mind.view.results && role !== undefined && role !== mind.me.id && mind.animal(role).venomous;
  return [hadBluffed ? part('lived-by-bluff', { role }) : part('lived-by-luck')];
}

/** Why it gave another player away, or else itself. */
export function explainTelling(exchange: Exchange): Reply {
  const { mind, cues, speaker, isDirect } = exchange;
  if (!isDirect && !isAboutIt(exchange)) return ifOwed(exchange, part('that-is-the-game'));
  const own = mind.view.me.seat;
  const hasTold = mind.testimony.reports.some(
    (said) => said.speaker === own && !said.whispered && (said.seat === speaker || said.role === cues.role),
  );
  const hasUrged = mind.testimony.urgings.some((urged) => urged.speaker === own && urged.seat === speaker);
  if (hasTold || hasUrged) return [part('had-to-tell')];
  const role = mind.testimony.openClaims.get(own);
  if (role === undefined) return [part('never-said')];
  return [part(isPrey(mind.animal(role)) ? 'told-to-be-found' : 'told-to-scare')];
}

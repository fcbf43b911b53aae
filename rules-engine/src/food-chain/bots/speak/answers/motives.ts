import type { Seat } from '../../../model/state.ts';
import { isPredator, isPrey } from '../../think/habits.ts';
import type { Mind } from '../../think/mind.ts';
import { part, type Part } from '../../words/part.ts';
import { howItDied } from '../graveyard-talk.ts';
import { claimTo, toldTo } from '../story.ts';
import {
  ifOwed,
  isAboutIt,
  isKnownHunter,
  isMeant,
  roleOfSpeaker,
  spokenOf,
  storyOf,
  type Exchange,
  type Reply,
} from './exchange.ts';
import { confession, hasBitten, hasFeinted, hasToldOn, ownClaims } from './history.ts';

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
  if (!isPredator(mind.me)) return [part(attack.outcome === 'nothing' ? 'worth-a-try' : 'my-win-rode-on-it')];
  if (attack.outcome === 'backfire') return [part('looked-edible')];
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
  const { mind, speaker } = exchange;
  // "Why bite the snake?" names nobody, and means its last attack.
  const victims = [spokenOf(exchange), speaker, isMeant(exchange) ? lastAttackSeen(exchange) : undefined];
  const victim = victims.find((seat) => seat && hasBitten(mind, mind.view.me.seat, seat));
  const isOpen = victim === speaker || isMeant(exchange);
  const reason = victim && isOpen ? reasonForAttack(mind, victim) : null;
  if (reason) return reason;
  const hasUrged = mind.testimony.urgings.some(
    (urged) => urged.speaker === mind.view.me.seat && urged.round === mind.view.phase.round,
  );
  if (hasUrged && isMeant(exchange)) return [part('told-on-them')];
  // "What did 5 do to you?"
  const death = isMeant(exchange) ? howItDied(mind) : null;
  return ifOwed(exchange, death ?? part(isMeant(exchange) ? 'not-the-killer' : 'guess-motive'));
}

/** "Why didn't you eat me?" */
export function explainSparing(exchange: Exchange): Reply {
  const { mind, speaker, isDirect } = exchange;
  if (!isDirect) return ifOwed(exchange, part('too-obvious'));
  if (!admitsToHunting(exchange)) return [part('grazer')];
  if (!mind.hasSecrets && mind.animal(roleOfSpeaker(exchange)).venomous) return [part('smelled-venom')];
  if (mind.testimony.hasPromised(mind.view.me.seat, speaker)) return [part('gave-my-word')];
  const venomous = mind.animals.find((animal) => animal.venomous);
  return [venomous ? part('feared-venom', { role: venomous.id }) : part('too-risky')];
}

/** "I told you so." */
export function answerToldYou(exchange: Exchange): Reply {
  const hasGambled = attacksOf(exchange.mind).length > 0 && isMeant(exchange) && !exchange.mind.hasSecrets;
  return ifOwed(exchange, part(hasGambled ? 'took-it-for-bluff' : 'should-have-listened'));
}

export function explainStarving(exchange: Exchange): Reply {
  const { mind } = exchange;
  const { death } = mind.view.me;
  if (!isAboutIt(exchange)) return ifOwed(exchange, part('all-hid'));
  if (death?.by === null) return [part('why-starved')];
  const end = howItDied(mind);
  return end
    ? ifOwed(exchange, part('never-starved'), end)
    : ifOwed(exchange, part(isPredator(mind.me) ? 'always-fed' : 'never-starved'));
}

/** It names a meal only as an animal that is known to hunt. */
export function tellMeal(exchange: Exchange): Reply {
  const { mind } = exchange;
  if (!admitsToHunting(exchange)) return ifOwed(exchange, part('grazer'));
  const meals = attacksOf(mind).filter(({ outcome }) => outcome === 'kill');
  if (meals.length > 1) return ifOwed(exchange, part('meal-count', { count: meals.length }));
  const [meal] = meals;
  // One that only poses as a hunter has no meal to name.
  return ifOwed(
    exchange,
    meal ? part('last-meal', { seat: meal.target }) : part(isPredator(mind.me) ? 'peckish' : 'dodge'),
  );
}

/** While it lives, it sticks to its story for as long as that holds. */
export function explainLie(exchange: Exchange): Reply {
  const { mind, listeners } = exchange;
  if (!isMeant(exchange)) return ifOwed(exchange, part('guess-motive'));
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
  const { mind } = exchange;
  if (!isAboutIt(exchange)) return ifOwed(exchange, part('lived-somehow'));
  if (mind.view.me.death) return [part('did-not-live')];
  if (isPredator(mind.view.results ? mind.me : storyOf(exchange))) return [part('lived-by-teeth')];
  const role = mind.testimony.openClaims.get(mind.view.me.seat);
  const hadBluffed =
    mind.view.results && role !== undefined && role !== mind.me.id && mind.animal(role).venomous;
  return [hadBluffed ? part('lived-by-bluff', { role }) : part('lived-by-luck')];
}

/** Why it gave another player away, or else itself. */
export function explainTelling(exchange: Exchange): Reply {
  const { mind, cues, speaker } = exchange;
  const own = mind.view.me.seat;
  const third = spokenOf(exchange);
  if (!isMeant(exchange))
    return hasToldOn(mind, speaker) ? [part('had-to-tell')] : ifOwed(exchange, part('guess-motive'));
  const isOfOwnClaim =
    third === undefined && cues.role !== undefined && cues.role === mind.testimony.openClaims.get(own);
  const hasTold = mind.view.players.some(({ seat }) => hasToldOn(mind, seat));
  if (hasTold && !isOfOwnClaim) return [part(hasToldOn(mind, speaker) ? 'had-to-tell' : 'told-on-them')];
  const role = mind.testimony.openClaims.get(own);
  if (role === undefined) return [part('never-said')];
  return [part(isPrey(mind.animal(role)) ? 'told-to-be-found' : 'told-to-scare')];
}

/** "You said one thing and did another." It gives up only what has been disproved. */
export function answerContradiction(exchange: Exchange): Reply {
  const { mind } = exchange;
  if (!isMeant(exchange)) return ifOwed(exchange, part('good-catch'));
  const own = mind.view.me.seat;
  const confessed = confession(exchange);
  if (confessed) return confessed;
  if (lastAttackSeen(exchange) !== undefined)
    return [part('guilty'), part(isPredator(mind.me) ? 'because-hungry' : 'worth-a-try')];
  const isOfItsClaim = exchange.cues.role === toldTo(mind, exchange.listeners);
  if (isOfItsClaim) return [part('looks-odd'), claimTo(mind, exchange.listeners, 'claim-again')];
  const { role, area } = exchange.cues;
  if (role && !area && !ownClaims(mind).includes(role) && toldTo(mind, exchange.listeners))
    return [part('never-said'), claimTo(mind, exchange.listeners, 'claim-again')];
  if (hasFeinted(exchange)) return [part('was-a-feint')];
  if (area && mind.rounds.slice(0, -1).some((round) => round.area === area)) return [part('was-there')];
  return [part(mind.trust.faultOf(own) ? 'guilty' : 'looks-odd')];
}

/** "Why do you keep doing that?" */
export function explainConduct(exchange: Exchange): Reply {
  const { mind, lastThought } = exchange;
  if (lastThought?.startsWith('ask-')) return ifOwed(exchange, part('because-curious'));
  if (howItDied(mind)?.situation === 'gave-life') return ifOwed(exchange, part('my-win-rode-on-it'));
  if (!mind.hasSecrets) return ifOwed(exchange, part('seemed-smart'));
  return ifOwed(
    exchange,
    part(isKnownHunter(exchange) && mind.rounds.length > 0 ? 'because-hungry' : 'have-my-reasons'),
  );
}

import { part } from '../../words/part.ts';
import { ifOwed, isAboutIt, isMeant, spokenOf, storyOf, type Exchange, type Reply } from './exchange.ts';
import { confession } from './history.ts';

// Answers to jokes and wishes, which hang on how its own game stands.

export function answerTease(exchange: Exchange): Reply {
  const { mind } = exchange;
  if (!isMeant(exchange)) return ifOwed(exchange, part('join-mock'));
  if (!mind.hasSecrets) return ifOwed(exchange, part(hasWon(exchange) ? 'still-won' : 'take-the-tease'));
  if (!exchange.isOwed) return null;
  const isSeenHunting = mind.hasJustAttacked(mind.view.me.seat) && mind.view.me.ate;
  const hasJustTold = mind.testimony.urgings.some(
    ({ speaker, round }) => speaker === mind.view.me.seat && round === mind.view.phase.round,
  );
  return (
    confession(exchange) ?? [
      part(isSeenHunting ? 'unrepentant' : hasJustTold ? 'told-on-them' : 'take-the-tease'),
    ]
  );
}

export function hasWon({ mind }: Exchange): boolean {
  return mind.view.results?.[mind.view.me.seat - 1]?.won ?? false;
}

/** What the player or the animal that a line speaks of is worth to it. It shows that only where it has nothing to hide. */
function stakeShown(exchange: Exchange): number {
  const { mind, cues } = exchange;
  if (mind.hasSecrets && storyOf(exchange) !== mind.me) return 0;
  const seat = spokenOf(exchange);
  if (seat !== undefined && seat === mind.view.me.death?.by && mind.me.win.kind === 'survives') return -1;
  if (cues.role !== undefined) return mind.stake(mind.animal(cues.role));
  return seat === undefined ? 0 : mind.beliefs.expect(seat, (animal) => mind.stake(animal));
}

export function answerRooting(exchange: Exchange): Reply {
  if (isAboutIt(exchange))
    return ifOwed(exchange, part(exchange.mind.view.me.death ? 'did-not-live' : 'glad-of-support'));
  return ifOwed(exchange, part(stakeShown(exchange) < -0.4 ? 'hope-not' : 'root-too'));
}

export function answerIllWish(exchange: Exchange): Reply {
  if (isAboutIt(exchange))
    return ifOwed(exchange, part(exchange.mind.view.me.death ? 'rub-it-in' : 'can-hear-you'));
  return ifOwed(exchange, part(stakeShown(exchange) > 0.4 ? 'on-their-side' : 'ill-wish-too'));
}

/** "I only need the lion dead." */
export function answerGoal(exchange: Exchange): Reply {
  return ifOwed(exchange, part(exchange.mind.hasSecrets ? 'not-my-problem' : 'then-hope'));
}

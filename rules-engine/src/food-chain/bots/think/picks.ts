import type { Seat } from '../../model/state.ts';
import type { View } from '../../rules/view.ts';
import type { Beliefs } from './beliefs.ts';
import { survival, type Picks } from './goals.ts';
import type { Agent } from './worth.ts';

interface Picker extends Agent {
  readonly view: View;
  readonly beliefs: Beliefs;
}

/** How a bot's goal hangs on each animal, through the players that it has named. */
export function pickedWorth(mind: Picker): Picks {
  const { prediction, wager } = mind.view.me.abilities;
  if (mind.me.win.kind === 'wager' && wager) {
    // Each of the two should live if the other will die, and die if the other will live.
    const deaths = deathChances(mind);
    const worthAlive = (other: Seat): number => 2 * (deaths[other - 1] ?? 0) - 1;
    const [one, other] = wager;
    return (animal) =>
      mind.beliefs.chance(one, animal) * worthAlive(other) +
      mind.beliefs.chance(other, animal) * worthAlive(one);
  }
  return prediction === undefined ? null : (animal) => mind.beliefs.chance(prediction, animal);
}

/** The chance that each seat, from seat 1, is dead at the end. */
export function deathChances(mind: Picker): number[] {
  const lives = mind.animals.map((animal) => survival(mind, animal));
  return mind.view.players.map(({ seat, alive }) =>
    alive ? 1 - mind.beliefs.expect(seat, ({ index }) => lives[index] ?? 0) : 1,
  );
}

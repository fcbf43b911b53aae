import { openAreas } from '../../../model/ruleset.ts';
import type { Animal } from '../../think/animals.ts';
import { isPredator } from '../../think/habits.ts';
import { part, type Part } from '../../words/part.ts';
import { deadCount } from '../graveyard-talk.ts';
import { ifOwed, roleOfSpeaker, type Exchange, type Reply } from './exchange.ts';

// Answers about the rules, from this table's own ruleset. Everyone may know them, so they are always true.

/** Answers about the animal that is named, or else the one that the player in question has claimed. */
function ofAnimal(
  tell: (animal: Animal, exchange: Exchange) => Part,
  otherwise: (exchange: Exchange) => Part = () => part('rules-card'),
): (exchange: Exchange) => Reply {
  return (exchange) => {
    const { mind, cues, speaker } = exchange;
    const asked = exchange.isDirect && cues.audience === 'you' ? mind.view.me.seat : speaker;
    const role = cues.role ?? mind.testimony.openClaims.get(asked);
    return ifOwed(exchange, role === undefined ? otherwise(exchange) : tell(mind.animal(role), exchange));
  };
}

export function goalOf({ id: role, win }: Animal): Part {
  switch (win.kind) {
    case 'survives':
      return part('goal-survive', { role });
    case 'role-dead':
      return part('goal-death', { role: win.role });
    case 'role-wins':
      return part('goal-ward', { role: win.role });
    case 'deaths':
      return part('goal-deaths', { count: win.count });
    case 'prediction-wins':
      return part('goal-prediction', { role });
    case 'wager':
      return part('goal-wager', { role });
  }
}

function hungerOf({ id: role, starvesAfter }: Animal): Part {
  if (starvesAfter === null) return part('rules-no-hunger', { role });
  return starvesAfter === 1
    ? part('rules-glutton', { role })
    : part('rules-hunter', { role, count: starvesAfter });
}

/** The one thing most worth knowing of an animal. */
function gistOf(animal: Animal): Part {
  const role = animal.id;
  if (animal.venomous) return part('rules-venom', { role });
  if (animal.disguises) return part('rules-disguise', { role });
  if (animal.shells) return part('rules-shell', { role });
  if (animal.roundPeeks) return part('rules-round-peek', { role });
  if (animal.strays) return part('rules-stray', { role });
  if (animal.scavenges) return part('rules-scavenge', { role });
  if (animal.allied) return part('rules-ally', { role });
  return isPredator(animal) && animal.win.kind === 'survives' ? hungerOf(animal) : goalOf(animal);
}

/** In "do I win if the crocodile lives?", the goal is the asker's. */
function whoseGoal(named: Animal, exchange: Exchange): Animal {
  const asker = exchange.mind.animal(roleOfSpeaker(exchange));
  return 'role' in asker.win && asker.win.role === named.id ? asker : named;
}

/** Whether the dead can win depends on the asker's animal, if it has claimed one. */
export const tellIfDeadWin = ofAnimal(
  (animal, exchange) =>
    whoseGoal(animal, exchange).win.kind === 'survives' ? goalOf(animal) : part('dead-can-win'),
  () => part('dead-can-win'),
);
export const tellGoal = ofAnimal((animal, exchange) => {
  const { mind } = exchange;
  const asked = whoseGoal(animal, exchange);
  const short = asked.win.kind === 'deaths' && deadCount(mind) > 0 ? asked.win.count - deadCount(mind) : 0;
  return short > 0 ? part('deaths-to-go', { count: short }) : goalOf(asked);
});
export const tellHungerRule = ofAnimal(hungerOf);
export const tellGist = ofAnimal(gistOf);
export const tellAttackRule = ofAnimal(
  ({ id: role, attacks }) => (attacks ? part('rules-attack') : part('rules-no-attack', { role })),
  () => part('rules-attack'),
);

export function explainRules(exchange: Exchange): Reply {
  const { role, audience } = exchange.cues;
  return role === undefined
    ? ifOwed(exchange, part(audience === 'you' ? 'no-idea' : 'rules-card'))
    : tellGist(exchange);
}

export function tellHome(exchange: Exchange): Reply {
  const { mind, cues } = exchange;
  const animal = mind.animals.find(({ id, home }) =>
    cues.role === undefined ? home === cues.area : id === cues.role,
  );
  return ifOwed(
    exchange,
    animal ? part('lives-at', { role: animal.id, area: animal.home }) : part('no-idea'),
  );
}

export function tellFlight(exchange: Exchange): Reply {
  const { mind, cues } = exchange;
  const { area = 'sky', role } = cues;
  if (!openAreas(mind.view.rules).includes(area)) return ifOwed(exchange, part('is-closed', { area }));
  if (area !== 'sky') return ifOwed(exchange, part('rules-open', { area }));
  if (role === undefined) return ifOwed(exchange, part('rules-sky'));
  return ifOwed(exchange, part(mind.animal(role).flies ? 'rules-flies' : 'rules-grounded', { role }));
}

export function tellStronger(exchange: Exchange): Reply {
  const { mind, cues } = exchange;
  const named = [cues.role, cues.otherRole].flatMap((role) => (role === undefined ? [] : mind.animal(role)));
  const [one, other] = named;
  const venomous = named.find((animal) => animal.venomous);
  if (venomous) return ifOwed(exchange, part('rules-venom', { role: venomous.id }));
  if (one && other) {
    const winner = one.beats[other.index] ? one : other.beats[one.index] ? other : null;
    return ifOwed(exchange, winner ? part('rules-stronger', { role: winner.id }) : part('rules-tie'));
  }
  const hunter = one && mind.animals.find(({ beats, appetite }) => appetite > 0 && beats[one.index]);
  if (hunter) return ifOwed(exchange, part('rules-eaten-by', { role: hunter.id }));
  const top = one ?? mind.animals.reduce((a, b) => ((b.rank ?? Infinity) < (a.rank ?? Infinity) ? b : a));
  return ifOwed(exchange, part('rules-top', { role: top.id }));
}

export function tellMembers(exchange: Exchange): Reply {
  const members = exchange.mind.animals.filter(({ allied }) => allied);
  if (members.length === 0) return ifOwed(exchange, part('no-alliance'));
  return ifOwed(exchange, ...members.map(({ id }) => part('name', { role: id })), part('those-are-allies'));
}

export function tellShield(exchange: Exchange): Reply {
  const { animals, view } = exchange.mind;
  const count = animals.filter(({ allied }) => allied).length;
  if (count === 0) return ifOwed(exchange, part('no-alliance'));
  return ifOwed(
    exchange,
    view.rules.allianceRule === 'survivors' ? part('rules-shield-living') : part('rules-shield', { count }),
  );
}

export function tellRounds(exchange: Exchange): Reply {
  const { mind } = exchange;
  return ifOwed(
    exchange,
    mind.hasComingRound ? part('rules-rounds', { count: mind.view.rules.rounds }) : part('last-round'),
  );
}

export function tellCast(exchange: Exchange): Reply {
  const { mind, cues } = exchange;
  const { role } = cues;
  return ifOwed(
    exchange,
    role === undefined ? part('rules-cast', { count: mind.animals.length }) : part('is-in-play', { role }),
  );
}

export function welcomeNewcomer(exchange: Exchange): Reply {
  const { mind, cues } = exchange;
  return ifOwed(exchange, cues.role === undefined ? part('newcomer-tip') : goalOf(mind.animal(cues.role)));
}

import { openStream, Random, required } from '../../core/index.ts';
import { EVERYONE } from '../model/events.ts';
import { record, type Game } from '../model/game.ts';
import { NO_HOUSE_RULES, type HouseRules } from '../model/house.ts';
import type { Role, RoleId, Ruleset } from '../model/ruleset.ts';
import type { Moment, Player, Seat } from '../model/state.ts';
import { startMemories, startTableMemories } from './memories.ts';
import { openPhase } from './phases.ts';

/** With the private log of inputs, this replays a game exactly. */
export interface Setup {
  readonly ruleset: Ruleset;
  readonly seed: string;
  /** Bots take the other seats. In practice, a person may choose an animal, and in a rehearsal a seat. */
  readonly people: readonly { readonly role?: RoleId; readonly seat?: Seat }[];
  readonly at: Moment;
  readonly house?: HouseRules;
}

export function start({ ruleset, seed, people, at, house = NO_HOUSE_RULES }: Setup): Game {
  if (people.length > ruleset.roles.length) throw new RangeError('More people than seats');
  const draw = (name: string): Random => new Random(openStream(seed, name));
  const seats = ruleset.roles.map((_, index): Seat => index + 1);
  const free = draw('seats')
    .shuffle(seats)
    .filter((seat) => !people.some((person) => person.seat === seat));
  const seatOfPerson = people.map(({ seat }) => required(seat ?? free.shift(), 'seat'));
  const nicknames = draw('nicknames').shuffle(ruleset.settings.nicknames);
  const chosen = new Map(seatOfPerson.map((seat, person) => [seat, people[person]?.role]));
  const deck = draw('roles').shuffle(ruleset.roles);
  const roles = dealRoles(
    deck,
    house.predatorsToPeople ? withPredators(deck, chosen, draw('predators')) : chosen,
  );

  const players = roles.map((role, index): Player => {
    const seat = index + 1;
    return {
      seat,
      nickname: required(nicknames[index], 'nickname'),
      role: role.id,
      person: chosen.has(seat) ? seatOfPerson.indexOf(seat) : null,
      left: false,
      leftEarly: false,
      away: false,
      askedToFastForward: false,
      abilities: startMemories({ seat, role, roles: ruleset.roles }, draw),
      peeks: [],
      choice: null,
      area: null,
      attacksUsed: 0,
      ate: false,
      hunger: 0,
      death: null,
      bets: [],
    };
  });

  const phase = openPhase(ruleset.settings, 'meeting', 0, at);
  const game = { ruleset, house, phase, players, abilities: startTableMemories(), phaseSkipped: false };
  return record(
    { ...game, log: [], statements: [] },
    at,
    { type: 'phase', kind: 'meeting' },
    { audience: EVERYONE },
  );
}

/** Gives the predators to people who chose no animal, for as long as there are both. */
function withPredators(
  deck: readonly Role[],
  chosen: ReadonlyMap<Seat, RoleId | undefined>,
  random: Random,
): Map<Seat, RoleId | undefined> {
  const taken = [...chosen.values()];
  const predators = deck.filter(({ id, starvesAfter }) => starvesAfter !== null && !taken.includes(id));
  const hunters = random.shuffle(predators);
  return new Map(random.shuffle([...chosen]).map(([seat, id]) => [seat, id ?? hunters.pop()?.id]));
}

function dealRoles(deck: readonly Role[], chosen: ReadonlyMap<Seat, RoleId | undefined>): Role[] {
  const taken = [...chosen.values()].filter((id) => id !== undefined);
  const rest = deck.filter((role) => !taken.includes(role.id));
  if (rest.length + taken.length !== deck.length) throw new RangeError('A chosen role is unknown or taken');
  return deck.map((_, index) => {
    const id = chosen.get(index + 1);
    return required(id === undefined ? rest.shift() : deck.find((role) => role.id === id), 'role');
  });
}

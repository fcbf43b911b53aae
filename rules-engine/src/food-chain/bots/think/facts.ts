import type { Sight } from '../../abilities/ability.ts';
import { ABILITIES } from '../../abilities/index.ts';
import { AREAS, type Role, type RoleId } from '../../model/ruleset.ts';
import type { Seat } from '../../model/state.ts';
import { hungerAfterRound, roundsToStarve } from '../../rules/hunger.ts';
import type { View } from '../../rules/view.ts';
import { mealOf, recall, type Meal, type RoundMemory, type SeenAttack } from './memory.ts';
import { possibilitiesOf, type Possibilities } from './possibilities.ts';
import { TABLE_MEMORIES } from './possible-memories.ts';
import { dealable, has, only, rolesWhere, type RoleSet } from './role-set.ts';

/**
 * The roles that each seat can still be, by seat from seat 1, in the ruleset's order. It goes by hard facts
 * alone, never by what anyone said, so a seat's true role is always among them.
 */
export function possibleRoles(view: View): RoleId[][] {
  if (view.results) return view.results.map(({ role }) => [role]);
  return deduce(view, recall(view)).map((set) =>
    view.roles.filter((_, index) => has(set, index)).map((role) => role.id),
  );
}

export function deduce(view: View, rounds: readonly RoundMemory[]): RoleSet[] {
  const { seat: own, role: ownRole, peeks } = view.me;
  const can = possibilitiesOf(view);
  const sets = view.players.map(({ seat }) =>
    seat === own
      ? rolesWhere(view.roles, (role) => role.id === ownRole)
      : fitsAlone(view, can, rounds, seat, peeks.find(({ target }) => target === seat)?.seen),
  );
  for (const event of view.events) {
    if (event.type === 'unmasked')
      sets[event.target - 1] = rolesWhere(view.roles, ({ id }) => id === event.role);
  }
  return narrow(view, rounds, sets);
}

/** What these witnesses can work out too: from the rounds that any of them spent beside the viewer, and the death notices. */
export function deduceTogether(
  view: View,
  rounds: readonly RoundMemory[],
  witnesses: readonly Seat[],
): RoleSet[] {
  const shared = rounds.map((round) =>
    witnesses.some((seat) => round.company.includes(seat))
      ? round
      : {
          ...round,
          area: null,
          company: [],
          attacks: [],
          lostUnseen: round.dead.filter((seat) => !round.starved.includes(seat)),
        },
  );
  return narrow(
    view,
    shared,
    view.players.map(({ seat }) => fitsAlone(view, possibilitiesOf(view), shared, seat, undefined)),
  );
}

function narrow(view: View, rounds: readonly RoundMemory[], candidates: RoleSet[]): RoleSet[] {
  let sets = candidates;
  // What one fight rules out can settle another, so go round until nothing changes.
  for (;;) {
    const before = dealable(sets);
    sets = [...before];
    for (const round of rounds) for (const attack of round.attacks) narrowByAttack(view, sets, round, attack);
    if (sets.every((set, index) => set === before[index])) return sets;
  }
}

function fitsAlone(
  view: View,
  can: Possibilities,
  rounds: readonly RoundMemory[],
  seat: Seat,
  seen: RoleId | undefined,
): RoleSet {
  const last = rounds.findIndex((round) => round.dead.includes(seat));
  const lived = last < 0 ? rounds : rounds.slice(0, last + 1);
  let fitting =
    fitMovesOnce(can, lived, seat) &
    (seen === undefined ? only(view.roles.length) - 1 : (can.appearingAs.get(seen) ?? 0));
  if (lived.length === 0) return fitting;

  const starved = lived.at(-1)?.starved.includes(seat) ?? false;
  const hungerChecked = lived.filter((round, index) => round.ended && (starved || index !== last));
  if (hungerChecked.length === 0) return fitting;

  if (starved) fitting &= can.starving;
  for (let index = 0; index < view.roles.length; index++) {
    if (!has(fitting & can.starving, index)) continue;
    const role = view.roles[index];
    const diet = can.diets[index];
    if (!role || !diet) continue;
    const mayStarve = (roundsToStarve(role, 0) ?? Infinity) <= hungerChecked.length;
    const fits = mayStarve
      ? fitsHunger(
          view,
          role,
          hungerChecked.map((round) => mealOf(round, seat, diet)),
          starved,
        )
      : !starved;
    if (!fits) fitting &= ~only(index);
  }
  return fitting;
}

/** The same few histories of sightings come up in game after game, so each is worked out once. */
function fitMovesOnce(can: Possibilities, lived: readonly RoundMemory[], seat: Seat): RoleSet {
  let history = 1;
  for (const { area, company } of lived)
    history =
      2 * ((AREAS.length + 1) * history + (area ? 1 + AREAS.indexOf(area) : 0)) +
      Number(company.includes(seat));
  let fitting = can.bySightings.get(history);
  if (fitting === undefined) can.bySightings.set(history, (fitting = fitMoves(can, lived, seat)));
  return fitting;
}

/** The roles that some run of legal moves brings to the viewer's area in just the rounds when this seat was there. */
function fitMoves(can: Possibilities, lived: readonly RoundMemory[], seat: Seat): RoleSet {
  let fitting: RoleSet = ~0;
  let mayGo = can.firstMoves;
  for (const { area, company } of lived) {
    const wasHere = company.includes(seat);
    const next = AREAS.map(() => 0);
    fitting = 0;
    for (let from = 0; from < AREAS.length; from++) {
      if ((AREAS[from] === area) !== wasHere) continue;
      const went = mayGo[from] ?? 0;
      fitting |= went;
      for (let to = 0; to < AREAS.length; to++)
        next[to] = (next[to] ?? 0) | (went & (can.laterMoves[from]?.[to] ?? 0));
    }
    mayGo = next;
  }
  return fitting;
}

/** Whether some run of meals lets this role live through these rounds, and starve in the last if the seat did. */
function fitsHunger(view: View, role: Role, meals: readonly Meal[], starved: boolean): boolean {
  const fitsFrom = (index: number, hunger: number): boolean => {
    const meal = meals[index];
    const starves = roundsToStarve(role, hunger) === 0;
    if (!meal) return starved === starves;
    if (starves) return false;
    const after = (ate: boolean): number => hungerAfterRound(hunger, ate, view.rules.hungerRule);
    return (
      (meal !== 'fasted' && fitsFrom(index + 1, after(true))) ||
      (meal !== 'ate' && fitsFrom(index + 1, after(false)))
    );
  };
  return fitsFrom(0, 0);
}

function narrowByAttack(view: View, sets: RoleSet[], round: RoundMemory, attack: SeenAttack): void {
  const [attackers = 0, targets = 0] = [sets[attack.attacker - 1], sets[attack.target - 1]];
  const can = possibilitiesOf(view);
  let fitAttackers = 0;
  let fitTargets = 0;
  TABLE_MEMORIES.forEach((memories, table) => {
    let [moreAttackers, moreTargets] = [fitAttackers, fitTargets];
    for (let attacker = 0; attacker < view.roles.length; attacker++) {
      if (!has(attackers, attacker)) continue;
      const fitting = targets & (can.targets[table]?.[attacker]?.[attack.outcome] ?? 0);
      if (fitting !== 0) moreAttackers |= only(attacker);
      moreTargets |= fitting;
    }
    // Asking whether the table could have had these memories is the slow part, so it is asked only if it matters.
    if (moreAttackers === fitAttackers && moreTargets === fitTargets) return;
    const sight = sightOf(view, sets, round);
    if (ABILITIES.some(({ id, tableMemory }) => tableMemory?.couldBe(memories[id], sight) === false)) return;
    [fitAttackers, fitTargets] = [moreAttackers, moreTargets];
  });
  sets[attack.attacker - 1] = fitAttackers;
  sets[attack.target - 1] = fitTargets;
}

function sightOf({ roles, rules }: View, sets: readonly RoleSet[], round: RoundMemory): Sight {
  return {
    rules,
    couldAllBeHere(test) {
      const wanted = rolesWhere(roles, test);
      const candidates = round.company
        .map((seat) => (sets[seat - 1] ?? 0) & wanted)
        .filter((set) => set !== 0);
      return (
        candidates.length >= roles.filter(test).length &&
        candidates.reduce((union, set) => union | set, 0) === wanted
      );
    },
  };
}

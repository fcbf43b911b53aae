import { judgeAttack, OUTCOME_OF } from '../../rules/combat.ts';
import { hungerAfterRound } from '../../rules/hunger.ts';
import { whyClosed } from '../../rules/movement.ts';
import type { Role, RoleId } from '../../model/ruleset.ts';
import type { Seat } from '../../model/state.ts';
import type { View } from '../../rules/view.ts';
import { mealOf, recall, type RoundMemory, type SeenAttack } from './memory.ts';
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
  let sets = view.players.map(({ seat }) => fitsAlone(view, rounds, seat));
  // What one fight rules out can settle another, so go round until nothing changes.
  for (;;) {
    const before = dealable(sets);
    sets = [...before];
    for (const round of rounds) for (const attack of round.attacks) narrowByAttack(view, sets, round, attack);
    if (sets.every((set, index) => set === before[index])) return sets;
  }
}

function fitsAlone(view: View, rounds: readonly RoundMemory[], seat: Seat): RoleSet {
  if (seat === view.me.seat) return rolesWhere(view.roles, (role) => role.id === view.me.role);
  const seen = view.me.peeks.find(({ target }) => target === seat)?.seen;
  const last = rounds.findIndex((round) => round.dead.includes(seat));
  const lived = last < 0 ? rounds : rounds.slice(0, last + 1);
  const starved = lived.at(-1)?.starved.includes(seat) ?? false;
  const digested = lived.filter((round, index) => round.ended && (starved || index !== last));
  const presence = lived.map(({ company }) => company.includes(seat));
  return rolesWhere(
    view.roles,
    (role) =>
      (seen === undefined || fitsPeek(role, seen)) &&
      fitsMoves(role, lived, presence) &&
      fitsHunger(view, role, digested, seat, starved),
  );
}

/** An animal in disguise shows as any animal but itself. */
function fitsPeek(role: Role, seen: RoleId): boolean {
  return role.disguises ? role.id !== seen : role.id === seen;
}

/** Only fliers are seen in the sky, and of any two rounds running, one is spent at home. */
function fitsMoves(role: Role, lived: readonly RoundMemory[], presence: readonly boolean[]): boolean {
  let wasAway = false;
  for (let index = 0; index < lived.length; index++) {
    const area = lived[index]?.area;
    if (!area) break;
    const present = presence[index];
    if (present && whyClosed(role, null, area)) return false;
    const isAway = present !== (area === role.home);
    if (isAway && wasAway) return false;
    wasAway = isAway;
  }
  return true;
}

/** Whether some run of meals lets this role live through these rounds, and starve in the last if the seat did. */
function fitsHunger(
  view: View,
  role: Role,
  digested: readonly RoundMemory[],
  seat: Seat,
  starved: boolean,
): boolean {
  const limit = role.starvesAfter;
  if (limit === null || limit > digested.length) return !starved;
  const fitsFrom = (index: number, hunger: number): boolean => {
    const round = digested[index];
    if (!round) return starved === hunger >= limit;
    if (hunger >= limit) return false;
    const meal = mealOf(round, seat, role.venomous);
    const after = (ate: boolean): number => hungerAfterRound(hunger, ate, view.rules.hungerRule);
    return (
      (meal !== 'fasted' && fitsFrom(index + 1, after(true))) ||
      (meal !== 'ate' && fitsFrom(index + 1, after(false)))
    );
  };
  return fitsFrom(0, 0);
}

function narrowByAttack(view: View, sets: RoleSet[], round: RoundMemory, attack: SeenAttack): void {
  const { roles } = view;
  const [attackers = 0, targets = 0] = [sets[attack.attacker - 1], sets[attack.target - 1]];
  const mayShield = attack.outcome === 'nothing' && couldShield(view, sets, round);
  let fitAttackers = 0;
  let fitTargets = 0;
  roles.forEach((attacker, a) => {
    if (!has(attackers, a) || !attacker.attacks) return;
    roles.forEach((target, t) => {
      if (a === t || !has(targets, t)) return;
      if (OUTCOME_OF[judgeAttack(attacker, target, mayShield && target.allied)] !== attack.outcome) return;
      fitAttackers |= only(a);
      fitTargets |= only(t);
    });
  });
  sets[attack.attacker - 1] = fitAttackers;
  sets[attack.target - 1] = fitTargets;
}

function couldShield({ roles, rules }: View, sets: readonly RoleSet[], round: RoundMemory): boolean {
  if (rules.allianceRule === 'survivors') return true;
  const alliance = rolesWhere(roles, (role) => role.allied);
  const members = round.company.map((seat) => (sets[seat - 1] ?? 0) & alliance).filter((set) => set !== 0);
  return (
    members.length >= roles.filter((role) => role.allied).length &&
    members.reduce((union, set) => union | set, 0) === alliance
  );
}

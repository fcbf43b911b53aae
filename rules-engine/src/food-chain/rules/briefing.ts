import { openAreas, roleOf, type Area, type Role, type Terrain } from '../model/ruleset.ts';
import { whyClosed } from './movement.ts';
import { judgeAttack } from './verdict.ts';

export type FirstStep =
  /** Win with that animal, or see it dead. */
  | { readonly kind: 'serve' | 'expose'; readonly role: Role }
  /** `shun` are weaker animals that kill whoever attacks them. */
  | { readonly kind: 'hunt'; readonly area: Area; readonly shun: readonly Role[] }
  | { readonly kind: 'scavenge' | 'gather' | 'hide'; readonly area: Area }
  | { readonly kind: 'disguise'; readonly role: Role }
  | { readonly kind: 'lure' | 'stir' | 'predict' | 'wager' | 'wait' };

/** What a newcomer needs to know of an animal's place in its cast. It uses nothing secret. */
export interface Briefing {
  /** Those whose play serves this animal's goal. */
  readonly helpers: readonly Role[];
  /** Those who can kill it, or who win by its death. None of them is a helper. */
  readonly hunters: readonly Role[];
  readonly firstStep: FirstStep;
}

interface Cast {
  readonly roles: readonly Role[];
  readonly rules: Terrain;
}

const kills = (attacker: Role, target: Role): boolean =>
  attacker.attacks && judgeAttack(attacker, target).outcome === 'kill';
const killsItsAttacker = (target: Role, attacker: Role): boolean =>
  attacker.attacks && judgeAttack(attacker, target).cause === 'venom';
const wantsDead = ({ win }: Role, target: Role): boolean =>
  win.kind === 'role-dead' && win.role === target.id;

/** The animal at the head of a chain of shared wins. A checked cast has no circle of them. */
function leaderOf(cast: Cast, role: Role): Role {
  return role.win.kind === 'role-wins' ? leaderOf(cast, roleOf(cast, role.win.role)) : role;
}

export function briefingOf(cast: Cast, role: Role): Briefing {
  const others = cast.roles.filter(({ id }) => id !== role.id);
  const helpers = others.filter((other) => !wantsDead(other, role) && helps(cast, other, role));
  const hunters = others.filter(
    (other) => !helpers.includes(other) && (kills(other, role) || wantsDead(other, role)),
  );
  return { helpers, hunters, firstStep: firstStepOf(cast, role, others, hunters) };
}

function helps(cast: Cast, other: Role, role: Role): boolean {
  if (leaderOf(cast, other).id === leaderOf(cast, role).id || (role.allied && other.allied)) return true;
  if (role.win.kind === 'deaths') return cast.roles.some((prey) => kills(other, prey));
  if (role.win.kind !== 'role-dead') return false;
  const target = roleOf(cast, role.win.role);
  return other.id !== target.id && (kills(other, target) || killsItsAttacker(other, target));
}

function firstStepOf(cast: Cast, role: Role, others: readonly Role[], hunters: readonly Role[]): FirstStep {
  const { win } = role;
  switch (win.kind) {
    case 'role-wins':
      return { kind: 'serve', role: roleOf(cast, win.role) };
    case 'role-dead':
      return { kind: 'expose', role: roleOf(cast, win.role) };
    case 'deaths':
      return { kind: role.venomous ? 'lure' : 'stir' };
    case 'prediction-wins':
      return { kind: 'predict' };
    case 'wager':
      return { kind: 'wager' };
    case 'survives':
      return survivalStepOf(cast, role, others, hunters);
  }
}

function survivalStepOf(
  cast: Cast,
  role: Role,
  others: readonly Role[],
  hunters: readonly Role[],
): FirstStep {
  const living = (animals: readonly Role[], area: Area): number =>
    animals.filter(({ home }) => home === area).length;
  const best = (goers: readonly Role[], worth: (area: Area) => number): Area | undefined =>
    openAreas(cast.rules)
      .filter((to) =>
        goers.every((goer) => !whyClosed({ role: goer, rules: cast.rules, area: null, abilities: {} }, to)),
      )
      .toSorted((a, b) => worth(b) - worth(a))[0];
  const at = (worth: (area: Area) => number): Area =>
    best([role], (area) => worth(area) + (area === role.home ? 0.5 : 0)) ?? role.home;

  const prey = others.filter((other) => kills(role, other));
  const killers = others.filter((other) => cast.roles.some((target) => kills(other, target)));
  if (role.starvesAfter !== null && role.scavenges)
    return { kind: 'scavenge', area: at((area) => living(killers, area)) };
  if (role.starvesAfter !== null && prey.length > 0) {
    const shun = others.filter((other) => killsItsAttacker(other, role));
    return { kind: 'hunt', area: at((area) => living(prey, area) - living(hunters, area)), shun };
  }

  // Every ally's card must name the same place.
  const allies = cast.roles.filter(({ allied }) => allied);
  const predators = cast.roles.filter((other) => allies.some((ally) => kills(other, ally)));
  const meeting = best(allies, (area) => living(allies, area) - living(predators, area) / 2);
  if (role.allied && allies.length > 1 && meeting) return { kind: 'gather', area: meeting };

  const feared = others.find(({ venomous }) => venomous);
  const cover = feared ?? hunters.find((other) => !hunters.some((hunter) => kills(hunter, other)));
  if (role.disguises && cover) return { kind: 'disguise', role: cover };
  return hunters.length > 0 ? { kind: 'hide', area: at((area) => -living(hunters, area)) } : { kind: 'wait' };
}

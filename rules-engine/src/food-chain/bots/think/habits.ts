import type { Role } from '../../model/ruleset.ts';

// How animals tend to behave, by their traits. A bot acts on these habits, and reads others by them.

export function isPredator(role: Role): boolean {
  return role.starvesAfter !== null && role.attacks;
}

/** The meals that it needs in a round, on average. */
export function appetiteOf(role: Role): number {
  return isPredator(role) ? 1 / (role.starvesAfter ?? 1) : 0;
}

export function isPrey(role: Role): boolean {
  return role.rank === null && !role.venomous;
}

/** How much a role likes to pass for `cover`. An animal from its own home is the easiest to keep up. */
export function coverAppeal(role: Role, cover: Role): number {
  const likeness = cover.home === role.home ? 3 : 1;
  if (!isPrey(role)) {
    if (role === cover) return role.venomous ? 0.5 : 3;
    return isPrey(cover) && !cover.disguises ? likeness : 0.05;
  }
  if (role === cover) return role.disguises ? 0 : 12;
  if (role.disguises) return cover.venomous ? 12 : isPredator(cover) ? 1.5 : 0.2;
  // One that is a predator's meal in reserve must not be eaten by any other.
  if (cover.venomous && role.win.kind === 'role-wins') return likeness ** 3;
  if (cover.venomous) return role.win.kind === 'survives' ? 1.5 * likeness : 0.5;
  return isPredator(cover) ? 0.3 * likeness : 0.05;
}

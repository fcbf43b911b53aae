import type { Random } from '../../../core/index.ts';
import { roleOf, type RoleId } from '../../model/ruleset.ts';
import type { View } from '../../rules/view.ts';
import type { Skill } from '../skill.ts';
import { animalById, animalsOf } from '../think/animals.ts';
import type { Senses } from '../think/mind.ts';
import type { Testimony } from '../think/testimony.ts';

interface Circumstances extends Senses {
  readonly testimony: Testimony;
  readonly skill: Skill;
  readonly random: Random;
}

/** A sly bot still claims to be venomous when another has, until so many have that nobody would believe it. */
const MOST_SCARECROWS = 3;

/**
 * The animal that it passes for. What was said aloud from this seat settles that, even if a leaver said it, and so
 * does a disguise that can no longer be changed. A lie that it has not told yet gives way if another claims that animal.
 */
export function settleCover(
  chosen: RoleId | null,
  { view, testimony, skill, random }: Circumstances,
): RoleId {
  const { seat, role, abilities } = view.me;
  const claimed = testimony.openClaims.get(seat);
  if (claimed) return claimed;
  if (abilities.disguise !== undefined && !view.legal.use.disguise) return abilities.disguise;

  const animals = animalsOf(view);
  const isTaken = (id: RoleId): boolean =>
    id !== role &&
    [...testimony.claims.values()].filter((claim) => claim.role === id).length >=
      (skill.isSly && animalById(animals, id).venomous ? MOST_SCARECROWS : 1);
  if (chosen !== null && (testimony.claims.has(seat) || !isTaken(chosen))) return chosen;
  const me = animalById(animals, role);
  if (!me.disguises && skill.candour > 0 && random.chance(skill.candour)) return role;
  const scarecrow = animals.find(({ id, venomous }) => venomous && !isTaken(id));
  const isHunted = animals.some(({ appetite, beats }) => appetite > 0 && beats[me.index]);
  if (skill.isSly && scarecrow && isHunted && me.win.kind === 'survives') return scarecrow.id;
  const covers = animals.filter((animal) => !me.disguises || animal !== me);
  return random.weighted(covers, ({ id, index }) => (me.covers[index] ?? 0) * (isTaken(id) ? 0.01 : 1)).id;
}

/** In the meeting an ally is itself, so that the others can find it. It saves its bluff for a round. */
export function coverNow(cover: RoleId, { phase, me, roles }: View, testimony: Testimony): RoleId {
  const isGathering =
    phase.kind === 'meeting' && roleOf({ roles }, me.role).allied && me.abilities.disguise === undefined;
  return isGathering && !testimony.openClaims.has(me.seat) ? me.role : cover;
}

import type { RoleId } from '../../model/ruleset.ts';
import { Mind } from '../think/mind.ts';

/** The animal that it passes for. A disguise that can no longer be changed settles that. */
export function chooseCover({ view, me, animals, random }: Mind): RoleId {
  const { disguise } = view.me.abilities;
  if (disguise !== undefined && !view.legal.use.disguise) return disguise;
  const covers = animals.filter((animal) => !me.disguises || animal !== me);
  return random.weighted(covers, ({ index }) => me.covers[index] ?? 0).id;
}

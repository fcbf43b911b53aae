import { required } from '../core/index.ts';
import { holds, type Facts } from './vocabulary.ts';
import { ENDING_KINDS, type Ending, type Fate, type Outcome } from './world.ts';

/** How far past its threshold a variant is, so that the Director's greatest hoard names the collapse. */
function excess({ kind, needs }: Ending, facts: Facts): number {
  if (kind !== 'variant') return 0;
  return Math.max(0, ...needs.map(({ fact, value }) => (facts[fact] ?? 0) / Math.max(1, value)));
}

/** The ending of the highest kind that fits. Within a kind, one that the player has not seen comes first. */
export function chooseEnding(
  endings: readonly Ending[],
  fate: Fate,
  facts: Facts,
  seen: readonly string[] = [],
): Outcome {
  const [ending] = endings
    .filter(({ fates, needs }) => fates.includes(fate) && holds(needs, facts))
    .sort(
      (a, b) =>
        ENDING_KINDS.indexOf(a.kind) - ENDING_KINDS.indexOf(b.kind) ||
        Number(seen.includes(a.id)) - Number(seen.includes(b.id)) ||
        excess(b, facts) - excess(a, facts),
    );
  return { fate, ending: required(ending, `ending for ${fate}`) };
}

/** The fates that no ending is sure to cover. */
export function uncoveredFates(endings: readonly Ending[], fates: readonly Fate[]): Fate[] {
  return fates.filter(
    (fate) => !endings.some((ending) => ending.fates.includes(fate) && !ending.needs.length),
  );
}

import { required } from '../core/index.ts';
import type { ContentProblem } from '../solo/content-check.ts';
import { holds, type Facts } from './vocabulary.ts';
import { ENDING_KINDS, type Ending, type Fate, type Outcome } from './world.ts';

/** How far past its threshold a variant is, so that what the Director holds most of decides the ending. */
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

/** Every way that a run can stop needs an ending with no conditions. */
export function* endingGaps(
  file: string,
  endings: readonly Ending[],
  fates: readonly Fate[],
): Generator<ContentProblem> {
  const uncovered = fates
    .filter((fate) => !endings.some((ending) => ending.fates.includes(fate) && !ending.needs.length))
    .join(', ');
  if (!uncovered) return;
  const ko = `needs가 빈 엔딩이 하나씩 있어야 합니다: ${uncovered}.`;
  yield { file, cause: { ko, en: `These fates need an ending with empty needs: ${uncovered}.` } };
}

import { looseKey } from '../core/index.ts';

/** Whether one letter added, dropped, changed or swapped with its neighbour makes the two words the same. */
export function isMisspelling(typed: string, word: string): boolean {
  const [a, b] = [looseKey(typed), looseKey(word)];
  let same = 0;
  while (same < a.length && a[same] === b[same]) same += 1;
  const restIsEqual = (skipA: number, skipB: number): boolean =>
    a.slice(same + skipA) === b.slice(same + skipB);
  const isSwap = a[same] === b[same + 1] && a[same + 1] === b[same] && restIsEqual(2, 2);
  return isSwap || restIsEqual(1, 0) || restIsEqual(0, 1) || restIsEqual(1, 1);
}

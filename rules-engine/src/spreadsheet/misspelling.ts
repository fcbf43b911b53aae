import { distance } from 'fastest-levenshtein';
import { looseKey } from '../core/index.ts';

/** Whether one letter added, dropped, changed or moved makes the two words the same. */
export function isMisspelling(typed: string, word: string): boolean {
  const [a, b] = [looseKey(typed), looseKey(word)];
  const hasSameLetters = [...a].sort().join('') === [...b].sort().join('');
  return distance(a, b) <= (hasSameLetters ? 2 : 1);
}

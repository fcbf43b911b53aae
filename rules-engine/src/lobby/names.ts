import { fail, ok, type Result } from '../core/result.ts';
import { cleanText, visibleText } from '../food-chain/talk/text.ts';

/** In characters as a person sees them, so a flag or a family of emoji is one. */
export const MAX_NAME_LENGTH = 16;
/** In UTF-16 units. The longest emoji take 15; only padding takes more. */
const LONGEST_CHARACTER = 16;

export function readName(
  typed: string,
  longest = MAX_NAME_LENGTH,
): Result<string, 'name-needed' | 'name-too-long'> {
  const name = cleanText(typed);
  if (skeleton(name) === '') return fail('name-needed');
  const characters = charactersOf(name);
  const fits = characters.length <= longest && characters.every(({ length }) => length <= LONGEST_CHARACTER);
  return fits ? ok(name) : fail('name-too-long');
}

export function initialOf(name: string): string {
  return charactersOf(name).find((character) => skeleton(character) !== '') ?? '';
}

export function isSameName(one: string, other: string): boolean {
  return skeleton(one) === skeleton(other);
}

/** What is left of a name without the padding that could make it pass for another, or for none. */
function skeleton(name: string): string {
  return visibleText(name.normalize('NFKC')).replace(/\s/g, '').toLowerCase();
}

function charactersOf(text: string): string[] {
  return Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment);
}

import { fail, ok, type Result } from '../core/result.ts';
import { cleanText } from '../food-chain/talk/text.ts';

/** In characters as a person sees them, so a flag or a family of emoji is one. */
export const MAX_NAME_LENGTH = 16;
/** In UTF-16 units. The longest emoji take 15; only a pile of accents takes more. */
const LONGEST_CHARACTER = 16;

/** Hangul fillers, zero-width marks and the like, with which one name could pass for another or for none. */
const UNSEEN = /[\p{Default_Ignorable_Code_Point}\u2800]/gu;

export function readName(typed: string): Result<string, 'name-needed' | 'name-too-long'> {
  const name = cleanText(typed);
  if (skeleton(name) === '') return fail('name-needed');
  const characters = charactersOf(name);
  const fits =
    characters.length <= MAX_NAME_LENGTH && characters.every(({ length }) => length <= LONGEST_CHARACTER);
  return fits ? ok(name) : fail('name-too-long');
}

export function initialOf(name: string): string {
  return charactersOf(name).find((character) => skeleton(character) !== '') ?? '';
}

export function isSameName(one: string, other: string): boolean {
  return skeleton(one) === skeleton(other);
}

function skeleton(name: string): string {
  return name.normalize('NFKC').replace(UNSEEN, '').replace(/\s/g, '').toLowerCase();
}

function charactersOf(text: string): string[] {
  return Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment);
}

import { fail, ok, type Result } from '../core/result.ts';
import { cleanText } from '../food-chain/talk/text.ts';

/** In UTF-16 units. */
export const MAX_NAME_LENGTH = 16;

/** Hangul fillers, zero-width marks and the like, with which one name could pass for another or for none. */
const UNSEEN = /[\p{Default_Ignorable_Code_Point}\u2800]/gu;

export function readName(typed: string): Result<string, 'name-needed' | 'name-too-long'> {
  const name = cleanText(typed);
  if (skeleton(name) === '') return fail('name-needed');
  return name.length > MAX_NAME_LENGTH ? fail('name-too-long') : ok(name);
}

export function isSameName(one: string, other: string): boolean {
  return skeleton(one) === skeleton(other);
}

function skeleton(name: string): string {
  return name.normalize('NFKC').replace(UNSEEN, '').replace(/\s/g, '').toLowerCase();
}

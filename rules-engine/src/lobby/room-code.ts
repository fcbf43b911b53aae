import { convertHangulToQwerty } from 'es-hangul';

/** No vowels, so a code spells no word, and nothing that looks like another character. */
export const ALPHABET = 'BCDFGHJKMNPQRSTVWXZ23456789';
const CODE_LENGTH = 5;

const CODE = new RegExp(`^[${ALPHABET}]{${CODE_LENGTH}}$`);

export function drawRoomCode(indexBelow: (limit: number) => number): string {
  return Array.from({ length: CODE_LENGTH }, () => ALPHABET[indexBelow(ALPHABET.length)]).join('');
}

/**
 * Takes a code in any case or width, typed with the keyboard still in Hangul, with spaces or punctuation, or
 * inside a whole invitation. Null if it cannot be one.
 */
export function readRoomCode(typed: string): string | null {
  const code = charactersMeant(/\/room\/([a-z\d]+)/i.exec(typed)?.[1] ?? typed);
  return CODE.test(code) ? code : null;
}

export function charactersMeant(typed: string): string {
  return convertHangulToQwerty(typed.normalize('NFC'))
    .normalize('NFKC')
    .replace(/[^\p{Letter}\p{Number}]/gu, '')
    .toUpperCase();
}

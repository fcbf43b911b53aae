/** No vowels, so a code spells no word, and nothing that looks like another character. */
const ALPHABET = 'BCDFGHJKMNPQRSTVWXZ23456789';
export const CODE_LENGTH = 5;

const CODE = new RegExp(`^[${ALPHABET}]{${CODE_LENGTH}}$`);

export function drawRoomCode(indexBelow: (limit: number) => number): string {
  return Array.from({ length: CODE_LENGTH }, () => ALPHABET[indexBelow(ALPHABET.length)]).join('');
}

/** Takes a code in any case or width, with spaces or dashes, or a whole invitation. Null if it cannot be one. */
export function readRoomCode(typed: string): string | null {
  const code = (/\/room\/(\w+)/.exec(typed)?.[1] ?? typed)
    .normalize('NFKC')
    .replace(/[\s-]/g, '')
    .toUpperCase();
  return CODE.test(code) ? code : null;
}

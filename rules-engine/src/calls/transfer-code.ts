import { ALPHABET, charactersMeant } from '../lobby/room-code.ts';

/** 27¹² is about 2⁵⁷. docs/accounts.md sets that against the fastest possible guessing. */
const CODE_LENGTH = 12;
const CODE = new RegExp(`^[${ALPHABET}]{${CODE_LENGTH}}$`);

export const TRANSFER_CODE_MINUTES = 10;

export function drawTransferCode(indexBelow: (limit: number) => number): string {
  return Array.from({ length: CODE_LENGTH }, () => ALPHABET[indexBelow(ALPHABET.length)]).join('');
}

/** Takes a code however it was typed, as a room's is taken, or inside its link. Null if it cannot be one. */
export function readTransferCode(typed: string): string | null {
  const code = charactersMeant(/#code=([a-z\d]+)/i.exec(typed)?.[1] ?? typed);
  return CODE.test(code) ? code : null;
}

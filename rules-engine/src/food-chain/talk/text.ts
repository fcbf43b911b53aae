/** In UTF-16 units, which is how the security rules count. */
export const MAX_TEXT_LENGTH = 200;

/**
 * One line of composed text. Line breaks and direction overrides go, since they could make a player's
 * words pass for a line of someone else's.
 */
export function cleanText(typed: string): string {
  return typed
    .normalize('NFC')
    .replace(/[\u202a-\u202e\u2066-\u2069]|\p{Surrogate}/gu, '')
    .replace(/[\s\p{Control}]+/gu, ' ')
    .trim();
}

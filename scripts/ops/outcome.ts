import type { Moment } from '@food-chain/rules-engine/food-chain';

/** What a command found or did, for a program and for a person. */
export interface Outcome {
  readonly json: object;
  readonly lines: readonly string[];
}

/** What would let a player's words move the cursor, start a line of their own or reverse the text around them. */
const UNPRINTABLE = /[\p{Control}\p{Bidi_Control}\u2028\u2029]/gu;

/** The escapes are JSON's own, so JSON keeps its value. */
function escaped(text: string): string {
  return text.replace(
    UNPRINTABLE,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

export function print({ json, lines }: Outcome, asJson: boolean): void {
  console.log((asJson ? [JSON.stringify(json)] : lines).map(escaped).join('\n'));
}

/** Sets a player's words apart from the command's own. */
export const quoted = (text: string): string => JSON.stringify(text);

export function timeOf(moment: Moment): string {
  return `${new Date(moment).toISOString().slice(0, 16).replace('T', ' ')} UTC`;
}

export function termOf(until: Moment | null): string {
  return until === null ? 'for good' : `until ${timeOf(until)}`;
}

import type { Head, Tag } from './dictionary.ts';
import type { Mark } from './endings.ts';

/** A word of a line, with what its endings add. */
export interface Word extends Head {
  readonly marks: readonly Mark[];
  readonly text: string;
}

export const PAUSES: readonly Tag[] = ['pause', 'comma', 'question-mark'];
/** Words that a clause means the same without. */
export const ASIDES: readonly Tag[] = ['filler', 'please', 'round', 'this-game'];

export function isAny(word: Word | null | undefined, ...tags: Tag[]): boolean {
  return tags.some((tag) => word?.tag === tag);
}

export function has(word: Word | null | undefined, ...marks: Mark[]): boolean {
  return marks.some((mark) => word?.marks.includes(mark));
}

export function tagged(words: readonly Word[], ...tags: Tag[]): Word[] {
  return words.filter((word) => isAny(word, ...tags));
}

/** Whether it is a name that only calls someone: 3번님, 콩아. */
export function isCall(word: Word): boolean {
  return word.marks.length === 1 && has(word, 'title');
}

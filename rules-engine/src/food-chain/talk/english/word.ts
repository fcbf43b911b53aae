import type { Area, RoleId } from '../../model/ruleset.ts';
import type { Seat } from '../../model/state.ts';

export interface Word {
  /** As the grammar spells it. A name is SEAT, ROLE or AREA, and a question mark is Q. */
  readonly tag: string;
  readonly seat?: Seat;
  readonly role?: RoleId;
  readonly area?: Area;
}

export const isAny = (word: Word | undefined, ...tags: string[]): boolean =>
  tags.some((tag) => word?.tag === tag);
export const isPause = (word: Word): boolean => isAny(word, '.', ',', 'Q');
export const holds = (words: readonly Word[], ...tags: string[]): boolean =>
  words.some((word) => isAny(word, ...tags));
export const seatsIn = (words: readonly Word[]): Seat[] => words.flatMap(({ seat }) => seat ?? []);
export const rolesIn = (words: readonly Word[]): RoleId[] => words.flatMap(({ role }) => role ?? []);
export const areasIn = (words: readonly Word[]): Area[] => words.flatMap(({ area }) => area ?? []);

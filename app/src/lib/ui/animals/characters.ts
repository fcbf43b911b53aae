import type { AnimalIcon } from '@food-chain/rules-engine/food-chain';
import { pictureUrl } from '../pen.ts';
import { deer, goat, hyena, lion } from './characters/field.ts';
import { chameleon, owl, rabbit, raccoon, rat, snake } from './characters/forest.ts';
import { crocodile, otter, plover, turtle } from './characters/river.ts';
import { crow, eagle, mallard, vulture } from './characters/sky.ts';

// prettier-ignore
const CHARACTERS = {
  lion, crocodile, eagle, hyena, snake, chameleon, rat, plover, crow,
  mallard, otter, deer, rabbit, turtle, owl, goat, vulture, raccoon,
} satisfies Partial<Record<AnimalIcon, readonly string[]>>;

export type Character = keyof typeof CHARACTERS;

const URLS = new Map(
  Object.entries(CHARACTERS).map(([icon, marks]) => [icon, pictureUrl([-64, 0, 128, 128], marks)]),
);

/** A square, full-colour picture, for the icons that have one. */
export function characterUrl(icon: string): string | undefined {
  return URLS.get(icon);
}

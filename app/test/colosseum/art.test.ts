import { readFileSync } from 'node:fs';
import { standardContent } from '@food-chain/rules-engine/colosseum';
import { expect, test } from 'vitest';
import { SHIELDS, WEAPONS } from '../../src/lib/colosseum/art/arms.ts';
import { FIGURES } from '../../src/lib/colosseum/art/figures.ts';
import { ARMORS } from '../../src/lib/colosseum/art/people.ts';

const { characters, enemies, gear, consumables } = standardContent();
const ids = (entries) => entries.map(({ id }) => id);

test('every character and enemy has an image in cast.ts', () => {
  expect(
    ids([...characters, ...enemies.normal, ...enemies.elite].filter(({ image }) => !FIGURES[image])),
  ).toEqual([]);
});

test('every weapon, shield and armour has a look in arms.ts or people.ts', () => {
  const looks = { weapon: WEAPONS, shield: SHIELDS, armor: ARMORS };
  expect(ids(gear.filter(({ slot, look }) => looks[slot] && !looks[slot][look]))).toEqual([]);
});

test('every item has an icon in item-icons.ts', () => {
  // Read as text, because only the app's own build can import an icon.
  const source = readFileSync(new URL('../../src/lib/colosseum/art/item-icons.ts', import.meta.url), 'utf8');
  const listed = (icon) => new RegExp(`^  '?${icon}'?:`, 'm').test(source);
  expect(ids([...gear, ...consumables].filter(({ icon }) => !listed(icon)))).toEqual([]);
});

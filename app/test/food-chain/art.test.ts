import { RULEBOOK } from '@food-chain/rules-engine/food-chain/design';
import { expect, test } from 'vitest';
import { figureUrl } from '../../src/lib/food-chain/table/figures/figures.ts';
import { placeBubbles } from '../../src/lib/food-chain/table/scene/place-bubbles.ts';
import { characterUrl } from '../../src/lib/ui/animals/characters.ts';
import { symmetric } from '../../src/lib/ui/pen.ts';

test('each of the eighteen animals has a character of its own, and other icons have none', () => {
  const { template, ...animals } = RULEBOOK.roles;
  const pictures = Object.values(animals).map(({ icon }) => characterUrl(icon));
  expect(new Set(pictures.filter(Boolean)).size).toBe(18);
  expect([template.icon, 'constructor'].map(characterUrl)).toEqual([undefined, undefined]);
});

test('twenty seats have figures that differ in shape, and not only in colour', () => {
  const outlines = Array.from({ length: 20 }, (_, index) =>
    decodeURIComponent(figureUrl(index + 1, 'standing'))
      .match(/ d="[^"]*"/g)
      .join(),
  );
  expect(new Set(outlines).size).toBe(20);
});

test('half an outline is closed by its mirror image', () => {
  expect(symmetric('M0 1L2 3Q4 5 6 7')).toBe('M0 1L2 3Q4 5 6 7L-6 7Q-4 5 -2 3L0 1Z');
});

test('a bubble stays in the clearing, moves aside for a later one, and gives way if it cannot', () => {
  const lefts = (...xs) =>
    placeBubbles(
      xs.map((x) => ({ x, y: 80, size: 40 })),
      xs.map(() => ({ width: 100, height: 20 })),
      340,
    ).map((place) => place?.left);
  expect(lefts(20, 330)).toEqual([4, 236]);
  expect(lefts(120, 200)).toEqual([32, 150]);
  expect(lefts(180, 200)).toEqual([undefined, 150]);
});

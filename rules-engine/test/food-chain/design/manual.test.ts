import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { DEFAULT_SETTINGS } from '../../../src/food-chain/design/index.ts';
import { ANIMAL_ICONS } from '../../../src/food-chain/model/icons.ts';
import { ROLES } from '../kit.ts';

test("the designers' manual names every field and icon", () => {
  const manual = readFileSync(new URL('../../../../docs/designing.md', import.meta.url), 'utf8');
  const names = [...Object.keys(ROLES.template), ...Object.keys(DEFAULT_SETTINGS), ...ANIMAL_ICONS];
  expect(names.filter((name) => !manual.includes(`\`${name}\``))).toEqual([]);
});

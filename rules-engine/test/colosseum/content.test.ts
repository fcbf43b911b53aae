import { expect, test } from 'vitest';
import { STANDARD_FILES } from '../../src/colosseum/content/standard.ts';
import { COLOSSEUM, RISKS, start } from '../../src/colosseum/index.ts';
import { enterStage } from '../../src/colosseum/stages.ts';
import { describeProblem } from '../../src/solo/index.ts';
import { content } from './kit.ts';

function edited(edit) {
  const files = structuredClone(STANDARD_FILES);
  edit(files);
  return COLOSSEUM.read(files);
}

test('the tables hold a whole game', () => {
  const { characters, enemies, gear, consumables, prefixes } = content;
  const tables = [
    characters,
    enemies.normal,
    enemies.elite,
    gear,
    consumables,
    Object.values(prefixes).flat(),
  ];
  expect(tables.map((table) => table.length)).toEqual([3, 18, 6, 60, 9, 24]);
});

test('every enemy has a habit of its own; together they attack 70% of the time, at every risk alike', () => {
  const habits = Object.values(content.enemies).flatMap((rank) => rank.map(({ habit }) => habit));
  expect(new Set(habits.map((habit) => JSON.stringify(habit))).size).toBe(24);
  const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;
  const share = (fits) => mean(habits.map((habit) => mean(habit.map((moves) => mean(moves.map(fits))))));
  expect(Math.abs(share(({ action }) => action === 'attack') - 0.7)).toBeLessThan(0.02);
  for (const risk of RISKS) expect(share((move) => move.risk === risk)).toBeCloseTo(1 / 3, 1);
});

test('an enemy is added by adding an entry, and fights with the ailments of its gear', () => {
  const { value } = edited(({ enemies }) => {
    enemies.normal.push({
      ...enemies.normal[0],
      id: 'goose',
      equipment: ['oak-club'],
      habit: ['attack risky+bleed'],
    });
    enemies.normal[0].opener = false;
  });
  const { battle } = enterStage(value, start(value, 'seed', 'warrior').value).scene;
  expect(battle).toMatchObject({
    foe: { id: 'goose' },
    enemy: { onHit: ['stun'] },
    intent: { status: 'bleed' },
  });
});

test.each([
  ['gear.json, entry "gladius", field stats.atk: ', ({ gear }) => (gear[0].stats.atk = '6')],
  ['gear.json, entry "gladius": Unrecognized key: "onhit"', ({ gear }) => (gear[0].onhit = [])],
  ['gear.json, entry "gladius", field name.ko: must not be empty', ({ gear }) => (gear[0].name.ko = ' ')],
  ['gear.json, entry #2, field id: ', ({ gear }) => delete gear[1].id],
  ['gear.json, entry #1: ', ({ gear }) => (gear[0] = null)],
  ['gear.json, entry "gladius", field id: is used twice', ({ gear }) => gear.push(gear[0])],
  [
    'enemies.json, entry "wolf", field equipment: "fang" is not in gear.json',
    ({ enemies }) => enemies.normal[1].equipment.push('fang'),
  ],
  [
    'enemies.json, entry "wolf", field habit #2: "attack wild": write a step as',
    ({ enemies }) => (enemies.normal[1].habit[1] = 'attack wild'),
  ],
  [
    'enemies.json, entry "wolf", field habit: needs a step that always attacks',
    ({ enemies }) => (enemies.normal[1].habit = ['defend safe / attack safe']),
  ],
  ['enemies.json, field elite: has no enemy of tier 3', ({ enemies }) => enemies.elite.splice(4)],
  [
    'characters.json, entry "warrior", field equipment: fills weapon twice',
    ({ characters }) => characters[0].equipment.push('sica'),
  ],
  [
    'characters.json, entry "warrior", field bag: "ale" is not in consumables.json',
    ({ characters }) => characters[0].bag.push('ale'),
  ],
  [
    'consumables.json, entry "posca", field effect: must do something',
    ({ consumables }) => (consumables[0].effect = {}),
  ],
  ['tuning.json, field shop.sell: ', ({ tuning }) => (tuning.shop.sell = 100)],
  [
    'tuning.json, field schedule.finalStage: must be an elite stage',
    ({ tuning }) => (tuning.schedule.finalStage = 35),
  ],
])('a mistake is reported as %s, and in Korean too', (message, edit) => {
  const problems = edited(edit).error;
  expect(problems.map((problem) => describeProblem(problem).en)).toEqual([expect.stringContaining(message)]);
  expect(problems[0].cause.ko).toMatch(/[가-힣]/);
});

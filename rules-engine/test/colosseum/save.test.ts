import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readSave, withCurrentRun } from '../../src/solo/index.ts';
import { COLOSSEUM, view } from '../../src/colosseum/index.ts';
import { afterWinning, content, play, POLICIES } from './kit.ts';

// A save from the first release. It is never written again: every later release must open it as it is.
const text = readFileSync(new URL('fixtures/save-v1.json', import.meta.url), 'utf8');

test('a first-version save opens whole, with its rolled items, statuses and history', () => {
  const { current, history, endings } = readSave(COLOSSEUM, text).value;
  const { stage, hero, scene } = view(content, current.run);
  expect([stage, hero.hp]).toEqual([24, 42]);
  expect(hero.stats).toMatchObject({
    atk: 32,
    def: 22,
    hp: 190,
    dodge: 15,
    luck: 3,
    riposte: 30,
    cunning: 100,
    grit: 6,
  });
  expect(hero.equipment.weapon).toMatchObject({
    name: { ko: '핏빛 포효', en: 'Crimson Roar' },
    rarity: 'rare',
    stats: { atk: 17, hp: 12 },
  });
  expect(scene.battle.enemy.statuses).toEqual({ vulnerable: 2, attackUp: 1 });
  expect([history.map(({ ending }) => ending), endings]).toEqual([['fallen'], { fallen: 1 }]);
});

test('it can be played to the end', () => {
  const steps = [...play(readSave(COLOSSEUM, text).value.current.run, POLICIES.skilled)];
  expect(steps.at(-1).run.scene.kind).toBe('over');
});

test.each([
  ['no hero', (run) => delete run.hero],
  ['more HP than its maximum', (run) => (run.hero.health.hp = 9999)],
  ['a weapon in the shield slot', (run) => (run.hero.equipment.shield = run.hero.equipment.weapon)],
  ['an enemy with no habit', (run) => (run.scene.battle.foe.habit = [])],
  ['an unknown scene', (run) => (run.scene.kind = 'bath')],
])('a run with %s is reported as damaged, and its history is salvaged', (_, spoil) => {
  const save = JSON.parse(text);
  spoil(save.current.run);
  const { error } = readSave(COLOSSEUM, JSON.stringify(save));
  expect(error).toMatchObject({ fault: 'damaged', salvaged: { current: null, endings: { fallen: 1 } } });
});

test('a champion’s record is not rewound by an earlier state of the same run', () => {
  const crowned = afterWinning({ stage: 36 });
  const fighting = crowned.send('fight-on').send('skip');
  const further = fighting.bet('defend normal');
  const recorded = [crowned, further, fighting, crowned].reduce(
    (save, { run }, now) => withCurrentRun(COLOSSEUM, save, { runId: 'A', seed: 'B', run }, now),
    { history: [], endings: {} },
  );
  expect(recorded.history).toMatchObject([{ endedAt: 1, summary: { stage: 37, tally: { turns: 2 } } }]);
});

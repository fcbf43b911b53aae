import { describe, expect, test } from 'vitest';
import {
  checkDesign,
  DEFAULT_SETTINGS,
  describeProblem,
  designOf,
  hashRuleset,
} from '../../../src/food-chain/design/index.ts';
import { readControls } from '../../../src/food-chain/design/check-settings.ts';
import { roleOf } from '../../../src/food-chain/index.ts';
import { ANIMAL_ICONS } from '../../../src/food-chain/model/icons.ts';
import { edited, RULEBOOK } from '../kit.ts';

const placesOf = (result) => result.error?.map(({ document, field }) => `${document} ${field}`);
const newAnimals = (count) =>
  Object.fromEntries(
    Array.from({ length: count }, (_, n) => [
      `fox${n}`,
      { nameKo: `여우${n}`, nameEn: `Fox ${n}`, enabled: true },
    ]),
  );
const without = (...ids) => Object.fromEntries(ids.map((id) => [id, { enabled: false }]));
const withNickname = (nickname) => ({ settings: { nicknames: [...DEFAULT_SETTINGS.nicknames, nickname] } });

test('the defaults seat thirteen, with at least 26 nicknames and 40 icons to choose from', () => {
  expect(RULEBOOK.roles).toHaveLength(13);
  expect(RULEBOOK.settings.nicknames.length).toBeGreaterThanOrEqual(26);
  expect(RULEBOOK.settings.nicknames.map(({ ko }) => ko)).toEqual(
    expect.arrayContaining(['가버낫', '숲들숲들', '콩', '윈드밀']),
  );
  expect(ANIMAL_ICONS.length).toBeGreaterThanOrEqual(40);
});

test('values typed loosely give the very same ruleset', () => {
  const { value } = edited({
    crocodile: { rank: ' 2 ', starvesAfter: '2.0', home: '강', flies: '아니요', icon: 'Crocodile' },
    crow: { flies: 'TRUE', predicts: '예', rank: null, winCondition: 'Prediction wins', winArgument: '-' },
    rat: { home: 'Forest', winArgument: '사자', allied: '', note: 'Follows the lion' },
    snake: { winArgument: '9.0' },
    settings: { rounds: '4', allianceRule: 'All Alive', nicknames: DEFAULT_SETTINGS.nicknames.join(',') },
  });
  expect(value).toEqual(RULEBOOK);
});

test('a copy of the template, once enabled, takes a fourteenth seat', () => {
  const { value } = edited({ fox: { enabled: true, rank: 6, starvesAfter: 3 } });
  expect(value.roles).toHaveLength(14);
  expect(roleOf(value, 'fox')).toMatchObject({ name: { ko: '여우', en: 'Fox' }, rank: 6, starvesAfter: 3 });
});

test('a table seats from 5 to 20', () => {
  const eight = ['snake', 'chameleon', 'rat', 'plover', 'crow', 'mallard', 'otter', 'deer'];
  expect(edited(without(...eight)).value.roles).toHaveLength(5);
  expect(placesOf(edited(without(...eight, 'rabbit')))).toEqual(['roles enabled']);
  expect(edited(newAnimals(7)).value.roles).toHaveLength(20);
  expect(placesOf(edited(newAnimals(8)))).toEqual(['roles enabled']);
});

test('a disabled role may hold anything', () => {
  expect(edited({ 'Half Done': { rank: 'high', colour: 'red' } }).value).toEqual(RULEBOOK);
});

test('a problem gives the document, the field, the value and what is allowed, in both languages', () => {
  expect(edited({ lion: { home: 'desert' } }).error.map(describeProblem)).toEqual([
    {
      en: 'roles/lion, home = "desert": This value cannot be used. Allowed: one of river, sky, field, forest.',
      ko: 'roles/lion, home = "desert": 쓸 수 없는 값입니다. 허용: river(강), sky(하늘), field(들), forest(숲) 중 하나.',
    },
  ]);
});

describe('is reported at the field to mend:', () => {
  test.each([
    ['a misspelt field', { lion: { starveAfter: 2 } }, ['roles/lion starveAfter']],
    ['a missing field', { lion: { rank: undefined } }, ['roles/lion rank']],
    ['a number out of range', { lion: { rank: 0 } }, ['roles/lion rank']],
    ['an unknown icon', { lion: { icon: 'dragon' } }, ['roles/lion icon']],
    ['an empty switch for enabled', { lion: { enabled: '' } }, ['roles/lion enabled']],
    ['a name lost to an encoding', { lion: { nameKo: '??' } }, ['roles/lion nameKo']],
    ['two roles of one name', { deer: { nameEn: 'otter' } }, ['roles/deer nameEn', 'roles/otter nameEn']],
    ['an automatic id', { Xk29fQ: { enabled: true } }, ['roles/Xk29fQ id']],
    ['a sky home without flight', { eagle: { flies: false } }, ['roles/eagle home']],
    ['more peeks than other players', { crow: { peeks: 13 } }, ['roles/crow peeks']],
    ['a win by a prediction that is never made', { crow: { predicts: false } }, ['roles/crow predicts']],
    [
      'a win that depends on a disabled role',
      without('lion'),
      ['roles/hyena winArgument', 'roles/rat winArgument'],
    ],
    ['a win that depends on itself', { rat: { winArgument: 'rat' } }, ['roles/rat winArgument']],
    [
      'wins that depend on each other',
      { lion: { winCondition: 'role-wins', winArgument: 'rat' } },
      ['roles/lion winArgument', 'roles/rat winArgument'],
    ],
    ['more deaths than seats', { snake: { winArgument: 14 } }, ['roles/snake winArgument']],
    ['an argument that nothing uses', { deer: { winArgument: 'lion' } }, ['roles/deer winArgument']],
    ['a misspelt setting', { settings: { round: 3 } }, ['settings/food-chain round']],
    ['a phase of no length', { settings: { moveSeconds: 0 } }, ['settings/food-chain moveSeconds']],
    ['a phase over ten minutes', { settings: { roundSeconds: 601 } }, ['settings/food-chain roundSeconds']],
    [
      'peeking that never opens',
      { settings: { meetingSeconds: 10 } },
      ['settings/food-chain peekOpensSeconds'],
    ],
    ['an unreadable hold', { settings: { hold: 'later' } }, ['settings/food-chain hold']],
    [
      'fewer nicknames than seats',
      { settings: { nicknames: [...'abcdefghijkl'] } },
      ['settings/food-chain nicknames'],
    ],
  ])('%s', (_, edits, places) => {
    expect(placesOf(edited(edits))).toEqual(places);
  });
});

test.each(['7', '큰 그림', '사자 / King', '왕 / LION', '콩', '/귓', 'a/b/c', 12])(
  '%j cannot be a nickname',
  (nickname) => {
    expect(placesOf(edited(withNickname(nickname)))).toEqual(['settings/food-chain nicknames']);
  },
);

test('a nickname may be one word for both languages, or a map', () => {
  const last = (nickname) => edited(withNickname(nickname)).value.settings.nicknames.at(-1);
  expect(last('도토리')).toEqual({ ko: '도토리', en: '도토리' });
  expect(last({ ko: '도토리', en: 'Acorn' })).toEqual({ ko: '도토리', en: 'Acorn' });
});

test('the controls are no part of the ruleset, and one that cannot be read stays as it was', () => {
  expect(edited({ settings: { hold: true, paused: '예', botWaitSeconds: 3 } }).value).toEqual(RULEBOOK);
  const before = readControls({ paused: true });
  expect(readControls({ paused: 'flase', botWaitSeconds: '2.5' }, before)).toMatchObject({
    hold: false,
    paused: true,
    botWaitSeconds: 2.5,
  });
});

test('a ruleset written back as documents reads as itself', () => {
  expect(checkDesign(designOf(RULEBOOK)).value).toEqual(RULEBOOK);
});

test('the hash follows the content, and not the order of fields', () => {
  const reversed = Object.fromEntries(Object.entries(RULEBOOK.settings).reverse());
  expect(hashRuleset({ ...RULEBOOK, settings: reversed })).toBe(hashRuleset(RULEBOOK));
  expect(hashRuleset(edited({ lion: { peeks: 2 } }).value)).not.toBe(hashRuleset(RULEBOOK));
});

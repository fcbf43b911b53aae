// What bots say to talk of the game that no signal covers.
import { expect, test } from 'vitest';
import { shippedRuleset } from '../../../src/food-chain/design/index.ts';
import { Practice, seeds } from './practice.ts';

/** The words of the bots' answers to a line, in the next 7 s. */
function answersTo(game, line) {
  const said = game.asks(line);
  return game.read
    .filter(({ seat, at }) => said.some((answer) => answer.seat === seat && answer.at === at))
    .map(({ text }) => text);
}

test.each([
  ['rulebook', '토끼는 어디 살아', /숲/],
  ['rulebook', '악어랑 독수리 누가 더 세?', /악어/],
  ['rulebook', '하이에나 승리 조건 뭐임', /사자/],
  ['rulebook', '연합이 누구누구야', /(?=.*토끼)(?=.*수달)(?=.*사슴)(?=.*청둥오리)/],
  ['rulebook', '뱀은 어떻게 이겨?', /9명/],
  ['wild-13', '거북이 능력이 뭐야', /껍질|숨/],
  ['wild-13', '너구리는 어떻게 이겨', /둘/],
  ['seats-5', '늑대 있음?', /없/],
])('in %s, %j is answered from the ruleset', (cast, line, truth) => {
  const ruleset = shippedRuleset(cast);
  for (const seed of seeds(4))
    expect(answersTo(new Practice(seed, ruleset.roles[0].id, { ruleset }).at(5), line)).toEqual([
      expect.stringMatching(truth),
    ]);
});

test('a closed place is called closed, and nobody agrees to go there', () => {
  const rulebook = shippedRuleset('rulebook');
  const ruleset = {
    ...rulebook,
    settings: { ...rulebook.settings, closed: ['river'] },
    roles: rulebook.roles.map((role) => ({ ...role, home: role.home === 'river' ? 'field' : role.home })),
  };
  for (const seed of seeds(4)) {
    const answers = answersTo(new Practice(seed, 'deer', { ruleset }).at(5), '강에서 보자');
    expect(answers).toEqual([expect.stringMatching(/막혀|닫혀|없/)]);
  }
});

test('asked where the alliance meets, the table names the place that was agreed', () => {
  for (const seed of seeds(6)) {
    const game = new Practice(seed, 'deer').at(3).says('나 사슴 연합 강으로 모이자').at(20);
    expect(answersTo(game, '그래서 어디로 가는 거죠?').join()).toMatch(/강/);
  }
});

test('a summary repeats only what was claimed aloud', () => {
  for (const seed of seeds(6)) {
    const game = new Practice(seed, 'crow', { language: 'en' }).at(50);
    const recap = answersTo(game, 'recap please').join();
    const claimed = game.table.game.statements
      .filter(({ whisperedTo }) => whisperedTo === null)
      .flatMap(({ signals }) => signals.filter(({ kind }) => kind === 'i-am'));
    const named = game.view.roles.filter(({ id }) => recap.toLowerCase().includes(id)).map(({ id }) => id);
    expect(claimed.map(({ role }) => role)).toEqual(expect.arrayContaining(named));
    expect(recap).not.toBe('');
  }
});

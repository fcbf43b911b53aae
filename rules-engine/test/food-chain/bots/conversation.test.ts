import { expect, test } from 'vitest';
import { meantBy } from '../../../src/food-chain/model/statement.ts';
import { Practice, ROUND_1, seeds } from './practice.ts';
import { share } from './turn.ts';

const DEALS = seeds(12);
const kinds = (statements) => statements.flatMap(({ signals }) => signals.map(({ kind }) => kind));
const lastOwn = (game) => game.table.game.statements.findLast(({ seat }) => seat === 1);

test.each([
  ['number', () => '5번 너 뭐야?'],
  ['nickname', (game) => `${game.player(5).nickname.ko}님 어디 가세요?`],
  ['whisper', () => '/귓 5 누구 봤어?'],
  ['number, with no meaning', () => '5번님 오늘 날씨 좋네요'],
])('a bot addressed by %s answers within 7 s', (_, line) => {
  const answered = DEALS.map((seed) => {
    const game = new Practice(seed, 'deer').at(31);
    return game.asks(line(game)).some(({ seat }) => seat === 5);
  });
  expect(share(answered)).toBeGreaterThanOrEqual(0.9);
});

test('a bot answers to the animal that it has claimed, and as the last speaker', () => {
  for (const seed of DEALS) {
    const game = new Practice(seed, 'deer').at(50);
    const { seat, signals } = game.read.findLast(
      (line) => line.kind === 'chat' && line.signals[0]?.kind === 'i-am',
    );
    const name = game.view.roles.find(({ id }) => id === signals[0].role).name.ko;
    expect(game.asks(`${name}님 어디 가세요?`).map((said) => said.seat)).toContain(seat);

    const early = new Practice(seed, 'deer').at(9.9);
    const greeter = early.read.findLast(({ at }) => at < 9000).seat;
    expect(early.asks('너 뭐야?').map((said) => said.seat)).toEqual([greeter]);
  }
});

test.each(['다들 누구 봤어?', '사자 누구야?', "where's everyone going?", '누가 제일 수상해?'])(
  '%j draws one to three answers',
  (line) => {
    for (const seed of DEALS) {
      const { length } = new Practice(seed, 'crow').at(33).asks(line);
      expect(length).toBeGreaterThanOrEqual(1);
      expect(length).toBeLessThanOrEqual(3);
    }
  },
);

test('a proposal gets a yes or a no', () => {
  for (const seed of DEALS) {
    const said = kinds(new Practice(seed, 'crow').at(12).asks('7번 나랑 편 먹을래?'));
    expect(said.filter((kind) => kind === 'agree' || kind === 'disagree')).toHaveLength(1);
  }
});

test('the real deer challenges a second one', () => {
  for (const seed of DEALS) {
    const game = new Practice(seed, 'lion').at(8);
    expect(game.asks('나 사슴이야').find(({ seat }) => seat === game.seat('deer'))?.signals).toEqual([
      { kind: 'i-am', role: 'deer' },
      { kind: 'distrust', seat: 1 },
    ]);
  }
});

test('an accused bot defends itself', () => {
  for (const seed of DEALS) {
    const game = new Practice(seed, 'crow').at(12);
    const rabbit = game.seat('rabbit');
    const answer = game.asks(`${rabbit}번 사자임`).find(({ seat }) => seat === rabbit);
    expect(answer.signals[0]).toEqual({ kind: 'i-am-not', role: 'lion' });
  }
});

test('a short answer takes its meaning from the question before it', () => {
  const asked = (kind) =>
    seeds(60)
      .values()
      .flatMap((seed) => {
        const game = new Practice(seed, 'snake');
        for (let second = ROUND_1; second < 125; second += 1) {
          const last = game.at(second).read.at(-1);
          if (last.signals.some((signal) => signal.kind === kind && signal.seat === 1))
            return [game.at(second + 1)];
        }
        return [];
      })
      .next().value;
  expect(meantBy(lastOwn(asked('ask-role').says('토끼')))).toEqual([{ kind: 'i-am', role: 'rabbit' }]);
  expect(meantBy(lastOwn(asked('ask-where').says('강')))).toEqual([{ kind: 'going', area: 'river' }]);
  expect(meantBy(lastOwn(new Practice('a', 'snake').at(1).says('토끼')))).toEqual([]);
});

test('a whisper is meant for its reader, whoever spoke last', () => {
  for (const seed of DEALS) {
    const said = lastOwn(new Practice(seed, 'crow').at(9).says('/귓 5 너 독수리인 거 봤어'));
    expect(said.addressed).toEqual([5]);
    expect(meantBy(said)).toMatchObject([{ seat: 5, role: 'eagle' }]);
  }
});

test('a predator that is named in the meeting does not own up', () => {
  for (const seed of DEALS) {
    const game = new Practice(seed, 'crow').at(8);
    const lion = game.seat('lion');
    const answers = game.asks(`${lion}번 사자임`).filter(({ seat }) => seat === lion);
    expect(answers).toHaveLength(1);
    expect(answers[0].signals).not.toContainEqual({ kind: 'i-am', role: 'lion' });
  }
});

test('among several people, no one probe sorts the table', () => {
  const people = [{ seat: 1 }, { seat: 2 }];
  const delays = seeds(6).flatMap((seed) =>
    [3, 5, 7, 9, 11, 13].map((target) => {
      const game = new Practice(seed, undefined, { people }).at(12).says(`/귓 ${target} 너 뭐야?`).at(45);
      return (
        (game.read.find(({ seat, kind }) => seat === target && kind === 'whisper')?.at ?? Infinity) - 12_000
      );
    }),
  );
  expect(share(delays.map((delay) => delay <= 7000))).toBeGreaterThan(0.2);
  expect(share(delays.map((delay) => delay > 7000 && delay < Infinity))).toBeGreaterThan(0.15);
  expect(share(delays.map((delay) => delay === Infinity))).toBeGreaterThan(0.1);
});

test('the typed words of a line are not kept in the game', () => {
  const { table } = new Practice('a', 'deer').at(5).says('나 사슴 zebracake').says('/귓 3 zebracake').at(20);
  expect(JSON.stringify(table)).not.toContain('zebracake');
});

test('an offer in the middle of a talk with one bot is meant for that bot', () => {
  for (const seed of DEALS) {
    const game = new Practice(seed, 'lion').at(5);
    game.asks('2번 너 뭐야');
    expect(game.asks('나랑 같이 갈래?').map(({ seat }) => seat)).toContain(2);
  }
});

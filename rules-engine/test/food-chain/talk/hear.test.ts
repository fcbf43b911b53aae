import { hasBatchim } from 'es-hangul';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { hear } from '../../../src/food-chain/index.ts';
import { signalsSchema } from '../../../src/food-chain/model/signal.ts';
import { RULEBOOK } from '../kit.ts';
import { read, TABLE, tableWith } from './kit.ts';

describe('an animal', () => {
  test('is known in both languages, though one name begins another', () => {
    for (const { id, name } of RULEBOOK.roles)
      for (const line of [`나 ${name.ko}`, `저는 ${name.ko}입니다`, `I'm the ${name.en}`, `나 ${name.en}임`])
        expect(read(line), line).toBe(`i-am ${id}`);
  });

  test('keeps its name before every ending, though 사자 also means "let\'s buy"', () => {
    const endings = ['니까', '고', '잖아', '거든', '다', '라서', '네', '구나', '지만', '라니까'];
    for (const { id, name } of RULEBOOK.roles)
      for (const ending of endings) {
        const line = `4번 ${name.ko}${hasBatchim(name.ko) ? '이' : ''}${ending} 들 가지 마`;
        expect.soft(read(line), line).toBe(`they-are 4 ${id}, avoid field`);
      }
  });

  const designed = tableWith([
    ['sloth', '나무늘보', 'Sloth'],
    ['tiger', '호랑이', 'Tiger'],
    ['bear', '북극곰', 'Polar Bear'],
    ['hippo', '하마', 'Hippopotamus'],
  ]);
  test.each([
    ['나 나무늘본데', 'i-am sloth'],
    ['늘보 누구?', 'ask-who sloth'],
    ['3번 호랑인듯', 'suspect 3 tiger'],
    ['나 호랑임', 'i-am tiger'],
    ['2번 봤는데 북극곰이더라', 'saw 2 bear'],
    ['나 북국곰이야', 'i-am bear'],
    ['나 하만데', 'i-am hippo'],
    ['4 is the polar bear', 'they-are 4 bear'],
    ['any bears here?', 'ask-who bear'],
    ['im hippo', 'i-am hippo'],
    ['im the tigre', 'i-am tiger'],
  ])('of a designer is heard in %j', (line, signals) => {
    expect(read(line, designed)).toBe(signals);
  });

  test('is not heard at a table that lacks it', () => {
    expect(read('나 호랑이야')).toBe('');
    expect(read('나 사자야', designed)).toBe('');
  });

  test('loses a short form that another shares', () => {
    const birds = tableWith([
      ['eagle', '검독수리', 'Eagle'],
      ['vulture', '대머리수리', 'Vulture'],
    ]);
    expect(read('나 수리임', birds)).toBe('');
    expect(read('나 대머리임', birds)).toBe('i-am vulture');
  });
});

describe('a player', () => {
  test('is named by any nickname of the pool, in either language', () => {
    for (const nickname of RULEBOOK.settings.nicknames) {
      const table = { roles: RULEBOOK.roles, players: [{ seat: 1, nickname }] };
      for (const line of [
        `${nickname.ko} 사자임`,
        `${nickname.ko}님이 사자예요`,
        `${nickname.en} is the lion`,
        `${nickname.en} 사자임`,
      ])
        expect(read(line, table), line).toBe('they-are 1 lion');
    }
  });

  test.each(['3번', '3', '삼번', '3님', '3번님이', '#3', '３번', '3은', '콩이', '콩님은'])(
    'is named by %j',
    (name) => {
      expect(read(`${name} 사자임`)).toBe('they-are 3 lion');
    },
  );

  test.each(['14번 사자임', '0번 먹자', '3라 믿어', '1.2 is the lion', '3 people are lying', '99 is sus'])(
    'is not named in %j',
    (line) => expect(hear(line, TABLE).filter((signal) => 'seat' in signal)).toEqual([]),
  );
});

test.each([
  ['decomposed', '나 사슴이야'.normalize('NFD')],
  ['with invisible characters', '나\u200b 사\u2060슴\u202e이야'],
  ['with full-width letters', 'Ｉ’Ｍ\u3000ＤＥＥＲ'],
  ['with emoji', '나🦌사슴이야😀'],
  ['with a laugh run into it', '나 사슴이얔ㅋㅋㅋㅋ'],
])('a line %s reads the same', (_, line) => {
  expect(read(line)).toBe('i-am deer');
});

test('a quotation is not the speaker’s own claim', () => {
  expect(read('"나 사자야" ㅋㅋ')).toBe('');
  expect(read('"im the lion" lol')).toBe('');
});

test('any text gives signals that the server accepts, about this table', async () => {
  const piece = fc.oneof(
    fc.string({ unit: 'binary', maxLength: 4 }),
    fc.constantFrom(
      ...'나 3번 5 사자 뱀 임 아님 숲 가자 봤는데 먹어 ? , i am not lion is eat go river constructor __proto__'.split(
        ' ',
      ),
    ),
  );
  const line = fc.tuple(fc.array(piece, { maxLength: 40 }), fc.constantFrom('', ' '));
  await fc.assert(
    fc.property(line, ([pieces, space]) => {
      const signals = signalsSchema.parse(hear(pieces.join(space), TABLE));
      for (const { seat = 1, role = 'lion' } of signals) {
        expect(TABLE.players.map((player) => player.seat)).toContain(seat);
        expect(TABLE.roles.map(({ id }) => id)).toContain(role);
      }
    }),
    { seed: 1, numRuns: 300 },
  );
});

test('a line too long to send means nothing, since its end could take back its start', () => {
  expect(read(`${'ㅋ'.repeat(195)} 나 사자 아님`)).toBe('');
});

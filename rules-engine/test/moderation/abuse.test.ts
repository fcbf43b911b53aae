import { describe, expect, test } from 'vitest';
import phrases from '../../content/food-chain/phrases.js';
import rolesCsv from '../../content/food-chain/roles.js';
import { defaultRuleset } from '../../src/food-chain/design/index.ts';
import { abuseCheck, isAbusiveName } from '../../src/moderation/index.ts';

const rulebook = defaultRuleset(rolesCsv);
const isAbusive = abuseCheck(rulebook);
const each = (lines) => lines.split(' | ');

describe('a line', () => {
  test('is abusive however its swearing is spaced, padded or composed', () => {
    const lines = each(
      '시발 사자 누구야 | 씨 발 | 씨1발놈아 | 병.신 | 개 새 끼 | 시\u200b발 | ㅅㅂ | ㅗㅗ | 🖕 | 니 애미 | 미친년 | tlqkf | ' +
        '개 같은 판 | 좇같네 | ㅅ1ㅂ | 시1발 | ^^ㅣ발 | 멍청한 놈 | 느그 엄마 | 악어새끼야 | 사자새끼 | 쥐랄하네 | fuck you | sh1t | f u c k | kys | 3번 bitch',
    );
    expect([...lines, '병신'.normalize('NFD')].filter((line) => !isAbusive(line))).toEqual([]);
  });

  test('of ordinary game talk is not, with or without its spaces', () => {
    const lines = each(
      '악어새 끼워줘 | 악어새 까마귀 둘 다 숲 | 너 사자지 | 사자 위험해 | 3번 엿보지 마 | 나도 한번 보지 뭐 | 다시 바꿔 | 역시! | ' +
        '나 강 간다 | 사자가 쫒아와 | 세끼 굶었다 | 나 ㅅㅅ임 | 오리발 내미네 | 사자 개쎄다 | 3시 방향 | 누가 더 무서운지 | ' +
        '악어새 낄래 | 날개 같은 거 | 사자 좇아가 | 뱀 탐색기 | 두고 보지 | 자지 말고 움직여 | ' +
        '폰 꺼져 있었어 | ㅁㅊ 뱀이었어 | 5번 죽여 | 7번 따라가서 먹자 | 가자고ㅗㅗ | 숲 가 카멜 | 1등 신난다 | 악어 아가리 크다 | 오리 주둥이 | 뱀한테 자살하세요',
    );
    expect([...lines, ...lines.map((line) => line.replaceAll(' ', ''))].filter(isAbusive)).toEqual([]);
    expect(
      each(
        '엿보기 두 개 같은데 | kill 5 | 455 | tit for tat | pass | I assume 4 is the assassin | analyse it |  | ...',
      ).filter(isAbusive),
    ).toEqual([]);
  });

  test('may name any animal of its ruleset', () => {
    const names = [
      { ko: '새끼 사자', en: 'Blue tit' },
      { ko: '시바', en: 'Wild ass' },
    ];
    const withThem = abuseCheck({ ...rulebook, roles: names.map((name) => ({ name })) });
    const lines = each('나 새끼 사자야 | 시바 누구야 | I am the blue tit | wild ass here');
    expect(lines.filter(isAbusive)).toEqual(lines);
    expect(lines.filter(withThem)).toEqual([]);
    expect(withThem('시바 병신')).toBe(true);
  });

  test('that a bot can say is never abusive', () => {
    const filled = ['사자', '악어새', '쥐'].flatMap((name) =>
      phrases
        .replaceAll('{count}', '2')
        .replace(/\{\w+(?::[^/}]*\/([^}]*))?\}/g, `${name}$1`)
        .split(/[|,\n]/),
    );
    expect([...new Set(filled)].filter(isAbusive)).toEqual([]);
  });
});

test('a name is held to more than a line', () => {
  const abusive = each('시발 | 병신123 | 왕자지 | 창.녀 | BigAss | s h i t | fuck_you | 느금마');
  const ordinary = each(
    '민수 | 박정희 | 사자지기 | 악어새 끼워줘 | 초보지만 환영 | Cassie | Hancock | 🦁 | 김 시 원',
  );
  expect([...ordinary, ...abusive].filter(isAbusiveName)).toEqual(abusive);
});

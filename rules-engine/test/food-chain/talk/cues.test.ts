import { expect, test } from 'vitest';
import { cuesOf } from '../../../src/food-chain/index.ts';
import { cuesSchema } from '../../../src/food-chain/model/cues.ts';
import { TABLE } from './kit.ts';

const cues = (line) => cuesSchema.strict().parse(cuesOf(line, TABLE));

test.each([
  ['나 사슴', 'ko'],
  ['ㅋㅋㅋ', 'ko'],
  ['ok 숲 ㄱㄱ', 'ko'],
  ['Bean 사자임', 'ko'],
  ['콩 is the lion', 'en'],
  ['lol', 'en'],
  ['3?', undefined],
  ['🦌', undefined],
])('%j is in %s', (line, language) => {
  expect(cues(line).language).toBe(language);
});

test.each([
  ['3번님', [3]],
  ['4번 다음 라운드 나랑 강 가자', [4]],
  ['콩아 뭐해', [3]],
  ['3번 뭐해?', [3]],
  ['3번 너 사자지', [3]],
  ['3번 정체가 뭐야', [3]],
  ['3번 고마워', [3]],
  ['고마워 3번', [3]],
  ['3번아 대답해', [3]],
  ['3번님 5번님 숲으로 와요', [3, 5]],
  ['3번님 5번 사자예요', [3]],
  ['hey 3', [3]],
  ['Bean, say something', [3]],
  ['what are you, 3?', [3]],
  ['thanks 3', [3]],
  ['3 are you there', [3]],
  ['ok 3 i deserved that', [3]],
  ['3 is 5 safe to eat', [3]],
  ['ez win. 3 did u bet on me?', [3]],
  ['3번님은 왜 오셨어요?', [3]],
  ['3번님은 누가 죽였어요?', undefined],
  ['3번 사자임', undefined],
  ['3번이 죽었네', undefined],
  ['3번 먹자', undefined],
  ['3 is the lion', undefined],
  ['3 died', undefined],
  ['who killed 3', undefined],
])('%j is said to %j', (line, seats) => {
  expect(cues(line).addressed).toEqual(seats);
});

test.each([
  ['사자님 살려주세요', 'lion'],
  ['토끼야 숲으로 와', 'rabbit'],
  ['수달아 어디 가', 'otter'],
  ['lion, spare me', 'lion'],
  ['croc please dont', 'crocodile'],
  ['사자 무섭다', undefined],
  ['the lion is scary', undefined],
])('%j calls the %s', (line, role) => {
  expect(cues(line).called).toBe(role);
});

test.each([
  ['너 사자지?', 'lion'],
  ['3번 혹시 수달?', 'otter'],
  ['나 쥐인데 너 사자야?', 'lion'],
  ['님 뱀 아니에요?', 'snake'],
  ['너 까마귀인 거 알아', 'crow'],
  ['i know you’re the crow', 'crow'],
  ['3 are you the lion?', 'lion'],
  ['u croc?', 'crocodile'],
  ['너 사자 아니잖아', undefined],
  ['니가 사자면 난 호랑이다', undefined],
  ['3번 사자임', undefined],
  ['너 사자 봤어?', undefined],
  ['you’re not the lion', undefined],
  ['if you’re the lion, whisper me', undefined],
  ['you’re lion food', undefined],
])('%j takes the listener for the %s', (line, role) => {
  expect(cues(line).youAre).toBe(role);
});

test.each([
  ['너 뭐야', 'you'],
  ['님 왜 그래요', 'you'],
  ['다들 조용하네', 'everyone'],
  ['숲 갈 사람', 'everyone'],
  ['are you ok', 'you'],
  ['you guys are quiet', 'everyone'],
  ['배고프다', undefined],
])('%j is for %s', (line, audience) => {
  expect(cues(line).audience).toBe(audience);
});

test('a question needs no question mark', () => {
  for (const line of [
    '사자 누구',
    '이거 맞냐',
    '밥 먹었니',
    '어디 감',
    '이거 재밌나요',
    'why me',
    'is it over',
    '진짜?',
  ])
    expect(cues(line).asks, line).toBe(true);
  for (const line of ['나 사슴', '숲 가자', 'i am the deer', 'am otter'])
    expect(cues(line).asks, line).toBeUndefined();
});

test.each([
  ['사슴', { bare: 'name', role: 'deer' }],
  ['사슴이요 ㅋㅋ', { bare: 'name', role: 'deer' }],
  ['강', { bare: 'name', area: 'river' }],
  ['음 3번?', { bare: 'name', seat: 3 }],
  ['the forest', { bare: 'name', area: 'forest' }],
  ['probably 7', { bare: 'name', seat: 7 }],
  ['저요!', { bare: 'me' }],
  ['손', { bare: 'me' }],
  ['나나나', { bare: 'me' }],
  ['me', { bare: 'me' }],
  ['i am', { bare: 'me' }],
  ['thats me', { bare: 'me' }],
])('%j is a short answer', (line, expected) => {
  expect(cues(line)).toMatchObject(expected);
});

test('a sentence is no short answer, but gives the first names in it', () => {
  expect(cues('3번이 강에서 사자 봤대')).toMatchObject({ seat: 3, role: 'lion', area: 'river' });
  expect(cues('3번이 강에서 사자 봤대').bare).toBeUndefined();
  expect(cues('악어랑 독수리 중에 3번이랑 5번은 뭘까')).toMatchObject({ otherRole: 'eagle', otherSeat: 5 });
});

test('a topic is found with a nickname, a short name or a designer’s animal in the line', () => {
  const fox = { id: 'fox', name: { ko: '여우', en: 'Fox' } };
  const topicOf = (line) => cuesOf(line, { ...TABLE, roles: [...TABLE.roles, fox] }).topic;
  expect(['콩 왜 말이 없어', '청둥 어디 살아', '여우 어디 살아', '여우 누구야'].map(topicOf)).toEqual([
    'quiet',
    'ask-home',
    'ask-home',
    'ask-who',
  ]);
  expect(cues('여우 누구야').topic).toBe('absent-animal');
});

test('"does" is no deer', () => {
  expect(cues('how does the hyena win').role).toBe('hyena');
});

test.each(['which of you two is the real hyena', 'two hyenas lmao', 'wait two deer?'])(
  '%j names no seat',
  (line) => {
    expect(cues(line).seat).toBeUndefined();
  },
);

test.each([
  ['1라 강 ㄱㄱ 2라는 숲 ㄱㄱ', [1, 2]],
  ['강에서 보자 3라운드는 숲에서 보자', [0, 3]],
  ['1라 들로 모이자 2라는 집 가고', [1]],
  ['막라에 강으로 와', [99]],
  ['meet at the forest in round 3', [3]],
  ['i will go river second round', [2]],
  ['3번 숲에서 보자', undefined],
  ['2라에 누가 죽었어?', undefined],
])('the places of %j are for rounds %j', (line, rounds) => {
  expect(cues(line).rounds).toEqual(rounds);
});

test.each([
  ['이 판 동물 많네 ㅋㅋ 까마귀는 머임?', { topic: 'ask-ability', role: 'crow' }],
  ['3 u made it! is 4 still alive?', { topic: 'ask-is-alive', seat: 4, addressed: [3] }],
  ['3번 악어새 맞지? 악어 죽었어?', { topic: 'ask-alive', role: 'crocodile' }],
  ['응 안고파 ㅋㅋ 근데 너 뭐야?', { topic: 'ask-role' }],
])('of the sentences in %j, the question gives the cues', (line, expected) => {
  expect(cues(line)).toMatchObject(expected);
});

test('small talk is the same for a nickname as for its number', () => {
  expect(cues('콩 뭐 같아?').topic).toBe(cues('3번 뭐 같아?').topic);
  expect(cues('is Bean lying?').topic).toBe(cues('is 3 lying?').topic);
});

test.each([
  'hey im your rat',
  "where's your croc",
  'they killed our duck',
  'wasnt that your deer?',
  '아니 너 말고 독수리',
])('%j does not say what the listener is', (line) => {
  expect(cues(line).youAre).toBeUndefined();
});

test.each([
  ['3번 너는 안 먹을게', 'truce'],
  ['3 i won’t eat you', 'truce'],
  ['알려주면 안 먹을게', undefined],
  ['4 I won’t promise not to eat you', undefined],
  ['he said i wont eat you', undefined],
  ['다음에도 여기 있자', 'stay'],
  ['lets all stay here', 'stay'],
  ['여기 계속 있지 말자', undefined],
  ['let’s not stay here', undefined],
  ['we can’t stay here', undefined],
  ['나도', 'same'],
  ['me too lol', 'same'],
  ['나도 궁금', undefined],
  ['나도 무서워', undefined],
  ['1라 강?', 'place'],
  ['round 1 forest?', 'place'],
  ['강 말고?', undefined],
  ['field again next round, dont switch', undefined],
])('%j binds its speaker to %s', (line, pledge) => {
  expect(cues(line).pledge).toBe(pledge);
});

import { describe, expect, test } from 'vitest';
import { cuesOf } from '../../../src/food-chain/index.ts';
import { cuesSchema, TOPICS } from '../../../src/food-chain/model/cues.ts';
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
  expect(cues('3번이 강에서 사자 봤대')).toEqual({ language: 'ko', seat: 3, role: 'lion', area: 'river' });
});

describe('small talk', () => {
  const LINES = {
    laugh: 'ㅋㅋㅋㅋ | 아 웃겨 | lol | hahaha | 😂',
    surprise: '헐 | 와 대박 | 이게 뭐야 | whoa | omg | wait what',
    thanks: '고마워 | 감사합니다 ㅠㅠ | ㄱㅅ | thanks! | ty',
    sorry: '미안 ㅋㅋ | 죄송해요 | ㅈㅅ | my bad | sorry about that',
    praise: '잘하네 | 오 똑똑한데 | 3번 천재다 | nice one | well done',
    insult: '바보냐 | 개못하네 | 닥쳐 | you idiot | shut up',
    threat: '너 먹는다 | 건들면 죽는다 | 두고 보자 | 3번 딱 기다려 | you’re next | im gonna eat you',
    promise: '안 먹을게 | 살려줄게 | 약속할게 | I won’t eat you | i promise',
    bargain:
      '살려주면 알려줄게 | 거래하자 | 안 먹으면 사자 알려드림 | spare me and I’ll tell you | don’t eat me, deal?',
    'trust-me': '진짜야 믿어줘 | 나 믿어도 돼 | 구라 아님 | 맹세함 | trust me | i swear | im not lying',
    fear: '무섭다 | 떨린다 | 나 죽을 듯 | I’m so dead | this is scary',
    hunger: '배고파 | 나 굶어 죽겠다 | 먹을 게 없네 | I need to eat | so hungry',
    lament: '아 죽었네 | 망했다 | 억울해 | ㅠㅠ | rip me | so unfair',
    boast: '내가 이겼다 | 살았다! | 거봐 내 말 맞지 | ez | told you so | i won',
    blame: '너 때문에 졌잖아 | 왜 안 왔어 | 안 먹는다며 | 배신자 | you betrayed me | why did you eat me',
    cheer: '화이팅 | 다들 잘해봐요 | 즐겜 | good luck | glhf',
    'good-game': '수고하셨습니다 | ㅈㅈ | 재밌었다 | gg | well played',
    goodbye: '잘 가 | ㅂㅂ | 저 이만 갈게요 | bye all | gtg',
    newcomer: '처음이에요 | 뉴비임 | 저 이거 첨 해봐요 | first game | im new here',
    'anyone-there': '왜 다들 조용해 | 아무도 없나 | 대답 좀 | hello?? | anyone here | so quiet',
    'ask-why': '왜? | 근거는? | 그걸 어떻게 알아 | 왜 그렇게 생각해 | why | how do you know | any proof?',
    'ask-sure': '진짜? | 확실해? | 믿어도 돼? | really? | are you sure',
    'ask-suspect': '누가 수상해? | 누구 믿어야 됨 | 의심 가는 사람 있음? | who’s lying | who is sus',
    'ask-target': '누구 먹을까 | 누굴 쳐야 돼 | who should I eat',
    'ask-plan': '어떡하지 | 작전 있어? | 나 어디 가지 | what do we do | whats the plan',
    'ask-killer': '누가 죽였어 | 누구한테 먹힘? | 왜 죽었어요 | who killed 3 | how did you die',
    'ask-me': '나 뭐 같아? | 나 믿어? | 내 정체 맞춰봐 | do you trust me | guess what i am',
    'ask-winner': '누가 이길까 | 누구 예측했어 | who will win | who did you predict',
    'ask-bot': '너 봇이지 | 여기 사람 있어요? | 다 AI임? | any humans here | are you a bot',
    'ask-rules':
      '뱀 공격하면 어떻게 돼 | 이거 어떻게 하는 거야 | 토끼는 어떻게 이겨 | how do I win | can the snake attack',
    'ask-safe': '어디가 안전해? | 휴 여긴 안전한가 | 숲 위험해? | where is safe | is the forest safe?',
    'ask-predator':
      '여기 포식자 있어? | 포식자들 양심 있으면 자수해라 | 다들 초식이지? | is everyone here prey | anyone here a predator?',
    'ask-allies': '연합 누구 있어? | 피식자 연합 모여라 | 초식 손 | any allies | who is in the alliance',
    'ask-whom-to-peek': '누구 엿볼까 | 엿보기 누구한테 쓰지 | who should I check',
    'ask-hungry': '배고파? | 밥 먹었어? | 나 먹을 거야? | are you going to eat me | you hungry?',
    'ask-again': '뭐라고? | 무슨 말이야 | 네? | what? | wdym',
    'ask-back': '너는? | 난 토낀데 님은요? | 3번은? | and you? | u? | hbu',
    'ask-count': '몇 명 남았어? | 몇 명 죽었음 | how many are dead | who’s still alive',
    'ask-own-killer': '누가 나 죽였어? | 나 왜 죽음 | why did I die | who ate me',
    'me-too': '나도 | 저도요 ㅋㅋ | me too | same here',
    peace: '싸우지 말자 | 아무도 공격하지 마세요 | let’s all be friends | truce?',
    taunt: '먹어 봐 | 덤벼 | 나 토끼야 맛있어 먹어봐 | come get me | try me',
    warning: '악어 조심해 | 도망쳐 | watch out | careful everyone',
    hunch: '그냥 느낌 | 감이지 | 그냥 | just a feeling | no reason',
    bored: '심심하다 | 노잼 | so boring',
    hush: '조용히 해 | 시끄러워 | stop spamming | shh',
    wait: '잠깐만 | 잠시만요 | ㄱㄷ | hold on | wait',
    'real-life': '오늘 점심 뭐 먹지 | 몇 살이야 | 엄마가 부름 | where are you from | how old are you',
    'ask-whisper': '귓 주세요 | 귓속말 좀 | dm me | whisper me',
  };

  test.each(TOPICS)('about %s is known', (topic) => {
    for (const line of LINES[topic].split(' | ')) expect.soft(cues(line).topic, line).toBe(topic);
  });

  test.each([
    '나 사슴',
    '너 뭐야',
    '다들 뭐임',
    '아무도 안 믿어',
    '숲으로 모이자',
    '3번 봤는데 사자임',
    '처음엔 숲으로 가자',
    '3번 먹지 마',
    '사자 죽으면 하이에나 승',
    '저 사람이 사자야',
    '나 이제 강 갈게',
    '와서 얘기해',
    'wait for me 강에서',
    'meet at the river',
    'i am the goat',
    '3 is the lion',
  ])('is not found in %j', (line) => {
    expect(cues(line).topic).toBeUndefined();
  });
});

import { expect, test } from 'vitest';
import type { Scene } from '../kit.ts';
import { eachTime, mostly, said, share, signalsIn } from './turn.ts';

const inForest = (scene: Scene) => scene.nextRound({ forest: ['lion'] });
const eaten = (role: string, setUp: (scene: Scene) => Scene) =>
  share(eachTime((scene) => setUp(scene).targetOf('lion') === role));

const claiming = (role: string) => (scene: Scene) => inForest(scene).say('rabbit', { kind: 'i-am', role });

test('claiming to be the snake keeps the lion off', () => {
  expect(eaten('rabbit', inForest)).toBeGreaterThan(0);
  expect(eaten('rabbit', claiming('snake'))).toBe(0);
});

test('claiming to be the lion can trick the rat into giving its life', () => {
  const alone = (scene: Scene) => scene.nextRound({ field: ['rat'], river: ['lion', 'deer'] });
  mostly(
    eachTime((scene) => alone(scene).targetOf('rat')),
    null,
  );
  mostly(
    eachTime((scene) => alone(scene).say('hyena', { kind: 'i-am', role: 'lion' }).targetOf('rat')),
    'hyena',
  );
});

test('naming another player as the snake keeps the lion off them', () => {
  const vouched = (scene: Scene) =>
    inForest(scene).say('rat', { kind: 'they-are', seat: scene.seat('rabbit'), role: 'snake' });
  expect(eaten('rabbit', inForest)).toBeGreaterThan(0);
  expect(eaten('rabbit', vouched)).toBe(0);
});

test('a plea turns a lion that has a choice, but not one that has none', () => {
  const plea = { kind: 'spare-me' } as const;
  expect(eaten('rabbit', (scene) => inForest(scene).say('rabbit', plea))).toBe(0);
  expect(eaten('deer', (scene) => scene.nextRound({ river: ['hyena'] }).say('deer', plea))).toBe(1);
});

test('allies second an ally’s call, and come', () => {
  const call = { kind: 'meet', area: 'field' } as const;
  const arrivals = eachTime((scene) => {
    let meeting = scene.say('deer', { kind: 'i-am', role: 'deer' }).say('deer', call);
    for (const ally of ['otter', 'rabbit', 'mallard']) {
      meeting = meeting.play(ally, 2);
      expect(signalsIn(meeting.sent)).toEqual([{ kind: 'agree' }, { kind: 'going', area: 'field' }]);
    }
    return meeting.toMove().turn('otter', 0);
  });
  mostly(arrivals, [{ type: 'move', area: 'field' }]);
});

test('the rat goes where the lion asks it to', () => {
  const moves = eachTime((scene) =>
    scene.peek('rat', 'lion').whisper('lion', 'rat', { kind: 'meet', area: 'river' }).toMove().turn('rat', 0),
  );
  mostly(moves, [{ type: 'move', area: 'river' }]);
});

test('a whisper gets one answer, even if it is only typed words', () => {
  for (const scene of eachTime((game) => game.whisper('deer', 'lion'))) {
    const first = scene.answer('lion');
    const answers = [...first.sent, ...first.turn('lion', 2)].filter(({ type }) => type === 'whisper');
    expect(answers).toMatchObject([{ target: scene.seat('deer') }]);
  }
});

test('an ally can be fooled into confiding, unless it has peeked at the liar', () => {
  const lie = { kind: 'i-am', role: 'deer' } as const;
  const confides = (scene: Scene) => {
    const { sent } = scene.whisper('lion', 'otter', lie).answer('otter');
    return signalsIn(sent).some(({ kind, role }) => kind === 'i-am' && role === 'otter');
  };
  expect(share(eachTime((scene) => confides(scene.peek('otter', 'crow'))))).toBe(1);
  expect(share(eachTime((scene) => confides(scene.peek('otter', 'lion'))))).toBe(0);
});

test('a bot that peeked at a liar says so', () => {
  for (const scene of eachTime((game) =>
    game.peek('otter', 'snake').say('snake', { kind: 'i-am', role: 'rat' }),
  )) {
    const seat = scene.seat('snake');
    expect(signalsIn(scene.turn('otter', 2))).toEqual([
      { kind: 'distrust', seat },
      { kind: 'saw', seat, role: 'snake' },
    ]);
  }
});

test('a bot that takes over a seat keeps up its player’s story', () => {
  const claim = { kind: 'i-am', role: 'plover' } as const;
  const answers = eachTime((scene) =>
    said(scene.say('lion', claim).whisper('deer', 'lion', { kind: 'ask-role' }).answer('lion').sent),
  );
  expect(answers).toEqual(answers.map(() => claim));
});

import { expect, test } from 'vitest';
import type { Script } from './script.ts';
import { eachTime, mostly, said, share } from './turn.ts';

const inForest = (script: Script) => script.round({ lion: 'forest' });
const eaten = (role: string, setUp: (script: Script) => Script) =>
  share(eachTime((script) => setUp(script).targetOf('lion') === role));

const claiming = (role: string) => (script: Script) => inForest(script).say('rabbit', { kind: 'i-am', role });

test('claiming to be the snake keeps the lion off', () => {
  expect(eaten('rabbit', inForest)).toBeGreaterThan(0);
  expect(eaten('rabbit', claiming('snake'))).toBe(0);
});

test('claiming to be the lion can trick the rat into giving its life', () => {
  const alone = (script: Script) => script.round({ rat: 'field', lion: 'river', deer: 'river' });
  mostly(
    eachTime((script) => alone(script).targetOf('rat')),
    null,
  );
  mostly(
    eachTime((script) => alone(script).say('hyena', { kind: 'i-am', role: 'lion' }).targetOf('rat')),
    'hyena',
  );
});

test('naming another player as the snake keeps the lion off them', () => {
  const vouched = (script: Script) =>
    inForest(script).say('rat', { kind: 'they-are', seat: script.seat('rabbit'), role: 'snake' });
  expect(eaten('rabbit', inForest)).toBeGreaterThan(0);
  expect(eaten('rabbit', vouched)).toBe(0);
});

test('a plea turns a lion that has a choice, but not one that has none', () => {
  const plea = { kind: 'spare-me' } as const;
  expect(eaten('rabbit', (script) => inForest(script).say('rabbit', plea))).toBe(0);
  expect(eaten('deer', (script) => script.round({ hyena: 'river' }).say('deer', plea))).toBe(1);
});

test('allies second an ally’s call, and come', () => {
  const call = { kind: 'meet', area: 'field' } as const;
  const arrivals = eachTime((script) => {
    script.say('deer', { kind: 'i-am', role: 'deer' }).say('deer', call);
    for (const ally of ['otter', 'rabbit', 'mallard']) expect(said(script.play(ally, 2))).toEqual(call);
    return script.toMove().turn('otter', 0);
  });
  mostly(arrivals, [{ type: 'move', area: 'field' }]);
});

test('the rat goes where the lion asks it to', () => {
  const moves = eachTime((script) =>
    script
      .peek('rat', 'lion')
      .whisper('lion', 'rat', { kind: 'meet', area: 'river' })
      .toMove()
      .turn('rat', 0),
  );
  mostly(moves, [{ type: 'move', area: 'river' }]);
});

test('a whisper gets one answer, even if it is only typed words', () => {
  for (const script of eachTime((game) => game.whisper('deer', 'lion', null))) {
    const answers = [...script.play('lion', 2), ...script.play('lion', 2)].filter(
      ({ type }) => type === 'whisper',
    );
    expect(answers).toMatchObject([{ target: script.seat('deer'), signals: [{ kind: 'i-am' }] }]);
  }
});

test('an ally can be fooled into confiding, unless it has peeked at the liar', () => {
  const lie = { kind: 'i-am', role: 'deer' } as const;
  const confides = (script: Script) => {
    script.whisper('lion', 'otter', lie).play('otter', 2);
    const answers = script
      .whisper('lion', 'otter', null)
      .turn('otter', 2)
      .filter(({ type }) => type === 'whisper');
    return said(answers)?.kind === 'they-are';
  };
  expect(share(eachTime((script) => confides(script.peek('otter', 'crow'))))).toBe(1);
  expect(share(eachTime((script) => confides(script.peek('otter', 'lion'))))).toBe(0);
});

test('a bot that peeked at a liar says so', () => {
  for (const script of eachTime((game) =>
    game.peek('otter', 'snake').say('snake', { kind: 'i-am', role: 'rat' }),
  )) {
    expect(said(script.turn('otter', 2))).toEqual({
      kind: 'they-are',
      seat: script.seat('snake'),
      role: 'snake',
    });
  }
});

test('a bot that takes over a seat keeps up its player’s story', () => {
  const claim = { kind: 'i-am', role: 'plover' } as const;
  const answers = eachTime((script) =>
    said(script.say('lion', claim).whisper('deer', 'lion', null).turn('lion', 2)),
  );
  expect(answers).toEqual(answers.map(() => claim));
});

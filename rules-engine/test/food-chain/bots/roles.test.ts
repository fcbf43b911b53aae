import { expect, test } from 'vitest';
import { eachTime, mostly, said, share } from './turn.ts';

test('a hungry lion eats the prey that it peeked at, rather than a stranger who may be the snake', () => {
  const strikes = eachTime((script) => {
    script.peek('lion', 'rabbit').round({ lion: 'forest' });
    return script.targetOf('lion') === 'rabbit';
  });
  expect(share(strikes)).toBe(1);
});

test('a predator never attacks one that it knows for the snake', () => {
  const strikes = eachTime((script) =>
    script.peek('eagle', 'snake').round({ eagle: 'forest' }).targetOf('eagle'),
  );
  expect(strikes).not.toContain('snake');
  expect(strikes).toContain('rabbit');
});

test('prey that only has to survive never attacks', () => {
  expect(new Set(eachTime((script) => script.round().targetOf('deer')))).toEqual(new Set([null]));
});

test('the rat feeds itself to a lion that is about to starve, and not before the lion has had its chance', () => {
  for (const script of eachTime((game) => game.peek('rat', 'lion').round({ rat: 'field' }))) {
    expect(script.targetOf('rat', 1)).toBeNull();
    expect(script.targetOf('rat', 0)).toBe('lion');
  }
});

test('the rat keeps its life once the lion has eaten', () => {
  const strikes = eachTime((script) =>
    script.peek('rat', 'lion').round({ rat: 'field' }).attack('lion', 'deer').targetOf('rat'),
  );
  expect(new Set(strikes)).toEqual(new Set([null]));
});

test('the plover feeds the crocodile in the round in which it would starve', () => {
  const strikes = eachTime((script) => script.peek('plover', 'crocodile').round().round().targetOf('plover'));
  expect(new Set(strikes)).toEqual(new Set(['crocodile']));
});

test('the plover draws the lion to itself, away from the crocodile', () => {
  const rounds = eachTime((script) => {
    for (const ally of ['deer', 'otter', 'rabbit']) script.play(ally, 1);
    for (const looksLeft of [2, 1, 0]) script.play('plover', looksLeft);
    for (const role of ['plover', 'lion', 'crocodile']) script.toMove().play(role, 0);
    return script.round();
  });
  const meets = (role: string) =>
    share(rounds.map((script) => script.view('lion').company.includes(script.seat(role))));
  expect(meets('plover')).toBeGreaterThan(2 * meets('crocodile'));
});

test('the lion keeps the rat for later while there is another sure meal', () => {
  const strikes = eachTime((script) =>
    script
      .peek('lion', 'rat')
      .round({ rat: 'field', hyena: 'river' })
      .say('deer', { kind: 'i-am', role: 'deer' })
      .targetOf('lion'),
  );
  mostly(strikes, 'deer');
});

test('the hyena eats the rat from under the lion, and tells everyone who the lion is', () => {
  mostly(
    eachTime((script) => script.peek('hyena', 'rat').round({ hyena: 'forest' }).targetOf('hyena')),
    'rat',
  );
  for (const script of eachTime((game) => game.peek('hyena', 'lion'))) {
    expect(said(script.turn('hyena', 1))).toEqual({
      kind: 'they-are',
      seat: script.seat('lion'),
      role: 'lion',
    });
  }
});

test('the snake poses as prey', () => {
  const claims = eachTime((script) => said(script.turn('snake', 1))).filter(
    (signal) => signal?.kind === 'i-am',
  );
  const prey = ['rabbit', 'rat', 'deer', 'otter', 'mallard', 'plover', 'crow'];
  mostly(
    claims.map(({ role }) => prey.includes(role)),
    true,
  );
});

test('the snake warns off a lion that still has many to kill', () => {
  const claims = eachTime((script) =>
    said(script.peek('snake', 'lion').round({ lion: 'forest' }).turn('snake', 2)),
  );
  mostly(claims, { kind: 'i-am', role: 'snake' });
});

test('the chameleon claims the animal that it is disguised as', () => {
  const stories = eachTime((script) => {
    const claim = said(script.play('chameleon', 1));
    return claim?.kind === 'i-am' ? claim.role === script.view('chameleon').me.disguise : null;
  });
  expect(stories).not.toContain(false);
  mostly(stories, true);
});

test('the crow backs the eagle sooner than the lion, and tells its pick what it saw', () => {
  for (const script of eachTime((game) => game.peek('crow', 'lion').peek('crow', 'eagle'))) {
    const whispers = [...script.play('crow', 1), ...script.play('crow', 0)].filter(
      ({ type }) => type === 'whisper',
    );
    const target = script.seat('eagle');
    expect(script.view('crow').me.prediction).toBe(target);
    expect(whispers).toEqual([
      { type: 'whisper', target, signals: [{ kind: 'i-am', role: 'crow' }] },
      { type: 'whisper', target, signals: [{ kind: 'they-are', seat: script.seat('lion'), role: 'lion' }] },
    ]);
  }
});

test('the crow feeds its pick when that is a starving predator', () => {
  const strikes = eachTime((script) => {
    script.peek('crow', 'eagle').send('crow', { type: 'predict', target: script.seat('eagle') });
    return script.round().round().targetOf('crow');
  });
  expect(new Set(strikes)).toEqual(new Set(['eagle']));
});

test('an ally calls the alliance to an area that all four can reach', () => {
  const calls = eachTime((script) => said(script.turn('mallard', 1)));
  expect(new Set(calls.map((call) => call?.kind === 'meet' && call.area))).toEqual(
    new Set(['river', 'field', 'forest']),
  );
});

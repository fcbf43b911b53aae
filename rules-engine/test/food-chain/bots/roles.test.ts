import { expect, test } from 'vitest';
import { eachTime, mostly, said, share } from './turn.ts';

test('a hungry lion eats the prey that it peeked at, rather than a stranger who may be the snake', () => {
  const strikes = eachTime((scene) => {
    return (
      scene
        .peek('lion', 'rabbit')
        .nextRound({ forest: ['lion'] })
        .targetOf('lion') === 'rabbit'
    );
  });
  expect(share(strikes)).toBe(1);
});

test('a predator never attacks one that it knows for the snake', () => {
  const strikes = eachTime((scene) =>
    scene
      .peek('eagle', 'snake')
      .nextRound({ forest: ['eagle'] })
      .targetOf('eagle'),
  );
  expect(strikes).not.toContain('snake');
  expect(strikes).toContain('rabbit');
});

test('prey that only has to survive never attacks', () => {
  expect(new Set(eachTime((scene) => scene.nextRound().targetOf('deer')))).toEqual(new Set([null]));
});

test('the rat feeds itself to a lion that is about to starve, and not before the lion has had its chance', () => {
  for (const scene of eachTime((game) => game.peek('rat', 'lion').nextRound({ field: ['rat'] }))) {
    expect(scene.targetOf('rat', 1)).toBeNull();
    expect(scene.targetOf('rat', 0)).toBe('lion');
  }
});

test('the rat keeps its life once the lion has eaten', () => {
  const strikes = eachTime((scene) =>
    scene
      .peek('rat', 'lion')
      .nextRound({ field: ['rat'] })
      .attack('lion', 'deer')
      .targetOf('rat'),
  );
  expect(new Set(strikes)).toEqual(new Set([null]));
});

test('the plover feeds the crocodile in the round in which it would starve', () => {
  const strikes = eachTime((scene) =>
    scene.peek('plover', 'crocodile').nextRound().nextRound().targetOf('plover'),
  );
  expect(new Set(strikes)).toEqual(new Set(['crocodile']));
});

test('the plover draws the lion away from the crocodile, and is often not there itself', () => {
  const rounds = eachTime((scene) => {
    let game = scene;
    for (const ally of ['deer', 'otter', 'rabbit']) game = game.play(ally, 1);
    for (const looksLeft of [2, 1, 0]) game = game.play('plover', looksLeft);
    for (const role of ['plover', 'lion', 'crocodile']) game = game.toMove().play(role, 0);
    return game.nextRound();
  });
  const baitIn = (scene) =>
    scene.game.statements.findLast(({ seat }) => seat === scene.seat('plover')).signals[0].area;
  const comes = (role) => share(rounds.map((scene) => scene.view(role).me.area === baitIn(scene)));
  expect(comes('lion')).toBeGreaterThan(2 * comes('crocodile'));
  expect(comes('plover')).toBeLessThan(comes('lion'));
});

test('the rat waits at home, and then joins the lion where it is sent home', () => {
  mostly(
    eachTime((scene) => scene.toMove().turn('rat', 0)),
    [{ type: 'move', area: 'forest' }],
  );
  mostly(
    eachTime((scene) =>
      scene
        .nextRound({ river: ['lion'] })
        .toMove()
        .turn('rat', 0),
    ),
    [{ type: 'move', area: 'field' }],
  );
});

test('the lion keeps the rat for later while there is another sure meal', () => {
  const strikes = eachTime((scene) =>
    scene
      .peek('lion', 'rat')
      .nextRound({ field: ['rat'], river: ['hyena'] })
      .say('deer', { kind: 'i-am', role: 'deer' })
      .targetOf('lion'),
  );
  mostly(strikes, 'deer');
});

test('the hyena eats the rat from under the lion, and tells everyone who the lion is', () => {
  mostly(
    eachTime((scene) =>
      scene
        .peek('hyena', 'rat')
        .nextRound({ forest: ['hyena'] })
        .targetOf('hyena'),
    ),
    'rat',
  );
  for (const scene of eachTime((game) => game.peek('hyena', 'lion'))) {
    expect(said(scene.turn('hyena', 1))).toEqual({
      kind: 'saw',
      seat: scene.seat('lion'),
      role: 'lion',
    });
  }
});

test('the snake poses as prey', () => {
  const claims = eachTime((scene) => said(scene.turn('snake', 1))).filter(
    (signal) => signal?.kind === 'i-am',
  );
  const prey = ['rabbit', 'rat', 'deer', 'otter', 'mallard', 'plover', 'crow'];
  mostly(
    claims.map(({ role }) => prey.includes(role)),
    true,
  );
});

test('the snake warns off a lion that still has many to kill', () => {
  const claims = eachTime((scene) =>
    said(
      scene
        .peek('snake', 'lion')
        .nextRound({ forest: ['lion'] })
        .turn('snake', 2),
    ),
  );
  mostly(claims, { kind: 'i-am', role: 'snake' });
});

test('the chameleon claims the animal that it is disguised as', () => {
  const stories = eachTime((scene) => {
    const played = scene.play('chameleon', 1);
    const claim = said(played.sent);
    return claim?.kind === 'i-am' ? claim.role === played.view('chameleon').me.abilities.disguise : null;
  });
  expect(stories).not.toContain(false);
  mostly(stories, true);
});

test('the crow backs the eagle sooner than the lion, and tells its pick what it saw', () => {
  for (const scene of eachTime((game) => game.peek('crow', 'lion').peek('crow', 'eagle'))) {
    const first = scene.play('crow', 1);
    const second = first.play('crow', 0);
    const whispers = [...first.sent, ...second.sent].filter(({ type }) => type === 'whisper');
    const target = scene.seat('eagle');
    expect(second.view('crow').me.abilities.prediction).toBe(target);
    expect(whispers).toMatchObject([
      {
        target,
        signals: [
          { kind: 'i-am', role: 'crow' },
          { kind: 'saw', seat: scene.seat('lion'), role: 'lion' },
        ],
      },
    ]);
  }
});

test('the crow feeds its pick when that is a starving predator', () => {
  const strikes = eachTime((scene) => {
    return scene.peek('crow', 'eagle').predict('crow', 'eagle').nextRound().nextRound().targetOf('crow');
  });
  expect(new Set(strikes)).toEqual(new Set(['eagle']));
});

test('an ally calls the alliance to an area that all four can reach', () => {
  const calls = eachTime((scene) => said(scene.turn('mallard', 1)));
  expect(new Set(calls.map((call) => call?.kind === 'meet' && call.area))).toEqual(
    new Set(['river', 'field', 'forest']),
  );
});

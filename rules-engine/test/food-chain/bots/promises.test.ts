import { expect, test } from 'vitest';
import { takeTurn } from '../../../src/food-chain/bots/bot.ts';
import { heardBy } from '../../../src/food-chain/rules/chat.ts';
import { eachTime, mostly, share, signalsIn } from './turn.ts';

const promise = (scene, from, to) => scene.say(from, { kind: 'ally', seat: scene.seat(to) });

/** The situations in what a bot says of the last event of this type that it saw. */
function reaction(scene, animal, type) {
  const view = scene.view(animal);
  const occasion = {
    kind: 'react',
    event: view.events.findLast((event) => event.type === type),
    isOwed: true,
  };
  const bot = { stream: [1, 2, 3, 4], looks: [], cover: null, said: [] };
  const { remark } = takeTurn(
    bot,
    { view, heard: heardBy(scene.game, scene.seat(animal)) },
    occasion,
    'normal',
  );
  return remark.parts;
}

test('a predator keeps its promise while it has a choice, and breaks it only at the last moment to live', () => {
  const inForest = (scene) => scene.peek('lion', 'rabbit').nextRound({ forest: ['lion', 'deer'] });
  const withDeer = (scene) => inForest(scene).say('deer', { kind: 'i-am', role: 'deer' });
  mostly(
    eachTime((scene) => withDeer(scene).targetOf('lion')),
    'rabbit',
  );
  expect(eachTime((scene) => promise(withDeer(scene), 'lion', 'rabbit').targetOf('lion'))).not.toContain(
    'rabbit',
  );

  const alone = (scene) =>
    promise(scene.peek('lion', 'deer').nextRound({ river: ['hyena'] }), 'lion', 'deer');
  expect(new Set(eachTime((scene) => alone(scene).targetOf('lion', 1)))).toEqual(new Set([null]));
  expect(new Set(eachTime((scene) => alone(scene).targetOf('lion', 0)))).toEqual(new Set(['deer']));
});

test('a betrayed bot says so', () => {
  for (const scene of eachTime((game) => promise(game.nextRound(), 'lion', 'deer').attack('lion', 'deer'))) {
    expect(reaction(scene, 'deer', 'attack')).toEqual([{ situation: 'betrayed', seat: scene.seat('lion') }]);
  }
});

test('a bot complains of a player who did not come, and turns down their next offer', () => {
  const standUp = (scene) =>
    scene
      .say('crow', { kind: 'meet', area: 'river' })
      .say('otter', { kind: 'going', area: 'river' })
      .nextRound();
  for (const scene of eachTime(standUp)) {
    expect(reaction(scene, 'otter', 'arrived')).toEqual([{ situation: 'no-show', seat: scene.seat('crow') }]);
    const offered = promise(scene.nextRound({ river: ['crow'] }), 'crow', 'otter').answer('otter');
    expect(signalsIn(offered.sent)).toEqual([{ kind: 'disagree' }]);
  }
});

test('an ally tells the others when the plan changes', () => {
  const changed = (scene) =>
    ['deer', 'rabbit'].reduce(
      (meeting, role) => meeting.say(role, { kind: 'i-am', role }, { kind: 'meet', area: 'forest' }),
      scene.say('otter', { kind: 'going', area: 'river' }).peek('otter', 'deer'),
    );
  mostly(
    eachTime((scene) => signalsIn(changed(scene).turn('otter', 1))),
    [{ kind: 'meet', area: 'forest' }],
  );
});

test('a promise to be somewhere is broken when that pays', () => {
  const promised = (scene) => scene.say('otter', { kind: 'going', area: 'field' });
  const gathering = (scene) =>
    ['deer', 'rabbit', 'mallard'].reduce(
      (meeting, role) => meeting.say(role, { kind: 'i-am', role }, { kind: 'meet', area: 'forest' }),
      promised(scene).peek('otter', 'deer'),
    );
  mostly(
    eachTime((scene) => promised(scene).toMove().turn('otter', 0)[0].area),
    'field',
  );
  mostly(
    eachTime((scene) => gathering(scene).toMove().turn('otter', 0)[0].area),
    'forest',
  );
});

test('a killer is never passed off as the snake to those who saw the kill', () => {
  const claims = eachTime((scene) => {
    const round = scene
      .peek('plover', 'crocodile')
      .nextRound({ river: ['lion'] })
      .attack('crocodile', 'otter');
    return signalsIn(round.turn('plover', 2)).filter(({ role }) => role === 'snake');
  });
  expect(claims.flat()).toEqual([]);
  const beforeKill = (scene) =>
    scene
      .peek('plover', 'crocodile')
      .say('lion', { kind: 'i-am', role: 'lion' })
      .nextRound({ river: ['lion'] });
  const lies = eachTime((scene) =>
    signalsIn(beforeKill(scene).turn('plover', 2)).some(({ role }) => role === 'snake'),
  );
  expect(share(lies)).toBeGreaterThan(0.5);
});

test('a bot that is caught gives up its story', () => {
  const caught = (scene) =>
    scene
      .say('lion', { kind: 'i-am', role: 'rabbit' })
      .nextRound()
      .attack('lion', 'deer')
      .say('hyena', { kind: 'ask-role' });
  for (const scene of eachTime(caught))
    expect(signalsIn(scene.answer('lion').sent)[0]).toEqual({ kind: 'i-am', role: 'lion' });
});

test('urging turns a predator that has a choice', () => {
  const eats = (urge) =>
    share(
      eachTime((scene) => {
        const round = ['deer', 'otter'].reduce(
          (game, role) => game.say(role, { kind: 'i-am', role }),
          scene.nextRound({ field: ['otter', 'crow'], river: ['hyena'] }),
        );
        const urged = urge ? round.say('crow', { kind: 'attack-them', seat: round.seat(urge) }) : round;
        return urged.targetOf('lion') === 'otter';
      }),
    );
  expect(eats('otter')).toBeGreaterThan(eats('deer') + 0.5);
});

import { expect, test } from 'vitest';
import { replayOf } from '../../../src/food-chain/index.ts';
import { bestMoment, featsOf, judgeFeats } from '../../../src/food-chain/record/index.ts';
import { dealt, edited, inMeeting, inRound, ROLES, RULEBOOK, withTraits } from '../kit.ts';

const NEW_ANIMALS = ['turtle', 'owl', 'goat', 'vulture', 'raccoon'];
const withAnimal = (id) => edited({ [id]: { enabled: true } }).value;
const offered = (ruleset, id) =>
  featsOf(
    ruleset.roles.find((role) => role.id === id),
    { roles: ruleset.roles, rules: ruleset.settings },
  )
    .map(({ kind, count }) => (count > 1 ? `${kind} ${count}` : kind))
    .join(', ');
const finished = (scene) => replayOf(scene.until('blame').game);
const earned = (scene, animal) =>
  judgeFeats(finished(scene), scene.seat(animal)).flatMap((feat) => (feat.earned ? feat.kind : []));
const meeting = inMeeting();
const claim = (role) => ({ kind: 'i-am', role });

test('each of the eighteen has three feats of its own', () => {
  const animals = Object.keys(ROLES).filter((id) => id !== 'template');
  const feats = animals.map((id) => [id, offered(NEW_ANIMALS.includes(id) ? withAnimal(id) : RULEBOOK, id)]);
  expect(Object.fromEntries(feats)).toEqual({
    lion: 'fed 4, big-game, believed',
    crocodile: 'fed 3, big-game, believed',
    eagle: 'fed 3, big-game, believed',
    hyena: 'fed 2, outlasted, believed',
    snake: 'bitten 2, massacre 10, believed',
    chameleon: 'fooled, close-call 3, believed',
    rat: 'escort 2, believed, true-to-word 3',
    plover: 'escort 2, believed, true-to-word 3',
    crow: 'backed-a-predator, informant 2, from-the-grave',
    mallard: 'shielded, whole-herd, close-call 3',
    otter: 'shielded, whole-herd, close-call 3',
    deer: 'shielded, whole-herd, close-call 3',
    rabbit: 'shielded, whole-herd, close-call 3',
    turtle: 'shelled, close-call 3, believed',
    owl: 'night-watch, close-call 3, believed',
    goat: 'wanderer, close-call 3, believed',
    vulture: 'scavenged 3, close-call 3, believed',
    raccoon: 'photo-finish, from-the-grave, believed',
  });
});

test("a designer's animal gets feats from its fields and its cast", () => {
  const fox = (fields, settings) => edited({ fox: { enabled: true, ...fields }, settings }).value;
  expect(offered(fox({}), 'fox')).toBe('close-call 3, believed, true-to-word 3');
  expect(offered(fox({ venomous: true, disguises: true, shells: 1 }), 'fox')).toBe(
    'bitten 2, fooled, untouched',
  );
  expect(offered(fox({ rank: 4, starvesAfter: 1 }, { rounds: 6 }), 'fox')).toBe(
    'fed 6, close-call 5, believed',
  );
});

test('the lion is well fed at its fourth meal, and not at its third', () => {
  const three = inRound({ field: ['rat'] })
    .attack('lion', 'rat')
    .nextRound({ field: ['crow'] })
    .attack('lion', 'crow')
    .nextRound()
    .attack('lion', 'hyena');
  expect(earned(three, 'lion')).toEqual([]);
  expect(earned(three.nextRound().attack('lion', 'deer'), 'lion')).toEqual(['fed', 'big-game']);
});

test('the snake must be bitten twice', () => {
  const once = inRound({ forest: ['lion', 'hyena'] }).attack('lion', 'snake');
  expect(earned(once, 'snake')).toEqual([]);
  expect(earned(once.attack('hyena', 'snake'), 'snake')).toEqual(['bitten']);
});

test('the hyena outlasts the lion only if it does not starve', () => {
  const lionDead = inRound({ forest: ['lion'] })
    .attack('lion', 'snake')
    .nextRound();
  expect(earned(lionDead, 'hyena')).toEqual([]);
  expect(earned(lionDead.attack('hyena', 'deer'), 'hyena')).toEqual(['outlasted']);
});

test('a lie is believed if it is vouched for, taken as bait, or feared', () => {
  const trust = { kind: 'trust', seat: meeting.seat('rat') };
  expect(earned(meeting.say('rat', claim('deer')).say('otter', trust), 'rat')).toContain('believed');
  const bait = meeting
    .say('snake', claim('rabbit'))
    .nextRound({ forest: ['lion'] })
    .attack('lion', 'snake');
  expect(earned(bait, 'snake')).toContain('believed');
  expect(earned(meeting.say('rat', claim('snake')).nextRound({ field: ['rat'] }), 'rat')).toContain(
    'believed',
  );
});

test('a lie is not believed if nobody went by it, or by someone who had peeked, or if it was the truth', () => {
  const trust = { kind: 'trust', seat: meeting.seat('rat') };
  for (const scene of [
    meeting.say('rat', claim('deer')),
    meeting.say('otter', trust).say('rat', claim('deer')),
    meeting.peek('otter', 'rat').say('rat', claim('deer')).say('otter', trust),
    meeting.say('rat', claim('rat')).say('otter', trust),
    meeting
      .say('rat', claim('snake'))
      .nextRound({ field: ['rat'] })
      .attack('lion', 'rat'),
  ])
    expect(earned(scene, 'rat')).not.toContain('believed');
});

test('abilities earn their feats only when they work', () => {
  expect(earned(meeting, 'chameleon')).toEqual([]);
  expect(earned(meeting.peek('lion', 'chameleon'), 'chameleon')).toEqual(['fooled']);
  const herd = inRound({ field: ['otter', 'rabbit', 'mallard'] }).attack('lion', 'deer');
  expect(earned(herd, 'deer')).toEqual(expect.arrayContaining(['shielded', 'whole-herd']));
  expect(earned(inRound({}).attack('lion', 'deer'), 'otter')).toEqual([]);

  const table = (id) => dealt({}, withAnimal(id));
  const turtle = table('turtle')
    .toMove()
    .use('turtle', 'shell', true)
    .nextRound()
    .attack('crocodile', 'turtle');
  expect(earned(turtle, 'turtle')).toContain('shelled');
  const owl = table('owl')
    .nextRound()
    .nextRound({ forest: ['hyena'] });
  expect([owl.peek('owl', 'rat'), owl.peek('owl', 'hyena')].map((scene) => earned(scene, 'owl'))).toEqual([
    [],
    ['night-watch'],
  ]);
  const goat = table('goat').nextRound({ forest: ['goat'] });
  expect([goat, goat.nextRound({ forest: ['goat'] })].map((scene) => earned(scene, 'goat'))).toEqual([
    [],
    ['wanderer'],
  ]);
});

test('a table with no predator and no ability still gives three', () => {
  const tame = withTraits(
    Object.fromEntries(RULEBOOK.roles.map(({ id }) => [id, { starvesAfter: null, attacks: false }])),
  );
  expect(offered(tame, 'lion')).toBe('untouched, believed, true-to-word 3');
});

test("the best moment is the player's own, or else the rarest", () => {
  const scene = inRound({ forest: ['lion'] })
    .attack('lion', 'snake')
    .attack('crocodile', 'otter');
  const attackerFor = (animal) =>
    scene.animal(bestMoment(finished(scene), scene.seat(animal)).attack.attacker);
  expect(['crocodile', 'crow'].map(attackerFor)).toEqual(['crocodile', 'lion']);
});

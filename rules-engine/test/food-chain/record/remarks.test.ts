import { expect, test } from 'vitest';
import { isForReplay, replayOf } from '../../../src/food-chain/index.ts';
import { replaySchema } from '../../../src/food-chain/stored/replay-schema.ts';
import { inMeeting } from '../kit.ts';

const meeting = inMeeting();
const { seat } = meeting;
const talkOf = (scene, unheard) => replayOf(scene.until('blame').game, unheard).talk;
const marks = (scene) => talkOf(scene).map(({ said, isTrue }) => `${said.kind} ${isTrue}`);

test('claims and accusations are marked by who was who', () => {
  const scene = meeting
    .say('lion', { kind: 'i-am', role: 'deer' }, { kind: 'i-am-not', role: 'snake' })
    .say('rat', { kind: 'they-are', seat: seat('lion'), role: 'lion' })
    .say('crow', { kind: 'suspect', seat: seat('rat'), role: 'lion' })
    .say('deer', { kind: 'they-are-not', seat: seat('lion'), role: 'lion' }, { kind: 'greet' });
  expect(marks(scene)).toEqual([
    'i-am false',
    'i-am-not true',
    'they-are true',
    'suspect false',
    'they-are-not false',
  ]);
});

test('a report of a peek is true if the peek showed it, disguise or not', () => {
  const scene = meeting
    .disguise('chameleon', 'snake')
    .peek('rat', 'chameleon')
    .say('rat', { kind: 'saw', seat: seat('chameleon'), role: 'snake' })
    .say('deer', { kind: 'saw', seat: seat('lion'), role: 'lion' });
  expect(marks(scene)).toEqual(['saw true', 'saw false']);
});

test('calling someone a liar is right only once they have lied aloud', () => {
  const doubt = { kind: 'distrust', seat: seat('lion') };
  const scene = meeting.whisper('lion', 'rat', { kind: 'i-am', role: 'deer' }).say('rat', doubt);
  const later = scene.nextRound().say('lion', { kind: 'i-am', role: 'deer' });
  expect(marks(later.say('deer', doubt).say('hyena', { ...doubt, kind: 'trust' }))).toEqual([
    'distrust false',
    'i-am false',
    'distrust true',
    'trust false',
  ]);
});

test('the last plan for a round is kept, broken, or never put to the test', () => {
  const scene = meeting
    .say('otter', { kind: 'going', area: 'field' })
    .say('otter', { kind: 'meet', area: 'forest' })
    .say('rabbit', { kind: 'going', area: 'river' })
    .nextRound({ forest: ['otter'] })
    .say('deer', { kind: 'going', area: 'field' })
    .attack('lion', 'deer');
  expect(marks(scene)).toEqual(['meet true', 'going false', 'going null']);
});

test('an offer to team up is broken by an attack', () => {
  const offers = ['deer', 'hyena'].map((animal) => ({ kind: 'ally', seat: seat(animal) }));
  expect(
    marks(
      meeting
        .say('lion', ...offers)
        .nextRound()
        .attack('lion', 'deer'),
    ),
  ).toEqual(['ally false', 'ally true']);
});

test('whispers and the graveyard leave no trace', () => {
  const round = (scene) => scene.nextRound().attack('lion', 'deer');
  const claim = { kind: 'i-am', role: 'snake' };
  const talked = round(meeting.whisper('lion', 'deer', claim)).say('deer', claim);
  expect(talked.game.statements).toHaveLength(2);
  expect(replayOf(talked.until('blame').game)).toEqual(replayOf(round(meeting).until('blame').game));
});

test('a line that calls a player by an animal does not give away who whispered that claim', () => {
  const line = { type: 'say', channel: 'meeting', signals: [{ kind: 'distrust' }] };
  const implied = [{ kind: 'distrust', seat: seat('lion') }];
  const { game } = meeting.send('rat', line).until('blame');
  const said = (fields) =>
    replayOf({ ...game, statements: [{ ...game.statements[0], implied, ...fields }] }).talk;
  expect(said({})).toHaveLength(1);
  expect(said({ cues: { called: 'deer' } })).toEqual([]);
});

test('lines that the game never heard are added once, and only if they make sense', () => {
  const claim = { kind: 'i-am', role: 'lion' };
  const line = (...signals) => ({ seat: seat('lion'), channel: 'meeting', at: 1, signals });
  const unheard = [line(claim), line({ kind: 'i-am', role: 'any words' }, { kind: 'trust', seat: 99 })];
  expect(talkOf(meeting.say('lion', claim), unheard)).toEqual([
    { round: 0, seat: seat('lion'), said: claim, isTrue: true },
  ]);
});

test('only a line of the living that asserts something is worth reading for the replay', () => {
  const isRead = (channel, kind) =>
    isForReplay({ channel, signals: [{ kind: 'greet' }, { kind, role: 'lion' }] });
  const channels = ['meeting', 'round2_sky', 'graveyard', 'blame'];
  expect(channels.map((channel) => isRead(channel, 'i-am'))).toEqual([true, true, false, false]);
  expect(isRead('meeting', 'ask-who')).toBe(false);
});

test('a flood leaves twelve remarks', () => {
  const signals = meeting.game.ruleset.roles.flatMap(({ id: role }) =>
    ['i-am', 'i-am-not'].map((kind) => ({ kind, role })),
  );
  expect(talkOf(meeting, [{ seat: 1, channel: 'meeting', at: 1, signals }])).toHaveLength(12);
});

test('a replay from before talk was kept still opens', () => {
  const old = { ...replayOf(meeting.until('blame').game), talk: undefined };
  expect(replaySchema.parse(old).talk).toBeNull();
});

import { expect, test } from 'vitest';
import { cleanText, readCommand } from '../../src/food-chain/index.ts';
import { heardBy } from '../../src/food-chain/rules/chat.ts';
import { inMeeting, inRound } from './kit.ts';

const SPARE_ME = { kind: 'spare-me' };
const room = (game, animal) => {
  const { chat } = game.view(animal);
  return chat && [chat.channel, game.animals(chat.to)];
};

test('everyone shares the meeting and blame time, the dead too', () => {
  expect(inMeeting().view('rat').chat.to).toHaveLength(13);
  expect(inRound().until('blame').view('lion').chat).toEqual({
    channel: 'blame',
    to: inMeeting().view('rat').chat.to,
  });
});

test("a round's chat reaches the living in that area", () => {
  expect(room(inRound().attack('lion', 'deer'), 'lion')).toEqual(['round1_field', ['hyena', 'lion']]);
});

test('during a move the living are silent and the graveyard talks on', () => {
  const game = inRound().attack('lion', 'deer').attack('eagle', 'crow').wait();
  expect([room(game, 'lion'), room(game, 'deer')]).toEqual([null, ['graveyard', ['crow', 'deer']]]);
});

test('a signal meant for an area does not follow its sender to the graveyard', () => {
  const say = { type: 'say', channel: 'round1_field', signals: [SPARE_ME] };
  expect(inRound().send('deer', say).game.statements).toHaveLength(1);
  expect(inRound().attack('lion', 'deer').send('deer', say).refusal).toBe('wrong-channel');
});

test('a whisper reaches two players, in the meeting only', () => {
  const whisper = (game, target) =>
    game.send('rat', { type: 'whisper', target: game.seat(target), signals: [] });
  const game = whisper(inMeeting(), 'lion');
  expect(game.animals(game.game.statements[0].to)).toEqual(['lion', 'rat']);
  expect(whisper(inMeeting(), 'rat').refusal).toBe('self');
  expect(whisper(inRound(), 'snake').refusal).toBe('wrong-phase');
});

test('a signal may lie, but only about players and animals that exist', () => {
  const say = (signal) =>
    inMeeting().send('rat', { type: 'say', channel: 'meeting', signals: [signal] }).refusal;
  expect(say({ kind: 'i-am', role: 'lion' })).toBeNull();
  expect(inMeeting().say('rat', SPARE_ME, { kind: 'i-am', role: 'dodo' }).refusal).toBe('no-such-role');
  expect(say({ kind: 'i-am', role: 'dodo' })).toBe('no-such-role');
  expect(say({ kind: 'they-are', seat: 14, role: 'lion' })).toBe('no-such-player');
});

test.each([
  [null],
  ['attack'],
  [{ type: 'dance' }],
  [{ type: 'attack' }],
  [{ type: 'attack', target: '3' }],
  [{ type: 'attack', target: 1.5 }],
  [{ type: 'attack', target: 3, area: 'sky' }],
  [{ type: 'move', area: 'sea' }],
  [{ type: 'say', channel: 'meeting', signals: null }],
  [{ type: 'whisper', target: 3, signals: [] }],
])('%j is malformed', (command) => {
  expect(readCommand(command, ' ')).toEqual({ ok: false, error: 'malformed' });
});

test('typed words are composed before they are counted', () => {
  const whisper = { type: 'whisper', target: 3, signals: [] };
  expect(readCommand(whisper, '가'.repeat(200).normalize('NFD')).value.text).toBe('가'.repeat(200));
  expect(readCommand(whisper, '가'.repeat(201)).error).toBe('too-long');
});

test('typed words stay on one line, in their own direction', () => {
  expect(cleanText(' a\n\u0000b\u3000\u202ec 😀\ud83d')).toBe('a b c 😀');
});

test('a player hears only what was said to them, with all that was understood of it', () => {
  const meaning = {
    signals: [{ kind: 'trust', seat: 13 }],
    cues: { asks: true },
    addressed: [2],
    implied: [SPARE_ME],
  };
  const game = inRound().send('deer', { type: 'say', channel: 'round1_field', ...meaning });
  expect(heardBy(game.game, game.seat('lion'))).toMatchObject([{ seat: game.seat('deer'), ...meaning }]);
  expect(heardBy(game.game, game.seat('rat'))).toEqual([]);
});

test('nobody speaks during a move or once the game is over', () => {
  expect(inMeeting().wait().send('rat', { type: 'say', channel: 'meeting', signals: [] }).refusal).toBe(
    'wrong-channel',
  );
  expect(inRound().until('over').view('lion').chat).toBeNull();
});

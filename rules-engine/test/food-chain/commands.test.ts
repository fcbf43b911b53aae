import { expect, test } from 'vitest';
import { apply, readCommand, start, view } from '../../src/food-chain/index.ts';
import { COMMAND_RULES, legalCommands } from '../../src/food-chain/rules/commands.ts';
import { isHurried } from '../../src/food-chain/rules/fast-forward.ts';
import { dealt, inMeeting, inRound, RULEBOOK, Scene } from './kit.ts';

const FAST_FORWARD = { type: 'fast-forward' };
const LEAVE = { type: 'leave' };
const alone = (role) => new Scene(start({ ruleset: RULEBOOK, seed: 'alone', people: [{ role }], at: 0 }));

test.each(Object.keys(COMMAND_RULES))(
  'the table offers %s at some point, in a form that a client can send',
  (type) => {
    const starved = alone('lion').nextRound().nextRound();
    const commands = [alone('crow').wait(), alone('crow').nextRound(), starved].flatMap(({ game }) =>
      legalCommands(
        game,
        game.players.find(({ person }) => person !== null),
        type,
      ),
    );
    expect(commands).not.toEqual([]);
    for (const command of commands) {
      expect(command.type).toBe(type);
      expect(readCommand(command, 'words').value).toEqual({ command, text: 'words' });
    }
  },
);

test.each([
  ['an ability that has no action', { type: 'use', ability: 'venom', choice: true }, null],
  ['an unknown ability', { type: 'use', ability: 'flight', choice: true }, null],
  ['words that are no text', { type: 'whisper', target: 3, signals: [{ kind: 'agree' }] }, 7],
  ["the server's own cues", { type: 'whisper', target: 3, signals: [], cues: {} }, 'hi'],
  [
    "the server's own list of who is addressed",
    { type: 'whisper', target: 3, signals: [], addressed: [3] },
    'hi',
  ],
  ["the server's own implied signals", { type: 'whisper', target: 3, signals: [], implied: [] }, 'hi'],
])('a command with %s is malformed', (_, command, text) => {
  expect(readCommand(command, text).error).toBe('malformed');
});

test('only a whisper needs words, and not if it has a signal', () => {
  for (const command of [LEAVE, { type: 'whisper', target: 3, signals: [{ kind: 'agree' }] }]) {
    expect(readCommand(command, null).value).toEqual({ command, text: null });
  }
});

test('a command from a seat that is not there is refused', () => {
  expect(apply(dealt().game, { seat: 14, phase: 'meeting', at: 0, command: LEAVE }).error).toBe(
    'no-such-player',
  );
});

test('an ability that has no action cannot be used', () => {
  expect(inMeeting().use('snake', 'venom', true).refusal).toBe('wrong-phase');
});

test('asking for the results is never too late, but skipping a phase that has ended is', () => {
  const late = { phase: 'meeting' };
  const asked = inRound().attack('lion', 'deer').send('deer', FAST_FORWARD, late);
  expect(asked.view('deer').me.askedToFastForward).toBe(true);
  expect(alone('rat').nextRound().send('rat', FAST_FORWARD, late).refusal).toBe('too-late');
});

test("fast-forward is offered to no bot's seat, no leaver, and nobody once the game is over", () => {
  const offer = (scene, animal) => view(scene.game, scene.seat(animal)).legal.fastForward;
  expect(offer(alone('rat').nextRound().attack('lion', 'deer'), 'deer')).toBeNull();
  expect(offer(alone('rat').send('rat', LEAVE), 'rat')).toBeNull();
  expect(offer(alone('rat').until('over'), 'rat')).toBeNull();
});

test('a table is hurried once its only person has left, until it is over', () => {
  const left = alone('rat').send('rat', LEAVE);
  expect([alone('rat'), left, left.until('over')].map(({ game }) => isHurried(game))).toEqual([
    false,
    true,
    false,
  ]);
});

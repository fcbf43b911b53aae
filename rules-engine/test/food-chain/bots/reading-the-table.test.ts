// How a bot settles what a line is about, and whom it is for, from what has happened at the table.
import { expect, test } from 'vitest';
import { Practice, ROUND_1, seeds } from './practice.ts';

const DEALS = seeds(12);

/** The rows that a bot answers with, to a line with these cues that is put to it. */
function rowsFor(game, seat, cues) {
  return game.remarkOn(seat, { addressed: [seat], cues }).parts.map(({ situation }) => situation);
}

const toBlameTime = (game) => {
  while (game.view.phase.kind !== 'blame') game.at(game.now / 1000 + 1);
  return game;
};

test('a topic that cannot be meant yet gives way to the next likeliest', () => {
  const game = new Practice(DEALS[0], 'deer').at(2);
  expect(rowsFor(game, 5, { topic: 'mourn' })).toEqual(['mourn-too']);
  expect(rowsFor(game, 5, { topic: 'mourn', orElse: [{ topic: 'wait', odds: 0.2 }] })).toEqual(['waiting']);
});

test('the same words are a plea from a stranger, and a threat from one who has just attacked', () => {
  const unclear = { topic: 'spare-me', orElse: [{ topic: 'threat', odds: 0.5 }] };
  const scenes = DEALS.map((seed) => new Practice(seed, 'lion').at(ROUND_1)).filter(
    ({ view }) => view.company.length > 2,
  );
  expect(scenes.length).toBeGreaterThanOrEqual(3);
  for (const game of scenes) {
    const [, witness, target] = game.view.company;
    if (!game.does({ type: 'attack', target }).view.me.death) {
      expect(rowsFor(game, witness, unclear)).toEqual(rowsFor(game, witness, { topic: 'threat' }));
      expect(rowsFor(game, witness, unclear)).not.toEqual(rowsFor(game, witness, { topic: 'spare-me' }));
    }
  }
  const meeting = new Practice(DEALS[0], 'lion').at(2);
  expect(rowsFor(meeting, 5, unclear)).toEqual(rowsFor(meeting, 5, { topic: 'spare-me' }));
});

test('a rat that fell with the lion says so when the lion is sorry', () => {
  const rows = DEALS.slice(0, 4).flatMap((seed) => {
    const game = toBlameTime(new Practice(seed, 'lion'));
    return rowsFor(game, game.seat('rat'), { topic: 'sorry' });
  });
  expect(rows).toContain('went-down-with-you');
});

test('a call that is put to one player by name is answered by no other', () => {
  for (const seed of DEALS) {
    const game = new Practice(seed, 'deer', { language: 'en' }).at(2);
    const crow = game.seat('crow');
    expect(game.asks(`${crow}, meet me in the field`).map(({ seat }) => seat)).toEqual([crow]);
  }
});

test('a line that ends as a question to a second player is for that player', () => {
  const game = new Practice(DEALS[0], 'rat', { language: 'en' }).at(2).says('nice try 3. 5, what are you?');
  expect(game.table.game.statements.at(-1).addressed).toEqual([5]);
});

test('bots do not guess their way back to a reading that its writer has dropped', () => {
  for (const seed of DEALS) {
    const game = new Practice(seed, 'lion').at(2);
    game.send(1, { type: 'say', channel: 'meeting', signals: [] }, '나 사슴이야 숲으로 모이자');
    const line = game.table.game.statements.at(-1);
    expect([line.implied, line.cues.topic]).toEqual([undefined, undefined]);
    const answers = game.at(10).table.game.statements.filter(({ addressed }) => addressed?.includes(1));
    expect(
      answers.flatMap(({ signals }) => signals).filter(({ kind }) => ['distrust', 'going'].includes(kind)),
    ).toEqual([]);
  }
});

test('a guessed topic binds nobody', () => {
  const game = new Practice(DEALS[0], 'deer').at(62).does({ type: 'move', area: 'forest' }).at(ROUND_1);
  for (const line of [
    'let’s not stay here',
    '여기 계속 있지 말자',
    '나도 궁금',
    'I won’t promise not to eat you',
  ])
    expect(game.says(line).table.game.statements.at(-1).implied, line).toBeUndefined();
});

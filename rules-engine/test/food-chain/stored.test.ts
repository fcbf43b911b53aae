import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { replayOf, spectatorView, start, view } from '../../src/food-chain/index.ts';
import { gameSchema } from '../../src/food-chain/stored/game-schema.ts';
import { replaySchema } from '../../src/food-chain/stored/replay-schema.ts';
import { upgradeCommandV1 } from '../../src/food-chain/stored/upgrade-command.ts';
import { upgradeReplayV1 } from '../../src/food-chain/stored/upgrade-replay.ts';
import { NO_HOUSE_RULES } from '../../src/food-chain/model/house.ts';
import { upgradeViewV1 } from '../../src/food-chain/stored/upgrade-view.ts';
import { openTable, playUntil, tableSchema, upgradeTableV1 } from '../../src/food-chain/table/index.ts';
import { RULEBOOK } from './kit.ts';
import { randomFor, randomScript, randomSetup, takeStep } from './random-play.ts';

const stored = (value) => JSON.parse(JSON.stringify(value));
const finished = playUntil(openTable({ ruleset: RULEBOOK, seed: 'stored', people: [], at: 0 }), 0, 0);

test('a table, a game with any abilities and its replay all read back unchanged', () => {
  expect(tableSchema.parse(stored(finished))).toEqual(finished);
  for (let seed = 0; seed < 10; seed++) {
    const random = randomFor(seed);
    const setup = randomSetup(random);
    const game = randomScript(setup, random).reduce(takeStep, start(setup));
    expect(gameSchema.parse(stored(game))).toEqual(game);
    expect(replaySchema.parse(stored(replayOf(game)))).toEqual(replayOf(game));
  }
});

test.each([
  ['a missing player', ({ game }) => game.players.pop()],
  ['an unknown role', ({ game }) => (game.players[0].role = 'dodo')],
  ['a memory of the wrong type', ({ game }) => (game.players[0].abilities = { prediction: 'lion' })],
  ['a trait of the wrong type', ({ game }) => (game.ruleset.roles[0].venomous = 'yes')],
  [
    'an unknown command',
    ({ inputs }) => inputs.push({ seat: 1, phase: 'meeting', at: 0, command: { type: 'fly' } }),
  ],
])('a table with %s is refused', (_, damage) => {
  const table = stored(finished);
  damage(table);
  expect(tableSchema.safeParse(table).success).toBe(false);
});

describe('what version 1 stored', () => {
  const read = (path) => JSON.parse(readFileSync(new URL(path, import.meta.url), 'utf8'));
  const documents = read('../../../emulator-tests/fixtures/format-1.json');
  const { table: old } = JSON.parse(
    gunzipSync(Buffer.from(documents['games/in-play'].state.$base64, 'base64')),
  );
  const table = tableSchema.parse(upgradeTableV1(old));

  test('a running game keeps its players, their choices, what was said and its bots', () => {
    expect(table.game.players).toMatchObject(
      old.game.players.map(({ disguise, prediction, ...player }) => ({
        ...player,
        abilities: { ...(disguise && { disguise }), ...(prediction && { prediction }) },
      })),
    );
    expect(table.game.log.map(({ event }) => event)).toEqual(old.game.log.map(({ event }) => event));
    expect(table.game.statements.map(({ signals }) => signals[0] ?? null)).toEqual(
      old.game.statements.map(({ signal }) => signal),
    );
    expect(table).toMatchObject({
      bots: old.bots,
      game: { phase: old.game.phase, ruleset: old.game.ruleset },
    });
  });

  test.each(['veteran', 'newcomer'])("the %s's view becomes the view of the upgraded game", (uid) => {
    const { json, seat, chat } = documents[`games/in-play/views/${uid}`];
    const upgraded = { ...upgradeViewV1(JSON.parse(json)), chat, roles: RULEBOOK.roles };
    // The document's schema gives these their defaults.
    const defaults = { house: NO_HOUSE_RULES, payouts: null, graveyard: null };
    expect({ ...defaults, ...upgraded }).toMatchObject(view(table.game, seat));
    expect(upgraded.me).toEqual(view(table.game, seat).me);
  });

  test("a spectator's view keeps its results, and a meeting's view its choices", () => {
    const results = [{ seat: 1, disguise: 'lion', prediction: null }];
    const watched = spectatorView(table.game);
    expect(upgradeViewV1({ ...watched, results })).toEqual({
      ...watched,
      results: [{ seat: 1, abilities: { disguise: 'lion' } }],
    });
    const legal = { peek: [2], disguise: [], predict: [2, 3] };
    expect(upgradeViewV1({ results: null, me: results[0], legal }).legal).toEqual({
      peek: [2],
      use: { prediction: [2, 3] },
    });
  });

  test('a replay keeps its winners, and gains their reasons', () => {
    const before = documents['replays/finished'];
    const { players, rounds } = replaySchema.parse(upgradeReplayV1(before));
    expect(players.map(({ won }) => won)).toEqual(before.players.map(({ won }) => won));
    const playerOf = (animal) => players.find(({ role }) => role === animal);
    const { prediction } = before.players.find(({ role }) => role === 'crow');
    expect(playerOf('crow')).toMatchObject({
      abilities: { prediction },
      reason: { kind: 'result', seat: prediction },
    });
    expect(playerOf('hyena').reason).toEqual({ kind: 'fate', seat: playerOf('lion').seat });
    expect(rounds.map(({ areas }) => areas)).toEqual(before.rounds.map(({ areas }) => areas));
    const shielded = { ...before, rounds: [{ attacks: [{ reason: 'shield' }] }] };
    expect(upgradeReplayV1(shielded).rounds).toEqual([{ attacks: [{ reason: 'alliance' }] }]);
  });

  test.each([
    [
      { type: 'disguise', role: 'lion' },
      { type: 'use', ability: 'disguise', choice: 'lion' },
    ],
    [
      { type: 'predict', target: 3 },
      { type: 'use', ability: 'prediction', choice: 3 },
    ],
    [
      { type: 'whisper', target: 3, signal: null },
      { type: 'whisper', target: 3, signals: [] },
    ],
    [
      { type: 'attack', target: 3 },
      { type: 'attack', target: 3 },
    ],
    ['nonsense', 'nonsense'],
  ])('the command %j becomes %j', (before, after) => {
    expect(upgradeCommandV1(before)).toEqual(after);
  });
});

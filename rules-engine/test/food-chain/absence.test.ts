import { describe, expect, test } from 'vitest';
import { createBot } from '../../src/food-chain/bots/bot.ts';
import { phaseId, view } from '../../src/food-chain/index.ts';
import { standings } from '../../src/food-chain/rules/victory.ts';
import {
  openTable,
  playUntil,
  receive,
  setAway,
  skippingFaults,
  tableSchema,
} from '../../src/food-chain/table/index.ts';
import { replayInputs } from '../../src/food-chain/table/table.ts';
import { inMeeting, inRound, joinedBy, RULEBOOK } from './kit.ts';

/** A table of bots, and people who play these animals. */
const open = (animals, seed = 'away') =>
  openTable({ ruleset: RULEBOOK, seed, people: animals.map((role) => ({ role })), at: 0 });
const seatOf = ({ game }, animal) => game.players.find(({ role }) => role === animal).seat;
const viewOf = (table, animal) => view(table.game, seatOf(table, animal));
const mark = (table, animal, away, at = 0) =>
  setAway(playUntil(table, at, at), { seat: seatOf(table, animal), away, at });
const deedsOf = (table, animal) => viewOf(table, animal).events.flatMap(({ deed }) => deed ?? []);

function runTo(table, phase) {
  let current = table;
  while (phaseId(current.game.phase) !== phase) {
    const { peekOpensAt, deadline } = current.game.phase;
    current = playUntil(current, peekOpensAt ?? deadline, peekOpensAt ?? deadline + 1000);
  }
  return current;
}

function send(table, animal, command) {
  const { phase } = table.game;
  return receive(table, { seat: seatOf(table, animal), phase: phaseId(phase), at: phase.openedAt, command })
    .value;
}

test("with the lion's page closed, the hyena wins about as often as against a bot, and not every game", () => {
  const hyenaWins = (games, play) =>
    Array.from({ length: games }, (_, seed) => standings(play(String(seed)).game)).filter((results) =>
      results.some(({ role, won }) => role === 'hyena' && won),
    ).length / games;
  const idle = hyenaWins(10, (seed) => runTo(open(['lion'], seed), 'blame'));
  const minded = hyenaWins(60, (seed) => runTo(mark(open(['lion'], seed), 'lion', true, 30_000), 'blame'));
  const againstBot = hyenaWins(60, (seed) => playUntil(open([], seed), 0, 0));
  expect(idle).toBe(1);
  expect(minded).toBeLessThan(0.95);
  // Two standard errors of the difference between two rates near 80%, over 60 games each.
  expect(Math.abs(minded - againstBot)).toBeLessThan(0.15);
});

describe('a bot that minds a seat', () => {
  const minded = runTo(mark(open(['lion', 'snake']), 'lion', true), 'blame');
  const seat = seatOf(minded, 'lion');

  test('says nothing, and the player is shown all that it did', () => {
    const sent = minded.inputs
      .filter((input) => input.seat === seat && input.command)
      .map(({ command }) => command);
    expect(new Set(sent.map(({ type }) => type))).toEqual(new Set(['peek', 'move', 'attack']));
    expect(deedsOf(minded, 'lion')).toEqual(sent);
  });

  test('keeps a wager that the player made in an earlier phase, and makes one if they made none', () => {
    const table = openTable({
      ruleset: joinedBy('raccoon'),
      seed: 'away',
      people: [{ role: 'raccoon' }],
      at: 0,
    });
    const choice = viewOf(table, 'raccoon').me.abilities.wager;
    const wagersBy = (from) =>
      deedsOf(runTo(mark(from, 'raccoon', true), 'round2'), 'raccoon').filter(({ type }) => type === 'use');
    expect(wagersBy(send(table, 'raccoon', { type: 'use', ability: 'wager', choice }))).toEqual([]);
    expect(wagersBy(table)).not.toEqual([]);
  });

  test('is never announced, not even in the results', () => {
    const table = open(['lion', 'snake']);
    expect(viewOf(mark(table, 'lion', true), 'snake')).toEqual(viewOf(table, 'snake'));
    expect(deedsOf(minded, 'snake')).toEqual([]);
    expect(standings(minded.game)[seat - 1]).toMatchObject({ bot: false, left: false });
  });

  test('is in the private log, and is stored', () => {
    expect(replayInputs({ ...minded.setup, ruleset: RULEBOOK }, minded.inputs)).toEqual(minded.game);
    expect(tableSchema.parse(JSON.parse(JSON.stringify(minded)))).toEqual(minded);
  });

  test('keeps the choices that the player made before going', () => {
    const disguise = { type: 'use', ability: 'disguise', choice: 'deer' };
    const chosen = send(send(open(['chameleon']), 'chameleon', disguise), 'chameleon', {
      type: 'move',
      area: 'river',
    });
    const table = runTo(mark(chosen, 'chameleon', true), 'round1');
    expect(viewOf(table, 'chameleon').me).toMatchObject({ abilities: { disguise: 'deer' }, area: 'river' });
    expect(deedsOf(table, 'chameleon').map(({ type }) => type)).toEqual(['peek']);
    const unchosen = runTo(mark(open(['chameleon']), 'chameleon', true), 'round1');
    expect(deedsOf(unchosen, 'chameleon').map(({ type }) => type)).toEqual(['use', 'peek', 'move']);
  });

  test.each([
    ['their page is heard again', (table) => mark(table, 'lion', false)],
    ['they send a command', (table) => send(table, 'lion', { type: 'move', area: 'river' })],
  ])('gives the seat back when %s', (_, comeBack) => {
    const away = mark(open(['lion']), 'lion', true);
    const table = runTo(comeBack(away), 'move2');
    expect([viewOf(away, 'lion').me.away, viewOf(table, 'lion').me.away]).toEqual([true, false]);
    expect(deedsOf(table, 'lion')).toEqual([]);
  });
});

test("a bot's seat, a leaver's seat, a finished game and a repeated report change nothing", () => {
  const away = mark(open(['lion']), 'lion', true);
  const left = send(open(['lion', 'rat']), 'lion', { type: 'leave' });
  const over = runTo(open(['lion']), 'over');
  for (const [table, animal] of [
    [away, 'lion'],
    [away, 'deer'],
    [left, 'lion'],
    [over, 'lion'],
  ]) {
    expect(setAway(table, { seat: seatOf(table, animal), away: true, at: 0 })).toBe(table);
  }
});

test('someone who goes to the lobby in blame time is not shown as having left', () => {
  const LEAVE = { type: 'leave' };
  const game = inRound().send('rat', LEAVE).until('blame').send('deer', LEAVE).send('rat', LEAVE);
  const leavers = game.view('lion').results.filter(({ left }) => left);
  expect(leavers.map(({ role }) => role)).toEqual(['rat']);
  expect(game.view('deer').me.left).toBe(true);
});

test('a bot whose facts fit no deal is reported, and loses its turn', () => {
  const game = inMeeting().nextRound();
  const seen = game.view('lion');
  // Three players cannot all be the deer: only the deer and the chameleon can show as it.
  const peeks = ['rat', 'otter', 'crow'].map((animal) => ({ target: game.seat(animal), seen: 'deer' }));
  const senses = { view: { ...seen, me: { ...seen.me, peeks } }, heard: [] };
  const faults = [];
  const play = skippingFaults((error, seat) => faults.push([error.message, seat]));
  const turn = play({ ...createBot([1, 2, 3, 4]), looks: [5] }, senses, { kind: 'look' }, 'normal');
  expect([turn.bot.looks, turn.commands]).toEqual([[], []]);
  expect(faults).toEqual([['No deal fits the facts', game.seat('lion')]]);
});

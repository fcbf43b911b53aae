import { describe, expect, test } from 'vitest';
import {
  bestBettors,
  isAborted,
  PAUSE_MS,
  PAUSES_PER_GAME,
  phaseId,
  refuseOrder,
  RESUME_MS,
  roleOf,
  spectatorView,
  start,
  view,
} from '../../src/food-chain/index.ts';
import { possibleRoles } from '../../src/food-chain/bots/index.ts';
import { NO_HOUSE_RULES } from '../../src/food-chain/model/house.ts';
import {
  findNextWake,
  openTable,
  playUntil,
  receive,
  tableSchema,
  takeOrder,
} from '../../src/food-chain/table/index.ts';
import { replayInputs } from '../../src/food-chain/table/table.ts';
import { inRound, RULEBOOK, Scene } from './kit.ts';

const open = (people = [{ role: 'rat' }], house = {}) =>
  openTable({ ruleset: RULEBOOK, seed: 'night', people, at: 0, house: { ...NO_HOUSE_RULES, ...house } });
const everyone = RULEBOOK.roles.map(({ id }) => ({ role: id }));
const reload = (table) => tableSchema.parse(JSON.parse(JSON.stringify(table)));
const wake = (table) => playUntil(table, findNextWake(table), findNextWake(table));
const runTo = (table, phase) => (phaseId(table.game.phase) === phase ? table : runTo(wake(table), phase));
const order = (table, given, at) =>
  playUntil(takeOrder(playUntil(table, at, at), { order: given, at }), at, at);
const send = (table, command, at) =>
  receive(table, { seat: 1, phase: phaseId(table.game.phase), at, command });

describe('a pause', () => {
  const paused = () => order(open(everyone), 'pause', 20_000);

  test('is told to players and spectators, and names no seat', () => {
    const announcement = { type: 'host', act: 'paused', at: 20_000, round: 0 };
    const { game } = paused();
    expect([view(game, 1).events.at(-1), spectatorView(game).events.at(-1)]).toEqual([
      announcement,
      announcement,
    ]);
  });

  test('stops deeds, and not talk', () => {
    expect(send(paused(), { type: 'peek', target: 2 }, 21_000).error).toBe('paused');
    expect(send(paused(), { type: 'say', channel: 'meeting', signals: [] }, 200_000).ok).toBe(true);
  });

  test('gives back the time that was left, after a count of three', () => {
    const resumed = order(order(paused(), 'resume', 100_000), 'resume', 101_000);
    const restart = 100_000 + RESUME_MS;
    expect(
      send(playUntil(resumed, restart - 1, restart - 1), { type: 'peek', target: 2 }, restart - 1).error,
    ).toBe('paused');
    const running = playUntil(resumed, restart, restart);
    expect(running.game.phase.deadline).toBe(restart + 40_000);
    expect(send(running, { type: 'peek', target: 2 }, restart).ok).toBe(true);
  });

  test('is not made longer by asking again, and a game has only so many', () => {
    expect(order(paused(), 'pause', 30_000).game.phase.pausedUntil).toBe(20_000 + PAUSE_MS);
    let table = open(everyone);
    for (let count = 0; count < PAUSES_PER_GAME; count++)
      table = wake(order(table, 'pause', count * PAUSE_MS));
    expect(refuseOrder(table.game, 'pause')).toBe('no-pauses-left');
    expect(takeOrder(table, { order: 'pause', at: PAUSES_PER_GAME * PAUSE_MS })).toBe(table);
  });

  test('holds the bots, ends with nobody online, and replays from the log', () => {
    const round = runTo(open(), 'round1');
    const at = round.game.phase.openedAt + 1000;
    const held = reload(order(round, 'pause', at));
    expect(held.bots.map((bot) => bot?.looks.length)).toEqual(round.bots.map((bot) => bot?.looks.length));
    const table = runTo(held, 'over');
    const attacks = table.game.log.filter(({ event }) => event.type === 'attack' && event.round === 1);
    expect(attacks.length).toBeGreaterThan(0);
    expect(attacks.filter(({ event }) => event.at < at + PAUSE_MS)).toEqual([]);
    expect(replayInputs({ ...table.setup, ruleset: RULEBOOK }, reload(table).inputs)).toEqual(table.game);
  });
});

test('an aborted game is over at once, reveals no animal, and replays from the log', () => {
  const table = reload(order(order(open(), 'pause', 1000), 'abort', 2000));
  expect([isAborted(table.game), findNextWake(table)]).toEqual([true, null]);
  expect(spectatorView(table.game)).toMatchObject({ phase: { kind: 'over' }, results: null, payouts: null });
  expect(replayInputs({ ...table.setup, ruleset: RULEBOOK }, table.inputs)).toEqual(table.game);
});

test.each(['meeting', 'move1', 'round1', 'move2', 'round2', 'round4'])(
  'a notebook still opens on a game that was aborted in %s',
  (phase) => {
    const running = runTo(open(everyone), phase);
    const { game } = order(running, 'abort', running.game.phase.openedAt);
    const possible = game.players.map(({ seat }) => possibleRoles(view(game, seat)));
    expect(possible).toEqual(game.players.map(({ seat }) => possibleRoles(view(running.game, seat))));
  },
);

test('the host can end blame time, and cannot take back a result or skip a round', () => {
  const blame = runTo(open(everyone), 'blame');
  const { game } = order(blame, 'move-on', blame.game.phase.openedAt);
  expect([game.phase.kind, isAborted(game)]).toEqual(['over', false]);
  expect([refuseOrder(blame.game, 'abort'), refuseOrder(open().game, 'move-on')]).toEqual([
    'too-late',
    'too-late',
  ]);
});

test.each([2, 6])('with %i people, predators go to people before bots, and to any of them', (count) => {
  const house = { ...NO_HOUSE_RULES, predatorsToPeople: true };
  const [hunters, dealt] = [new Set(), new Set()];
  for (let seed = 0; seed < 20; seed++) {
    const game = start({ ruleset: RULEBOOK, seed: `${seed}`, people: Array(count).fill({}), at: 0, house });
    const hunting = game.players.filter(
      ({ role, person }) => person !== null && roleOf(RULEBOOK, role).starvesAfter,
    );
    expect(hunting).toHaveLength(Math.min(count, 4));
    expect(spectatorView(game).house.predatorsToPeople).toBe(true);
    for (const { person } of hunting) hunters.add(person);
    for (const { role } of hunting) dealt.add(role);
  }
  expect([hunters.size, dealt.size]).toEqual([count, 4]);
});

describe('bets', () => {
  const bet = (scene, animal, target) => scene.send(animal, { type: 'bet', target: scene.seat(target) });
  const eaten = () =>
    inRound({ field: ['lion', 'deer', 'hyena', 'rabbit'] })
      .attack('lion', 'deer')
      .attack('hyena', 'rabbit');

  test('are for the dead, on someone else, until the results', () => {
    expect(bet(eaten(), 'lion', 'crow').refusal).toBe('not-dead');
    expect(bet(eaten(), 'deer', 'deer').refusal).toBe('self');
    expect(bet(eaten().until('blame'), 'deer', 'crow').refusal).toBe('wrong-phase');
  });

  test('are one a round, which can be moved, and each on a different player', () => {
    const scene = bet(bet(eaten(), 'deer', 'crow'), 'deer', 'otter');
    expect(scene.view('deer').graveyard.bets).toEqual([{ round: 1, target: scene.seat('otter') }]);
    expect(bet(scene.toMove(), 'deer', 'otter').refusal).toBe('already-backed');
    expect(bet(scene.toMove(), 'deer', 'crow').view('deer').graveyard.bets).toHaveLength(2);
  });

  test('pay two garnets if right and cost one if wrong, beside ten for a win', () => {
    const first = bet(bet(eaten(), 'deer', 'otter'), 'rabbit', 'mallard');
    const scene = bet(first.toMove(), 'deer', 'lion').until('blame');
    const { payouts } = scene.view('lion');
    const garnets = (animal) => payouts.find(({ seat }) => seat === scene.seat(animal)).garnets;
    expect(['deer', 'rabbit', 'otter', 'lion'].map(garnets)).toEqual([1, 2, 10, 0]);
    expect(bestBettors(payouts).map(({ seat }) => scene.animal(seat))).toEqual(['rabbit']);
    expect(bestBettors(eaten().until('blame').view('lion').payouts)).toEqual([]);
  });
});

describe('the open map', () => {
  const afterKill = (people, openMap) =>
    new Scene(open(people, { openMap }).game).nextRound().attack('lion', 'deer').attack('crocodile', 'otter');

  test('shows a dead person every animal, its habitat and the attacks there', () => {
    const scene = afterKill([{ role: 'deer' }], true);
    const { animals, attacks } = scene.view('deer').graveyard.map;
    expect(animals[scene.seat('eagle') - 1]).toEqual({ role: 'eagle', area: 'sky' });
    expect(attacks.map(({ attacker }) => scene.animal(attacker))).toEqual(['lion', 'crocodile']);
  });

  test('is shut to the living, to bots, to one who has left, and at a table that did not choose it', () => {
    const scene = afterKill([{ role: 'deer' }, { role: 'rat' }], true);
    const left = scene.send('deer', { type: 'leave' });
    expect([scene.view('rat').graveyard, scene.view('otter').graveyard, left.view('deer').graveyard]).toEqual(
      [null, null, null],
    );
    expect(afterKill(everyone, false).view('deer').graveyard.map).toBeNull();
  });
});

import { describe, expect, test } from 'vitest';
import { blank, card, council, holding, office, poison } from './kit.ts';

const USE = { type: 'use', holding: 0 };
const withDevice = (action, changes = {}, parts = {}) =>
  office({ desk: poison(), inventory: [holding('device', action, parts)], ...changes });

describe('devices', () => {
  test('incineration destroys the pollution on the desk, and takes no turn', () => {
    const game = withDevice('incinerate').do(USE);
    expect([game.pollution, game.run.turn, game.run.inventory.length]).toEqual([[], 0, 1]);
  });

  test('transmutation turns it into tokens and a lower gauge', () => {
    const game = withDevice('transmute').do(USE);
    expect([game.pollution, game.stats.intel, game.stats.entropy]).toEqual([[], 6, 15]);
  });

  test('quarantine takes it and the worst other card out of the deck', () => {
    const game = withDevice('quarantine', { discardPile: [poison('unrest', 'C'), poison('unrest', 'S')] }).do(
      USE,
    );
    expect(game.pollution).toEqual(['unrest C']);
    expect(game.run.quarantine.map(({ card, councils }) => [card.id, councils])).toEqual([
      ['myth-B', 2],
      ['unrest-S', 2],
    ]);
  });

  test('a quarantined card returns at its second council', () => {
    const once = council([], { quarantine: [{ card: poison(), councils: 2 }] }).vote();
    expect(once.notes).not.toContain('returned');
    const twice = council([], { quarantine: once.run.quarantine }).vote();
    expect([twice.run.quarantine, twice.run.discardPile[0].id]).toEqual([[], 'myth-B']);
  });

  test('forced approval nullifies any card, which stays in the deck', () => {
    const before = withDevice('force', { desk: card('news', {}, { effects: { panic: 50 } }) });
    const game = before.do(USE);
    expect([game.stats, game.run.turn, game.run.discardPile[0].id]).toEqual([before.stats, 0, 'news']);
  });

  test('a device works once a week', () => {
    const spent = withDevice('incinerate').do(USE).with({ desk: poison() });
    expect(spent.refusal(USE)).toBe('already-used');
    const nextWeek = council([], { inventory: spent.run.inventory }).vote().do({ type: 'adjourn' });
    expect(nextWeek.with({ desk: poison() }).refusal(USE)).toBeUndefined();
  });

  test('it is refused on a dilemma, on another family, and in council', () => {
    expect(withDevice('incinerate', { desk: blank() }).refusal(USE)).toBe('wrong-card');
    expect(withDevice('incinerate', {}, { families: ['unrest'] }).refusal(USE)).toBe('wrong-card');
    expect(council([], { inventory: [holding('device', 'force')] }).refusal(USE)).toBe('not-now');
  });
});

describe('pipelines', () => {
  const pipeline = (trigger, output = 'incinerate', line = 0) => [
    holding('input', trigger, { line }),
    holding('transform', 'yield', { line, effects: { personnel: 1 } }),
    holding('output', output, { line }),
  ];
  const pollute = (game) => game.with({ desk: card('daily', { pollutes: 'myth' }) }).swipe('left');
  const endure = (output, desk, changes) =>
    office({ inventory: pipeline('endured', output), desk, ...changes }).swipe('right');

  test('nodes do nothing until the player wires all three into one line', () => {
    let game = office({ inventory: pipeline('added', 'incinerate', null) });
    for (const holding of [0, 1]) game = game.do({ type: 'wire', holding, line: 1 });
    expect(pollute(game.do({ type: 'wire', holding: 2, line: 0 })).pollution).toHaveLength(1);
    const piped = pollute(game.do({ type: 'wire', holding: 2, line: 1 }));
    expect([piped.pollution, piped.stats.personnel]).toEqual([[], 5]);
  });

  test('wiring a node unseats the one in its place, and a device or a fourth line is refused', () => {
    const game = office({
      inventory: [...pipeline('added'), holding('input', 'paid'), holding('device', 'force')],
    });
    expect(game.do({ type: 'wire', holding: 3, line: 0 }).run.inventory.map(({ line }) => line)).toEqual([
      null,
      0,
      0,
      0,
      null,
    ]);
    expect(game.refusal({ type: 'wire', holding: 4, line: 0 })).toBe('no-such-choice');
    expect(game.refusal({ type: 'wire', holding: 3, line: 3 })).toBe('no-such-choice');
  });

  test('paying off pollution can pull the worst card from the deck', () => {
    const discardPile = [poison('unrest', 'C'), poison('dissent', 'A')];
    expect(
      office({ inventory: pipeline('paid'), desk: poison(), discardPile }).swipe('left').pollution,
    ).toEqual(['unrest C']);
  });

  test('so can spending on a dilemma, but not earning from one', () => {
    const desk = card('crisis', { effects: { budget: 1 } }, { effects: { budget: -1 } });
    const game = office({ inventory: pipeline('spent'), desk, discardPile: [poison()] });
    expect([game.swipe('left').pollution, game.swipe('right').pollution]).toEqual([['myth B'], []]);
  });

  test("an input can catch the council's pollution", () => {
    expect(council([], { inventory: pipeline('council') }).vote().pollution).toEqual([]);
  });

  test('an input can take a card once its hit has been endured', () => {
    const game = endure('incinerate', poison());
    expect([game.stats.entropy, game.pollution]).toEqual([32, []]);
  });

  test('outputs dilute, quarantine, transmute and purge', () => {
    expect(endure('dilute', poison('myth', 'S')).pollution).toEqual(['myth A']);
    expect(endure('dilute', poison('myth', 'C')).pollution).toEqual([]);
    expect(endure('quarantine', poison()).run.quarantine).toHaveLength(1);
    expect(endure('transmute', poison()).stats).toMatchObject({ intel: 6, entropy: 27 });
    const discardPile = [poison('myth', 'C'), poison('unrest', 'S')];
    expect(endure('purge', poison(), { discardPile }).pollution).toEqual(['unrest S']);
  });

  const relief = (trigger, effects, output) => [
    holding('input', trigger, { line: 0 }),
    holding('transform', 'yield', { line: 0, effects }),
    holding('output', output, { line: 0 }),
  ];

  test("a line's relief counts against the whole of the doom clock, so it cannot stall at the brink", () => {
    const inventory = relief('council', { entropy: -2 }, 'quarantine');
    const close = (entropy) => council([], { inventory, stats: { entropy } }).vote();
    expect([close(95).stats.entropy, close(95).ending]).toEqual([99, null]);
    expect([close(99).stats.entropy, close(99).ending]).toEqual([100, 'worlds-end']);
  });

  test('and against the whole of a hit, as the preview says', () => {
    const inventory = relief('endured', { personnel: 1 }, 'transmute');
    const at = (entropy) =>
      office({ inventory, desk: poison('myth', 'S', { entropy: 35 }), stats: { entropy } });
    expect(at(99).preview('right')).toMatchObject({ changes: { entropy: 1 }, fate: 'entropy' });
    expect(at(99).swipe('right').ending).toBe('worlds-end');
    expect([at(69).swipe('right').stats.entropy, at(69).swipe('right').ending]).toEqual([99, null]);
  });

  test('relief below zero, in the middle of an action, still lets pollution be graded', () => {
    const desk = card('crisis', { effects: { entropy: -9 }, pollutes: 'myth' });
    const game = office({ desk, stats: { entropy: 2 } }).swipe('left');
    expect([game.stats.entropy, game.pollution.length]).toEqual([0, 1]);
  });

  test('an output never sets off an input', () => {
    const inventory = [...pipeline('endured', 'dilute'), ...pipeline('added', 'incinerate', 1)];
    expect(endure('dilute', poison('myth', 'S'), { inventory }).pollution).toEqual(['myth A']);
  });

  test('a line fires twice a week, even if its nodes are moved to another', () => {
    let game = pollute(pollute(office({ inventory: pipeline('added') })));
    expect([game.pollution, game.view.firingsLeft[0]]).toEqual([[], 0]);
    for (const holding of [0, 1, 2]) game = game.do({ type: 'wire', holding, line: 2 });
    expect(pollute(game).pollution).toHaveLength(1);
  });

  test('news that takes a node breaks its line and nothing else', () => {
    const game = office({ inventory: pipeline('added'), desk: card('news') }).swipe('left');
    expect(game.run.inventory.map(({ line }) => line)).toEqual([0, 0]);
    expect(pollute(game).notes).toEqual(['polluted']);
  });
});

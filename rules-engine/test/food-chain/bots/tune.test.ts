import { expect, test } from 'vitest';
import { simulate, tune } from '../../../src/food-chain/bots/index.ts';
import { movesFrom } from '../../../src/food-chain/bots/tune/moves.ts';
import { writeChanges } from '../../../src/food-chain/design/cast-changes.ts';
import { checkCast, missesOf, SHIPPED_DESIGN } from '../../../src/food-chain/design/index.ts';

function rulesetWith(changes) {
  const cast = { nameKo: '가', nameEn: 'A', enabled: true, animals: 'lion hyena deer rabbit snake', changes };
  return checkCast({ ...SHIPPED_DESIGN, casts: { cast } }, 'cast').value.ruleset;
}

test('a figure misses the band by its distance from the nearer edge', () => {
  const figures = { winRate: { lion: 0.125, deer: 0.25, rat: 0.65, hyena: 0.9 }, aloneShare: 0.16 };
  expect(missesOf(figures).map(({ animal, by }) => [animal, by.toFixed(3)])).toEqual([
    ['hyena', '0.250'],
    ['lion', '0.125'],
    [null, '0.010'],
  ]);
});

test('the search never gives or takes an ability, a rank or a goal, and rehouses those whose habitat it closes', () => {
  const moves = movesFrom(rulesetWith('snake.winArgument=3'));
  const fields = new Set(moves.flat().map(({ field }) => field));
  expect([...fields].sort()).toEqual([
    'allianceRule',
    'attacksPerRound',
    'closed',
    'home',
    'hungerRule',
    'rounds',
    'starvesAfter',
    'winArgument',
  ]);
  expect(moves.map(writeChanges)).toContain('closed=forest; rabbit.home=field; snake.home=field');
});

test('it proposes the one change that a cast needs, with the figures that a simulation of it gives', () => {
  const changes = SHIPPED_DESIGN.casts['seats-5'].changes;
  const ruleset = rulesetWith(changes.replace('snake.winArgument=3', 'snake.winArgument=5'));
  const proposal = tune({ ruleset, games: 30, seed: '1' });
  expect([writeChanges(proposal.changes), proposal.reached]).toEqual(['snake.winArgument=3', true]);
  expect(proposal.before.winRate.snake).toBe(0);
  expect(proposal.after).toEqual(simulate({ ruleset: rulesetWith(changes), games: 30, seed: '1' }));
});

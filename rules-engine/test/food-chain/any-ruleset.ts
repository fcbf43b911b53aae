import * as fc from 'fast-check';
import { ABILITIES, AREAS, withSettings, type Role, type WinCondition } from '../../src/food-chain/index.ts';
import { ALLIANCE_RULES, HUNGER_RULES } from '../../src/food-chain/model/ruleset.ts';
import { RULEBOOK } from './kit.ts';

const switches = fc.record({
  allianceRule: fc.constantFrom(...ALLIANCE_RULES),
  hungerRule: fc.constantFrom(...HUNGER_RULES),
  attacksPerRound: fc.constantFrom(1, 1, 2, 12),
  rounds: fc.constantFrom(1, 4, 4, 4, 7),
});

const rarely = fc.constantFrom(false, false, false, true);

const traits = fc.record({
  rank: fc.option(fc.integer({ min: 1, max: 6 }), { freq: 2 }),
  home: fc.constantFrom(...AREAS),
  flies: rarely,
  starvesAfter: fc.option(fc.integer({ min: 1, max: 4 }), { freq: 2 }),
  peeks: fc.integer({ min: 0, max: 4 }),
  attacks: rarely.map((rare) => !rare),
  ...Object.fromEntries(
    ABILITIES.map(({ field }) => [field.name, rarely.map((has) => field.reader.read(has ? 1 : ''))]),
  ),
  goal: fc.nat(),
});

function winOf(goal: number, index: number, seats: number): WinCondition {
  // Leaning only on an earlier role keeps the conditions free of circles.
  const role = `role-${goal % Math.max(index, 1)}`;
  const conditions: WinCondition[] = [
    { kind: 'survives' },
    { kind: 'deaths', count: 1 + (goal % seats) },
    { kind: 'prediction-wins' },
    { kind: 'wager' },
    { kind: 'role-dead', role },
    { kind: 'role-wins', role },
  ];
  return conditions[goal % (index === 0 ? 4 : 6)] ?? { kind: 'survives' };
}

const inventedRoles = fc.array(traits, { minLength: 5, maxLength: 20, size: 'max' }).map((roles) =>
  roles.map(({ goal, ...role }, index): Role => {
    const id = `role-${index}`;
    const win = winOf(goal, index, roles.length);
    const flies = role.flies || role.home === 'sky';
    const predicts = role.predicts || win.kind === 'prediction-wins';
    const wagers = role.wagers || win.kind === 'wager';
    return { ...role, id, name: { ko: id, en: id }, icon: 'fox', flies, predicts, wagers, win };
  }),
);

/** The rulebook's animals or a designer's wildest, under any of the switches, with or without closed habitats. */
export const anyRuleset = fc
  .tuple(fc.oneof(fc.constant(RULEBOOK.roles), inventedRoles), switches, fc.subarray([...AREAS]))
  .map(([roles, settings, shut]) => {
    const closed = roles === RULEBOOK.roles ? [] : shut;
    const home = AREAS.findLast((area) => area !== 'sky' && !closed.includes(area));
    if (closed.length === 0 || !home) return withSettings({ ...RULEBOOK, roles }, settings);
    const rehoused = roles.map((role) => (closed.includes(role.home) ? { ...role, home } : role));
    return withSettings({ ...RULEBOOK, roles: rehoused }, { ...settings, closed });
  });

import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { simulate } from '../../../src/food-chain/bots/index.ts';
import { checkDesign, DEFAULT_SETTINGS } from '../../../src/food-chain/design/index.ts';
import { AREAS } from '../../../src/food-chain/index.ts';
import { edited, ROLES } from '../kit.ts';

const traits = ['flies', 'attacks', 'venomous', 'disguises', 'predicts', 'allied'];

const anyRole = fc.record({
  ...Object.fromEntries(traits.map((trait) => [trait, fc.boolean()])),
  rank: fc.option(fc.integer({ min: 1, max: 4 }), { freq: 2 }),
  home: fc.constantFrom(...AREAS),
  starvesAfter: fc.option(fc.integer({ min: 1, max: 3 }), { freq: 2 }),
  peeks: fc.nat(4),
  winCondition: fc.constantFrom('survives', 'role-dead', 'role-wins', 'deaths', 'prediction-wins'),
});

const anySettings = fc.record({
  rounds: fc.integer({ min: 1, max: 10 }),
  attacksPerRound: fc.constantFrom(1, 2, 12),
  allianceRule: fc.constantFrom('all-alive', 'survivors'),
  hungerRule: fc.constantFrom('consecutive', 'total'),
  roundSeconds: fc.constantFrom(0.05, 60, 600),
});

/** Makes a random role consistent: its win can only lean on the role before it. */
function consistent(role, index) {
  const winCondition = index === 0 ? 'survives' : role.winCondition;
  const winArgument =
    { 'role-dead': `r${index - 1}`, 'role-wins': `r${index - 1}`, deaths: index }[winCondition] ?? '';
  const flies = role.flies || role.home === 'sky';
  const predicts = role.predicts || winCondition === 'prediction-wins';
  const names = { nameKo: `동물${index}`, nameEn: `Animal ${index}` };
  return [`r${index}`, { ...ROLES.lion, ...role, ...names, winCondition, winArgument, flies, predicts }];
}

test('any mix of traits, win conditions and settings that passes the check is played to its end', async () => {
  const anyRoles = fc.array(anyRole, { minLength: 5, maxLength: 20, size: 'max' });
  await fc.assert(
    fc.property(anyRoles, anySettings, (roles, settings) => {
      const checked = checkDesign({
        roles: Object.fromEntries(roles.map(consistent)),
        settings: { ...DEFAULT_SETTINGS, ...settings },
      });
      expect(checked.error).toBeUndefined();
      const { winRate, deaths } = simulate({ ruleset: checked.value, games: 1, seed: 'any' });
      expect(winRate.r0).toBe(deaths.r0.byRound.includes(1) ? 0 : 1);
    }),
    { seed: 1, numRuns: 25 },
  );
});

test('whatever is put in whichever field, the answer is a ruleset or a list of problems', async () => {
  const anyField = fc.constantFrom(
    ...Object.keys(ROLES.lion).map((field) => ['rat', field]),
    ...Object.keys(DEFAULT_SETTINGS).map((field) => ['settings', field]),
  );
  await fc.assert(
    fc.property(anyField, fc.jsonValue({ maxDepth: 2 }), ([document, field], value) => {
      const checked = edited({ [document]: { [field]: value } });
      expect(checked.ok ? checked.value.roles : checked.error).not.toHaveLength(0);
    }),
    { seed: 1, numRuns: 200 },
  );
});

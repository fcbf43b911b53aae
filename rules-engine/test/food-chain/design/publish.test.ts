import { describe, expect, test } from 'vitest';
import {
  DEFAULT_SETTINGS,
  hashRuleset,
  reviewDesign,
  RULEBOOK,
} from '../../../src/food-chain/design/index.ts';

const NOTHING = { status: null, publications: [], rulesets: [] };

/** What is stored after each of these edits to the settings has been checked. */
function afterEdits(edits, from = NOTHING) {
  return edits.reduce((before, settings) => {
    const design = { roles: RULEBOOK.roles, settings: { ...DEFAULT_SETTINGS, ...settings }, casts: {} };
    const { status, publication, unstored } = reviewDesign(design, before);
    return {
      status,
      publications: [publication, ...before.publications].filter(Boolean),
      rulesets: [...before.rulesets, ...unstored.values()],
    };
  }, from);
}

const roundsOf = ({ rulesets }, hash) => rulesets.find((each) => hashRuleset(each) === hash)?.settings.rounds;
const inUse = (stored) => ({
  live: roundsOf(stored, stored.status.live),
  draft: roundsOf(stored, stored.status.draft),
});

test.each([
  ['a good edit is published', [{}, { rounds: 3 }], { live: 3 }],
  ['a faulty edit leaves the live ruleset', [{ rounds: 3 }, { rounds: 99 }], { live: 3 }],
  ['a faulty first design gives the rulebook', [{ rounds: 99 }], { live: 4 }],
  ['a held edit is the draft', [{}, { hold: true, rounds: 3 }], { live: 4, draft: 3 }],
  [
    'a faulty held edit leaves the draft',
    [
      { hold: true, rounds: 3 },
      { hold: true, rounds: 99 },
    ],
    { live: 4, draft: 3 },
  ],
  ['a held design that is the live one is no draft', [{}, { hold: true }], { live: 4 }],
])('%s', (_, edits, expected) => {
  expect(inUse(afterEdits(edits))).toEqual(expected);
});

describe.each([
  ['on hold', { hold: true, rounds: 1 }],
  ['with an error', { rounds: 99 }],
])('%s', (_, edit) => {
  const whole = afterEdits([{ rounds: 3 }, { rounds: 2 }, edit]);

  test.each([
    ['the status', { status: null }],
    ['every ruleset', { rulesets: [] }],
    ['the status and every ruleset', { status: null, rulesets: [] }],
    ['the publications', { publications: [] }],
  ])('losing %s changes nothing that is in use', (_, loss) => {
    const repaired = afterEdits([edit], { ...whole, ...loss });
    expect(repaired.status).toEqual(whole.status);
    expect(inUse(repaired)).toEqual(inUse(whole));
    expect(repaired.publications).toEqual(loss.publications ?? whole.publications);
  });

  test('a live ruleset with no copy left gets a stand-in, and that is reported until the next publication', () => {
    const damaged = {
      status: whole.status,
      publications: whole.publications.map((publication) => ({ ...publication, copy: null })),
      rulesets: whole.rulesets.filter(({ settings }) => settings.rounds !== 2),
    };
    const repaired = afterEdits([edit, edit], damaged);
    expect(inUse(repaired).live).toBe(3);
    expect(repaired.status.problems[0].document).toBe(`rulesets/${whole.status.live}`);
    expect(afterEdits([{ rounds: 3 }], repaired).status).toMatchObject({ lost: null, problems: [] });
  });
});

import { readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { EMPTY_SAVE, readSave, recordEnding, writeSave } from '../../src/core/index.ts';
import { deck } from '../../src/project-ss/directorate/facts.ts';
import { DIRECTORATE, MYSTERIES, playOut, POLICIES } from '../../src/project-ss/index.ts';
import { moveName, replay, storedReplays } from './replays.ts';
import { CONTENT } from './sheets.ts';

const LONGEST_RUN = 600;

/** Mostly skilled play, which reaches the late game, with some moves at random, which reach its corners. */
function forRuns(ruleset, numRuns, onMove) {
  const whims = fc.array(fc.nat(), { minLength: 60, maxLength: 60 });
  const property = fc.property(
    fc.string(),
    fc.constantFrom('standard', 'long'),
    whims,
    (seed, campaign, whim) => {
      let run = ruleset.start(CONTENT[ruleset.name], seed, { campaign });
      for (let move = 0; !run.outcome && move < LONGEST_RUN; move++) {
        const view = ruleset.view(run);
        expect(view.legal.length).toBeGreaterThan(0);
        const roll = (whim[move % whim.length] + move) % 997;
        const command =
          roll % 6 === 0 ? view.legal[Math.floor(roll / 6) % view.legal.length] : ruleset.skilled(view);
        const { state, events } = ruleset.apply(run, command).value;
        onMove({ before: run, view, command, after: state, events });
        run = state;
      }
      expect(CONTENT[ruleset.name].endings).toContain(run.outcome?.ending);
    },
  );
  return fc.assert(property, { numRuns, seed: 760, endOnFailure: true });
}

const saved = (ruleset, run) =>
  writeSave(ruleset.save, { ...EMPTY_SAVE, current: { runId: 'run', seed: run.seed, run } }, 0);

function freeze(value) {
  if (typeof value !== 'object' || value === null || Object.isFrozen(value)) return value;
  Object.values(Object.freeze(value)).forEach(freeze);
  return value;
}

const ATTEMPTS = [
  ...['left', 'right', 'up', 'down', undefined].map((side) => ({ type: 'swipe', side })),
  ...[0, 1, -1, 0.5, 99].flatMap((at) => [
    { type: 'use', holding: at },
    { type: 'defer', motion: at },
    { type: 'wire', holding: 1, line: at + 3 },
  ]),
  ...['curtain', 'nobody'].flatMap((id) => [
    { type: 'bribe', member: id },
    { type: 'audit', member: id },
    { type: 'deal', faction: id },
    { type: 'blacklist', faction: id },
  ]),
  { type: 'solve', mystery: 'cold-light', tag: 'science' },
  { type: 'vote' },
  { type: 'adjourn' },
  { type: 'dance' },
];

describe.each([DIRECTORATE, MYSTERIES])('$name', (ruleset) => {
  const content = CONTENT[ruleset.name];

  test('every state has a legal move, every run ends in the catalogue, and a preview is what happens', async () => {
    await forRuns(ruleset, 25, ({ before, view, command, after, events }) => {
      const offer = [...(view.file?.swipes ?? []), view.council.proceed].find(
        (each) => each.command === command,
      );
      if (!offer) return;
      const changed = Object.entries(after.stats)
        .map(([stat, value]) => [stat, value - before.stats[stat]])
        .filter(([, change]) => change !== 0);
      expect([offer.changes, offer.notes, offer.fate]).toEqual([
        Object.fromEntries(changed),
        events[0]?.notes ?? [],
        after.outcome?.fate ?? null,
      ]);
    });
  });

  test('exactly the legal actions are accepted, and no action changes the state it was given', async () => {
    await forRuns(ruleset, 4, ({ after }) => {
      const legal = ruleset.view(freeze(after)).legal.map(moveName);
      const accepted = ATTEMPTS.filter((command) => ruleset.apply(after, command).ok);
      expect(accepted).toEqual(ATTEMPTS.filter((command) => legal.includes(moveName(command))));
    });
  });

  test('a twin that is saved and loaded after every action stays equal', async () => {
    let twin;
    await forRuns(ruleset, 2, ({ before, command, after }) => {
      if (before.chronicle.length === 0) twin = before;
      twin = readSave(ruleset.save, saved(ruleset, ruleset.apply(twin, command).value.state)).value.current
        .run;
      // The content is the bulk of a run and never changes, so it is compared once, at the end.
      const compared = (run) => (run.outcome ? run : { ...run, content: null });
      expect(compared(twin)).toEqual(compared(after));
    });
  });

  test('one seed gives the same run, fresh or after others', () => {
    const play = (seed, policy) => playOut(ruleset, ruleset.start(content, seed), policy).chronicle;
    const first = play('same', 'skilled');
    for (const policy of POLICIES) expect(play('other', policy)).not.toEqual(first);
    expect(play('same', 'skilled')).toEqual(first);
  });

  test.each(content.endings.map(({ id }) => id))(
    'a stored replay reaches %s (mend it with find-replays.ts)',
    (id) => {
      expect(replay(ruleset, storedReplays()[ruleset.name][id])?.outcome?.ending.id).toBe(id);
    },
  );

  test('an ending is kept in the codex by its id, and counted once', () => {
    const run = playOut(ruleset, ruleset.start(content, 'a'), 'random');
    const once = recordEnding(ruleset.save, { ...EMPTY_SAVE, current: { runId: 'run', seed: 'a', run } }, 0);
    expect(recordEnding(ruleset.save, once, 1).endings).toEqual({ [run.outcome.ending.id]: 1 });
  });

  test('a save in format 1 opens with its codex, and plays to an ending on its own cards', () => {
    const text = readFileSync(new URL(`fixtures/${ruleset.name}-v1.json`, import.meta.url), 'utf8');
    const save = readSave(ruleset.save, text).value;
    expect(save).toMatchObject({ current: { run: { week: 3, turn: 21 } }, history: [{ seed: 'FIRST' }] });
    expect(Object.values(save.endings)).toEqual([1]);
    expect(save.current.run.content.endings).toContain(
      playOut(ruleset, save.current.run, 'skilled').outcome.ending,
    );
  });

  test.each([
    ['no card and no council', { desk: null }],
    ['a missing stat', { stats: { entropy: 5 } }],
    ['a keyword that does not exist', { keywords: ['nonsense'] }],
    ['no endings', { content: { ...content, endings: [] } }],
  ])('a save with %s is reported as damaged', (_, damage) => {
    const run = { ...ruleset.start(content, 'a'), ...damage };
    expect(readSave(ruleset.save, saved(ruleset, run)).error.fault).toBe('damaged');
  });
});

test('cards are conserved, and the deck neither empties nor overfills', async () => {
  const cards = (run) => [...deck(run), ...run.quarantine.map(({ card }) => card)];
  const poisoned = (run) => cards(run).filter(({ poison }) => poison).length;
  const NET = { polluted: 1, cleared: -1, kept: 0, skipped: 0 };
  await forRuns(DIRECTORATE, 25, ({ before, after, events }) => {
    const dilemmas = deck(after).flatMap(({ id, poison }) => (poison ? [] : [id]));
    expect(cards(after).length).toBe(after.ledger.entered - after.ledger.left);
    expect(new Set(dilemmas).size).toBe(dilemmas.length);
    expect(dilemmas.length).toBeGreaterThanOrEqual(after.desk ? 8 : 7);
    expect(deck(after).length - dilemmas.length).toBeLessThanOrEqual(12);
    // Where no machine took part, the chronicle alone accounts for every pollution card.
    const kinds = events.flatMap(({ notes }) => notes.filter(({ grade }) => grade).map(({ kind }) => kind));
    if (kinds.every((kind) => kind in NET)) {
      expect(poisoned(after) - poisoned(before)).toBe(kinds.reduce((net, kind) => net + NET[kind], 0));
    }
  });
});

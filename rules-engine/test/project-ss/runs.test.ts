import { readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { deck } from '../../src/project-ss/directorate/facts.ts';
import { DIRECTORATE, MYSTERIES } from '../../src/project-ss/index.ts';
import { EMPTY_SAVE, playOut, readSave, withCurrentRun } from '../../src/solo/index.ts';
import { savedRun, saveText, started } from '../solo/kit.ts';
import { moveName, replay, storedReplays } from './replays.ts';
import { CONTENT } from './sheets.ts';

const LONGEST_RUN = 600;

/** Mostly skilled play, which reaches the late game, with some moves at random, which reach its corners. */
function forRuns(ruleset, numRuns, onMove) {
  const content = CONTENT[ruleset.name];
  const dice = fc.array(fc.nat(), { minLength: 60, maxLength: 60 });
  const property = fc.property(
    fc.string(),
    fc.constantFrom('standard', 'long'),
    dice,
    (seed, campaign, rolls) => {
      let run = started(ruleset, content, seed, { campaign });
      for (let move = 0; !run.outcome && move < LONGEST_RUN; move++) {
        const view = ruleset.view(content, run);
        expect(view.legal.length).toBeGreaterThan(0);
        const roll = (rolls[move % rolls.length] + move) % 997;
        const command =
          roll % 6 === 0
            ? view.legal[Math.floor(roll / 6) % view.legal.length]
            : ruleset.policies.skilled(view);
        const { run: state, beats: events } = ruleset.apply(content, run, command).value;
        onMove({ before: run, view, command, after: state, events });
        run = state;
      }
      expect(CONTENT[ruleset.name].endings).toContain(run.outcome?.ending);
    },
  );
  return fc.assert(property, { numRuns, seed: 760, endOnFailure: true });
}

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
  { type: 'use', holding: 'length' },
  { type: 'defer', motion: 'length' },
  { type: 'wire', holding: 'length', line: 'length' },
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
      const legal = ruleset.view(freeze(content), freeze(after)).legal.map(moveName);
      const accepted = ATTEMPTS.filter((command) => ruleset.apply(content, after, command).ok);
      expect(accepted).toEqual(ATTEMPTS.filter((command) => legal.includes(moveName(command))));
    });
  });

  test('a twin that is saved and loaded after every action stays equal', async () => {
    let twin;
    await forRuns(ruleset, 2, ({ before, command, after }) => {
      if (before.chronicle.length === 0) twin = before;
      const next = ruleset.apply(content, twin, command).value.run;
      twin = readSave(ruleset, saveText(ruleset, content, next)).value.current.run;
      expect(twin).toEqual(after);
    });
  });

  test('one seed gives the same run, fresh or after others', () => {
    const play = (seed, policy) =>
      playOut(ruleset, content, started(ruleset, content, seed), ruleset.policies[policy]).chronicle;
    const first = play('same', 'skilled');
    for (const policy of Object.keys(ruleset.policies)) expect(play('other', policy)).not.toEqual(first);
    expect(play('same', 'skilled')).toEqual(first);
  });

  test.each(content.endings.map(({ id }) => id))(
    'a stored replay reaches %s (mend it with npm run find-replays)',
    (id) => {
      expect(replay(ruleset, storedReplays()[ruleset.name][id])?.outcome?.ending.id).toBe(id);
    },
  );

  test('an ending is kept in the codex by its id, counted once, with its chronicle', () => {
    const run = playOut(ruleset, content, started(ruleset, content, 'a'), ruleset.policies.random);
    const once = withCurrentRun(ruleset, EMPTY_SAVE, savedRun(ruleset, content, run), 0);
    const twice = withCurrentRun(ruleset, once, once.current, 1);
    expect(twice.endings).toEqual({ [run.outcome.ending.id]: 1 });
    expect(twice.history.map(({ summary }) => summary.chronicle)).toEqual([run.chronicle]);
  });

  const version1 = () => readFileSync(new URL(`fixtures/${ruleset.name}-v1.json`, import.meta.url), 'utf8');

  test('a save in format 1 opens whole with its codex, and plays to an ending on its own cards', () => {
    const { current, history, endings } = readSave(ruleset, version1()).value;
    expect({ ...current.run, content: current.content }).toEqual(JSON.parse(version1()).current.run);
    expect([current.run, history]).toMatchObject([{ week: 3, turn: 21 }, [{ seed: 'FIRST' }]]);
    expect(Object.values(endings)).toEqual([1]);
    expect(current.content.endings).toContain(
      playOut(ruleset, current.content, current.run, ruleset.policies.skilled).outcome.ending,
    );
  });

  test('a run that had ended in format 1 gets its chronicle into the history', () => {
    const run = playOut(ruleset, content, started(ruleset, content, 'a'), ruleset.policies.random);
    const save = JSON.parse(version1());
    save.current = { runId: save.history[0].runId, seed: 'a', run: { ...run, content } };
    save.history[0].summary.turn = run.turn;
    expect(readSave(ruleset, JSON.stringify(save)).value.history[0].summary.chronicle).toEqual(run.chronicle);
  });

  test.each([
    ['no card and no council', { desk: null }, {}],
    ['a missing stat', { stats: { entropy: 5 } }, {}],
    ['a keyword that does not exist', { keywords: ['toString'] }, {}],
    ['no endings', {}, { endings: [] }],
    ['no cards', {}, { cards: [], incidents: [] }],
    ['no names for its keywords', {}, { keywords: {} }],
  ])('a save with %s is reported as damaged', (_, ofRun, ofContent) => {
    const text = saveText(
      ruleset,
      { ...content, ...ofContent },
      { ...started(ruleset, content, 'a'), ...ofRun },
    );
    expect(readSave(ruleset, text).error.fault).toBe('damaged');
  });

  test('a save with any one list emptied is either refused or plays to its end', () => {
    const { current } = readSave(ruleset, version1()).value;
    const emptied = (value) =>
      Object.keys(value).flatMap((key) => (Array.isArray(value[key]) ? [{ ...value, [key]: [] }] : []));
    const saves = [
      ...emptied(current.content).map((spoilt) => saveText(ruleset, spoilt, current.run)),
      ...emptied(current.run).map((spoilt) => saveText(ruleset, current.content, spoilt)),
    ].flatMap((text) => readSave(ruleset, text).value?.current ?? []);
    expect(saves.length).toBeGreaterThan(5);
    for (const save of saves) {
      expect(playOut(ruleset, save.content, save.run, ruleset.policies.skilled).outcome).not.toBeNull();
    }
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

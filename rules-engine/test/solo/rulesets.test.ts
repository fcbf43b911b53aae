import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import * as z from 'zod';
import { COLOSSEUM } from '../../src/colosseum/index.ts';
import { DIRECTORATE, MYSTERIES } from '../../src/project-ss/index.ts';
import {
  advanceSavedRun,
  EMPTY_SAVE,
  mergeSaves,
  play,
  readSave,
  replayRun,
  saveDocument,
  startSavedRun,
  withCurrentRun,
} from '../../src/solo/index.ts';
import { content as tables } from '../colosseum/kit.ts';
import { CONTENT } from '../project-ss/sheets.ts';

describe.each([
  { name: 'colosseum', ruleset: COLOSSEUM, content: tables, options: 'huntress' },
  { name: 'directorate', ruleset: DIRECTORATE, content: CONTENT.directorate, options: { campaign: 'long' } },
  { name: 'mysteries', ruleset: MYSTERIES, content: CONTENT.mysteries, options: {} },
])('$name', ({ ruleset, content, options }) => {
  const fresh = (runId = 'run') => startSavedRun(ruleset, content, { runId, seed: 'SEED', options }).value;
  const steps = [...play(ruleset, content, fresh().run, ruleset.policies.skilled)];
  const after = (played, using = content, from = fresh()) =>
    played.reduce((saved, { command }) => advanceSavedRun(ruleset, using, saved, command).value.saved, from);
  const reopened = (save) => readSave(ruleset, JSON.stringify(saveDocument(ruleset, save, 0))).value;
  const edited = { ...content, edition: 2 };

  test('the log that the history keeps plays the run again, on the same content only', () => {
    const [record] = reopened(withCurrentRun(ruleset, EMPTY_SAVE, after(steps), 0)).history;
    const again = replayRun(ruleset, content, record.seed, record.log).value;
    expect(again).toEqual(steps.at(-1).run);
    expect(ruleset.score(again)).toEqual({ ending: record.ending, summary: record.summary });
    expect(replayRun(ruleset, edited, record.seed, record.log).error).toBe('other-content');
    const commands = [...record.log.commands, steps[0].command];
    expect(replayRun(ruleset, content, record.seed, { ...record.log, commands }).ok).toBe(false);
  });

  test('a run keeps its log through a reload, and drops it if its content changes under it', () => {
    const { current } = reopened(withCurrentRun(ruleset, EMPTY_SAVE, after(steps.slice(0, 3)), 0));
    expect(after([steps[3]], current.content ?? content, current).log.commands).toHaveLength(4);
    expect(after([steps[3]], edited, current).log).toBeNull();
  });

  test('a run that another replaces, begun or imported, is recorded as abandoned', () => {
    const own = withCurrentRun(ruleset, EMPTY_SAVE, after(steps.slice(0, 3)), 0);
    const begun = withCurrentRun(ruleset, own, fresh('next'), 1);
    const imported = mergeSaves(ruleset, own, { ...EMPTY_SAVE, current: fresh('next') }, 1);
    for (const save of [begun, imported].map(reopened)) {
      expect(save.history).toMatchObject([
        { runId: 'run', ending: ruleset.save.abandoned, summary: ruleset.score(steps[2].run).summary },
      ]);
    }
  });

  test('a malformed command is refused, and never throws', async () => {
    const oddValue = fc.oneof(
      fc.constantFrom('length', '__proto__', 'at', '0', -1, 0.5, NaN),
      fc.jsonValue(),
    );
    const property = fc.property(fc.constantFrom(...steps), fc.nat(), oddValue, (step, field, value) => {
      const fields = Object.keys(step.command);
      for (const command of [value, { ...step.command, [fields[field % fields.length]]: value }]) {
        const { ok } = ruleset.apply(content, step.before, command);
        expect(ok && !ruleset.commandSchema.safeParse(command).success).toBe(false);
      }
    });
    await fc.assert(property, { seed: 12, numRuns: 400 });
  });
});

test('a save with very many mistakes is read only as far as the first', () => {
  let read = 0;
  const entry = z.preprocess((value) => (read++, value), z.string());
  const ruleset = { ...COLOSSEUM, save: { ...COLOSSEUM.save, runSchema: z.array(entry) } };
  const current = { runId: 'run', seed: '', run: Array(1000).fill(0) };
  const text = JSON.stringify(saveDocument(ruleset, { ...EMPTY_SAVE, current }, 0));
  expect([readSave(ruleset, text).error.fault, read]).toEqual(['damaged', 1]);
});

describe('a long history', () => {
  const { summary } = COLOSSEUM.score(COLOSSEUM.start(tables, '', 'warrior').value);
  const records = (count) =>
    Array.from({ length: count }, (_, at) => ({
      runId: `${at}`,
      seed: '',
      endedAt: at,
      ending: 'fallen',
      summary,
    }));

  test('is merged with a few looks at each record, not one for every other record', () => {
    let looks = 0;
    const counted = (record) =>
      Object.defineProperty({ ...record }, 'runId', { get: () => (looks++, record.runId) });
    const save = { ...EMPTY_SAVE, history: records(1000).map(counted) };
    const merged = mergeSaves(COLOSSEUM, save, save, 0);
    expect(looks).toBeLessThan(10_000);
    expect([merged.history.length, merged.history[0].endedAt, merged.endings]).toEqual([
      50,
      999,
      { fallen: 1000 },
    ]);
  });

  test('is refused past 1,000 records', () => {
    const read = (count) =>
      readSave(
        COLOSSEUM,
        JSON.stringify(saveDocument(COLOSSEUM, { ...EMPTY_SAVE, history: records(count) }, 0)),
      );
    expect([read(1000).ok, read(1001).error.fault]).toEqual([true, 'too-large']);
  });
});

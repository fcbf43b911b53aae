import { describe, expect, test } from 'vitest';
import { COLOSSEUM } from '../../src/colosseum/index.ts';
import { DIRECTORATE, MYSTERIES } from '../../src/project-ss/index.ts';
import { MOST_RANKED_COMMANDS } from '../../src/solo/daily.ts';
import { judgeLog, outcomeOf } from '../../src/solo/index.ts';
import { content as tables } from '../colosseum/kit.ts';
import { CONTENT } from '../project-ss/sheets.ts';
import { playedLog } from './kit.ts';

describe.each([
  {
    name: 'colosseum',
    ruleset: COLOSSEUM,
    content: tables,
    options: 'warrior',
    unfair: ['nobody', 7],
    winner: 's3',
  },
  {
    name: 'directorate',
    ruleset: DIRECTORATE,
    content: CONTENT.directorate,
    options: { seenEndings: [] },
    unfair: [{ campaign: 'long' }, { seenEndings: ['any'] }, null],
    winner: 's0',
  },
  {
    name: 'mysteries',
    ruleset: MYSTERIES,
    content: CONTENT.mysteries,
    options: {},
    unfair: [null],
    winner: 's3',
  },
])('a ranked log of $name', ({ ruleset, content, options, unfair, winner }) => {
  const { log, run } = playedLog(ruleset, content, winner, options);
  const judged = (changes = {}, seed = winner) => judgeLog(ruleset, content, seed, { ...log, ...changes });

  test('is scored by playing it again, whatever score it claims', () => {
    expect(judged({ points: 1e6 }).value).toMatchObject({ ...ruleset.ranking.standing(run), won: true });
  });

  test('that lost has fewer points than one that won', () => {
    const lost = playedLog(ruleset, content, winner, options, 'random');
    const { won, points } = judged(lost.log).value;
    expect(won).toBe(false);
    expect(points).toBeLessThan(judged().value.points);
  });

  test('is refused if it was edited, cut short, played on, or played on another seed', () => {
    const { commands } = log;
    expect(judged({ commands: commands.with(3, { type: 'win' }) }).error).toBe('edited');
    expect(judged({ commands: commands.with(3, null) }).error).toBe('edited');
    expect(judged({ commands: commands.slice(0, -1) }).error).toBe('unfinished');
    expect(judged({ commands: [] }).error).toBe('unfinished');
    expect(judged({ commands: [...commands, { type: 'fight-on' }] }).error).toBe('edited');
    expect(judged({}, 'another').ok).toBe(false);
  });

  test('is refused if its moves are legal but lead to another end than the one it names', () => {
    const other = playedLog(ruleset, content, winner, options, 'random');
    expect(judged({ outcome: outcomeOf(ruleset, other.run) }).error).toBe('edited');
    expect(judged({ commands: other.log.commands }).error).toBe('edited');
  });

  test('is refused on other content, with options that not everyone has, or past the limit', () => {
    expect(judged({ contentHash: '0'.repeat(16) }).error).toBe('other-content');
    for (const options of unfair) expect(judged({ options }).error).toBe('other-options');
    expect(judged({ commands: Array(MOST_RANKED_COMMANDS + 1).fill(log.commands[0]) }).error).toBe(
      'too-long',
    );
  });
});

test.each([
  [COLOSSEUM, { stage: 13, champion: false, tally: { turns: 90 } }, 1200],
  [COLOSSEUM, { stage: 36, champion: true, tally: { turns: 210 } }, 5390],
  [DIRECTORATE, { outcome: { fate: 'panic' }, turn: 35 }, 350],
  [DIRECTORATE, { outcome: { fate: 'panic' }, turn: 900 }, 2999],
  [
    DIRECTORATE,
    { outcome: { fate: 'survival' }, stats: { entropy: 90, panic: 50, resistance: 20, risk: 0 } },
    3240,
  ],
  [MYSTERIES, { outcome: { fate: 'trust' }, turn: 35, solved: [1, 2, 3, 4] }, 750],
  [MYSTERIES, { outcome: { fate: 'survival' }, turn: 53, stats: { entropy: 80 } }, 3190],
])('points are as the docs give them (%#)', (ruleset, run, points) => {
  expect(ruleset.ranking.standing(run).points).toBe(points);
});

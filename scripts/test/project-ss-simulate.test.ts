import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import SHEETS from '@food-chain/rules-engine/content/project-ss/sheets.js';
import Papa from 'papaparse';
import { describe, expect, onTestFinished, test } from 'vitest';
import { directorate, mysteries } from '../simulate/project-ss.ts';
import { workbook } from './workbook.ts';

const POLICIES = ['random', 'always-left', 'always-right', 'skilled'];
const GAMES = 3;
const total = (counts) => Object.values(counts).reduce((sum, count) => sum + count, 0);

test.each([
  { simulation: directorate, ending: 'worlds-end' },
  { simulation: mysteries, ending: 'cold-case' },
])(
  '$simulation.name reports a win rate by policy and a count for each ending',
  async ({ simulation, ending }) => {
    const { json } = await simulation.run({
      games: GAMES,
      seed: '7',
      options: {},
      onProgress: () => undefined,
    });
    expect(JSON.parse(JSON.stringify(json))).toEqual({
      games: GAMES,
      seed: '7',
      winRate: Object.fromEntries(POLICIES.map((policy) => [policy, expect.any(Number)])),
      endings: expect.objectContaining({ [ending]: expect.any(Number) }),
      endingsByPolicy: Object.fromEntries(POLICIES.map((policy) => [policy, expect.any(Object)])),
      skilledDefeats: expect.any(Object),
    });
    expect(total(json.endings)).toBe(GAMES * POLICIES.length);
    expect(Object.values(json.endings)).toContain(0);
    expect(Object.values(json.endingsByPolicy).map(total)).toEqual(POLICIES.map(() => GAMES));
    expect(json.winRate.skilled).toBeCloseTo(1 - total(json.skilledDefeats) / GAMES);
  },
);

describe('--content', () => {
  const BOARD = SHEETS['mysteries-board.csv'];
  const HOPELESS = BOARD.replaceAll(/,(21|35|49),/g, ',1,');

  function simulate(files) {
    const content = mkdtempSync(join(tmpdir(), 'drafts-'));
    onTestFinished(() => rmSync(content, { recursive: true }));
    for (const [name, data] of Object.entries(files)) writeFileSync(join(content, name), data);
    return mysteries.run({ games: 1, seed: '7', options: { content }, onProgress: () => undefined });
  }

  test.each([
    ['mysteries-board.CSV', HOPELESS],
    ['mysteries-board (1).csv', HOPELESS],
    ['Mysteries_Board - 복사본.csv.csv', HOPELESS],
    ['mysteries-board.xlsx', workbook({ Board: Papa.parse(HOPELESS.trim()).data })],
  ])('uses %s as the board', async (name, data) => {
    const [stock, clean, odd] = await Promise.all([
      simulate({ 'mysteries-board.csv': BOARD }),
      simulate({ 'mysteries-board.csv': HOPELESS }),
      simulate({ [name]: data, '.DS_Store': '', '~$mysteries-board.xlsx': '', 'notes.md': '' }),
    ]);
    expect(clean.json).not.toEqual(stock.json);
    expect(odd.json).toEqual(clean.json);
    expect(odd.text).toContain(`${name} as mysteries-board.csv`);
  });

  test.each([
    [{ 'mysteries-bord.csv': BOARD }, 'mysteries-bord.csv: No sheet has this name'],
    [{ 'mysteries-board.pdf': BOARD }, 'mysteries-board.pdf: No sheet has this name'],
    [{ 'mysteries-board.ods': BOARD }, 'mysteries-board.ods: .ods files cannot be read'],
    [{ 'mysteries-board.csv': BOARD, 'mysteries-board (1).csv': BOARD }, 'mysteries-board (1).csv are both'],
    [{ 'mysteries-board (1).csv': BOARD.replace(',21,', ',soon,') }, 'mysteries-board (1).csv, row'],
    [{ 'campaigns.json': '{}' }, 'campaigns.json: --content replaces only sheets'],
    [{ 'directorate-cards.csv': '' }, "none of this ruleset's sheets"],
  ])('refuses by name what it cannot use (%#)', async (files, message) => {
    await expect(simulate(files)).rejects.toThrow(message);
  });
});

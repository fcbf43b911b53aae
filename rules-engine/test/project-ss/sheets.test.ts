import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import { offeredKeywords } from '../../src/project-ss/directorate/content.ts';
import { DIRECTORATE, MYSTERIES } from '../../src/project-ss/index.ts';
import { describeProblem } from '../../src/solo/index.ts';
import { CONTENT, FILES } from './sheets.ts';

const CARDS = 'directorate-cards.csv';
const rowsOf = (file) => Papa.parse(FILES[file], { header: true, skipEmptyLines: true }).data;
const read = (file, source) =>
  (file.startsWith('mysteries') ? MYSTERIES : DIRECTORATE).read({ ...FILES, [file]: source });
const edited = (file, id, cells) =>
  read(file, Papa.unparse(rowsOf(file).map((row) => (row.id === id ? { ...row, ...cells } : row))));
const without = (file, unwanted) => read(file, Papa.unparse(rowsOf(file).filter((row) => !unwanted(row))));

describe('the content', () => {
  const { directorate, mysteries } = CONTENT;
  const count = (items, fits) => items.filter(fits).length;

  test('the Directorate is of full size', () => {
    const { cards, assets, bills, chiefs, endings } = directorate;
    expect(cards.length).toBeGreaterThanOrEqual(100);
    expect(new Set(cards.map(({ type }) => type)).size).toBe(6);
    expect(count(cards, ({ poison }) => poison)).toBeGreaterThanOrEqual(16);
    expect(count(cards, (card) => offeredKeywords(card).length > 0) / cards.length).toBeCloseTo(1 / 3, 1);
    const kinds = ['device', 'input', 'transform', 'output'].map((kind) =>
      count(assets, (asset) => asset.kind === kind),
    );
    expect([kinds, bills.length, chiefs.length, endings.length]).toEqual([[12, 5, 5, 5], 12, 12, 24]);
  });

  test('so is Mysteries', () => {
    const types = ['event', 'unfair', 'sabotage'].map((type) =>
      count(mysteries.incidents, (card) => card.type === type),
    );
    expect(types).toEqual([60, 10, 8]);
    expect([mysteries.mysteries.length, count(mysteries.mysteries, ({ terminal }) => terminal)]).toEqual([
      18, 3,
    ]);
    expect(mysteries.endings.length).toBeGreaterThanOrEqual(7);
  });

  test('every asset can be had', () => {
    const given = directorate.cards.flatMap(({ left, right }) => [...left.gives, ...right.gives]);
    expect(directorate.assets.filter(({ id, starting }) => !starting && !given.includes(id))).toEqual([]);
  });

  test('a mystery that Entropy unlocks can be paid in any tag', () => {
    const doomed = mysteries.mysteries.filter(({ unlock }) => unlock.some(({ fact }) => fact === 'entropy'));
    expect(new Set(doomed.map(({ tags }) => tags.length))).toEqual(new Set([5]));
  });

  test.each([
    ['directorate', directorate.cards],
    ['mysteries', mysteries.incidents],
  ])('in %s, every keyword is offered, and no two cards share a title or a text', (name, cards) => {
    expect(new Set(cards.flatMap(offeredKeywords))).toEqual(new Set(Object.keys(CONTENT[name].keywords)));
    const texts = cards.flatMap(({ title, text }) => [title.ko, title.en, text.ko, text.en]);
    expect(new Set(texts).size).toBe(texts.length);
  });
});

describe('a sheet as a designer saves it', () => {
  test('reads the same with a title row, semicolons and columns in any order', () => {
    const rows = rowsOf(CARDS).map((row) => ({
      notes: 'check',
      ...Object.fromEntries(Object.entries(row).reverse()),
    }));
    const text = `\ufeffCards, draft 3\r\n\r\n${Papa.unparse(rows, { delimiter: ';' })}`;
    expect(read(CARDS, text).value).toEqual(CONTENT.directorate);
  });

  test('takes effects and conditions in Korean, in any case, with full-width and typographic signs', () => {
    const cells = {
      left_effects: '예산＋３; ENTROPY − 5\n혼돈',
      left_pollutes: '신화',
      phases: '1 2',
      needs: '위험 ≥ 50, Ward',
    };
    const card = edited(CARDS, 'ink', cells).value.cards.find(({ id }) => id === 'ink');
    expect(card).toMatchObject({
      phases: [1, 2],
      left: { effects: { budget: 3, entropy: -5, chaos: 1 }, pollutes: 'myth' },
    });
    expect(card.needs).toEqual([
      { fact: 'risk', test: '>=', value: 50 },
      { fact: 'ward', test: '>=', value: 1 },
    ]);
  });

  test.each([
    [CARDS, 'ink', 'left_effects', 'budgte +3'],
    [CARDS, 'ink', 'left_effects', 'budget +3, budget +1, chaos'],
    [CARDS, 'ink', 'left_effects', 'budget +1.5, chaos'],
    [CARDS, 'ink', 'left_effects', 'budget +3'],
    [CARDS, 'ink', 'left_effects', 'budget +3, intel -1, chaos'],
    [CARDS, 'ink', 'right_effects', 'budget +3, chaos'],
    [CARDS, 'ink', 'left_pollutes', ''],
    [CARDS, 'ink', 'left_narrative', 'no-such-keyword'],
    [CARDS, 'ink', 'needs', 'risk > 50'],
    [CARDS, 'ink', 'phases', '4'],
    [CARDS, 'ink', 'phases', ''],
    [CARDS, 'ink', 'grade', 'S'],
    [CARDS, 'ink', 'text_en', ''],
    [CARDS, 'ink', 'id', 'subway'],
    [CARDS, 'rooster', 'right_pollutes', ''],
    [CARDS, 'fog', 'right_effects', 'budget -4, wealth +1, chaos'],
    [CARDS, 'mailroom', 'left_gives', 'no-such-asset'],
    [CARDS, 'mailroom', 'left_effects', 'chaos'],
    [CARDS, 'myth-warm', 'right_effects', 'panic +8'],
    [CARDS, 'news-sea', 'right_effects', ''],
    ['directorate-assets.csv', 'furnace', 'action', 'added'],
    ['directorate-chiefs.csv', 'paris', 'weight', 'lots'],
    ['factions.csv', 'goblin', 'dislikes', 'chaos'],
    ['mysteries-events.csv', 'lighthouse', 'right_department', 'military'],
    ['mysteries-board.csv', 'who-closed', 'latest_turn', ''],
    ['mysteries-bills.csv', 'lottery', 'sponsor', 'nobody'],
  ])('%s, card %s: a %s of %j is one error that names the row and column', (file, id, column, value) => {
    const row = rowsOf(file).findIndex((each) => each.id === id) + 2;
    expect(edited(file, id, { [column]: value }).error).toMatchObject([{ file, row, column }]);
  });

  test('an error reads as a sentence in both languages', () => {
    const [problem] = edited(CARDS, 'nari-found', { grade: 'D' }).error;
    expect(describeProblem(problem)).toEqual({
      ko: 'directorate-cards.csv, 2행, grade 열: 읽을 수 없는 값입니다: "D". 쓸 수 있는 값: C, B, A, S 중 하나 또는 빈 값.',
      en: 'directorate-cards.csv, row 2, column grade: Cannot read "D". Allowed: one of C, B, A, S, or empty.',
    });
  });

  test.each([
    [CARDS, ({ id }) => id === 'myth-rim', 'no myth pollution of grade S'],
    [CARDS, ({ phases }) => phases.includes('3'), 'Phase 3 needs'],
    [CARDS, (row) => row.left_narrative || row.right_narrative, 'To be left, phase 1 needs'],
    ['directorate-endings.csv', ({ id }) => id === 'collapse', 'empty needs: panic'],
    ['mysteries-events.csv', ({ type }) => type === 'sabotage', 'sabotage'],
    ['mysteries-bills.csv', ({ id }) => id === 'privacy', 'intelligence'],
  ])('%s is refused if a run could get stuck on it (%#)', (file, unwanted, cause) => {
    expect(without(file, unwanted).error).toMatchObject([
      { file, cause: { en: expect.stringContaining(cause) } },
    ]);
  });

  test('a missing file is named', () => {
    expect(read('factions.csv', undefined).error).toMatchObject([
      { file: 'factions.csv', cause: { en: 'The file is missing.' } },
    ]);
  });
});

import { fail, ok, type Result } from '../../../core/index.ts';
import { readSheet, type SheetRow } from '../../../spreadsheet/index.ts';
import { factsOf } from './part.ts';
import { SITUATIONS, type Blank, type Situation } from './situations.ts';

/** 반말, 존댓말, 음슴체, and English. */
export const STYLES = ['casual', 'polite', 'clipped', 'english'] as const;
export type Style = (typeof STYLES)[number];

const MOODS = ['fun', 'sad'] as const;
export type Mood = (typeof MOODS)[number];

export interface Phrases extends Readonly<Record<Style, readonly string[]>> {
  readonly mood: Mood | null;
}

export type PhraseBook = ReadonlyMap<Situation, Phrases>;

/** `{animal}`, or `{animal:이야/야}` with the endings for after a final consonant and after a vowel. */
export const BLANK = /\{(who|animal|place|count)(?::([^/{}]*)\/([^/{}]*))?\}/g;
const NAMED_BY: Readonly<Record<string, Blank>> = {
  who: 'seat',
  animal: 'role',
  place: 'area',
  count: 'count',
};

const LONGEST_PHRASE = 70;
const COLUMNS = { required: ['situation', 'mood', ...STYLES] } as const;

/** Reads the bots' phrases, or says every problem with its row. */
export function readPhraseSheet(text: string): Result<PhraseBook, string[]> {
  const sheet = readSheet(text, COLUMNS);
  if (!sheet.ok) return fail([`Row ${sheet.error.row ?? 1}: ${sheet.error.cause.en}`]);

  const book = new Map<Situation, Phrases>();
  const problems: string[] = [];
  for (const { number, cells } of sheet.value) {
    const situation = cells.situation.toLowerCase();
    const complain = (problem: string): number => problems.push(`Row ${number}: ${problem}`);
    if (!isSituation(situation)) complain(`"${cells.situation}" is no situation that a bot knows.`);
    else if (book.has(situation)) complain(`"${situation}" has a row already.`);
    else book.set(situation, readRow(situation, cells, complain));
  }
  for (const situation of Object.keys(SITUATIONS).filter(isSituation)) {
    if (!book.has(situation)) problems.push(`"${situation}" has no row.`);
  }
  return problems.length > 0 ? fail(problems) : ok(book);
}

function isSituation(word: string): word is Situation {
  return Object.hasOwn(SITUATIONS, word);
}

function readRow(
  situation: Situation,
  cells: SheetRow<(typeof COLUMNS.required)[number]>['cells'],
  complain: (problem: string) => void,
): Phrases {
  const mood = MOODS.find((known) => known === cells.mood.toLowerCase()) ?? null;
  if (mood === null && cells.mood !== '') complain(`The mood is fun, sad or empty, not "${cells.mood}".`);
  const phrasesIn = (style: Style): string[] => {
    const phrases = cells[style]
      .split('|')
      .map((phrase) => phrase.trim())
      .filter((phrase) => phrase !== '');
    if (phrases.length === 0) complain(`The column ${style} needs a phrase.`);
    for (const phrase of phrases) {
      const fault = faultIn(phrase, situation);
      if (fault) complain(`"${phrase.slice(0, LONGEST_PHRASE)}" ${fault}`);
    }
    return phrases;
  };
  return {
    mood,
    casual: phrasesIn('casual'),
    polite: phrasesIn('polite'),
    clipped: phrasesIn('clipped'),
    english: phrasesIn('english'),
  };
}

function faultIn(phrase: string, situation: Situation): string | null {
  if (phrase.length > LONGEST_PHRASE) return `is over ${LONGEST_PHRASE} characters.`;
  if (/[{}]/.test(phrase.replace(BLANK, '')))
    return 'has a blank that is not {who}, {animal}, {place} or {count}.';
  const { names = [], means = [] } = factsOf(situation);
  const used = [...phrase.matchAll(BLANK)].map(([, word]) => word);
  const mustName = means.some((kind) => kind !== 'agree');
  for (const [word, blank] of Object.entries(NAMED_BY)) {
    if (used.includes(word) && !names.includes(blank)) return `cannot use {${word}} in this situation.`;
    if (mustName && names.includes(blank) && !used.includes(word)) return `needs {${word}}.`;
  }
  return null;
}

import type { Language } from '../../core/index.ts';
import { readEnglish } from './english/read.ts';
import { dictionaryFor as englishDictionary } from './english/split.ts';
import { dictionaryFor as koreanDictionary } from './korean/dictionary.ts';
import { readKorean } from './korean/read.ts';
import { namesOf, type Cast, type Names } from './names.ts';
import type { Reading } from './reading.ts';
import { withoutRepeats } from './signals.ts';
import { plainSpelling } from './spelling.ts';
import { cleanText, MAX_TEXT_LENGTH } from './text.ts';

export interface ReadLine extends Reading {
  /** The line in plain spelling. */
  readonly plain: string;
  readonly emoji: readonly string[];
  readonly language: Language | undefined;
  readonly names: Names;
}

type Reader = (line: string) => ReadLine;

/** How many tables' dictionaries are kept. A server plays many tables at once. */
const KEPT_READERS = 64;
const readers = new Map<string, Reader>();

/** A line that is too long to send means nothing. Cut short, it could mean its opposite. */
export function lineOf(text: string): string {
  const line = cleanText(text);
  return line.length > MAX_TEXT_LENGTH ? '' : line;
}

/** What the grammar of a line's language finds in it. */
export function read(text: string, table: Cast): ReadLine {
  const key = JSON.stringify([
    table.roles.map(({ id, name }) => [id, name]),
    table.players.map(({ seat, nickname }) => [seat, nickname]),
  ]);
  const reader = readers.get(key) ?? readerFor(table);
  if (readers.size >= KEPT_READERS && !readers.has(key)) readers.clear();
  readers.set(key, reader);
  return reader(lineOf(text));
}

function readerFor(table: Cast): Reader {
  const names = namesOf(table);
  const [korean, english] = [koreanDictionary(names), englishDictionary(names)];
  return (line) => {
    const plain = plainSpelling(line);
    // A nickname says nothing of the language, unless it is all there is.
    const unnamed = [...names.nicknames.keys()].reduce((rest, name) => rest.replaceAll(name, ''), plain);
    const language = languageOf(unnamed) ?? languageOf(plain);
    const reading = language === 'en' ? readEnglish(plain, english, names) : readKorean(plain, korean);
    const signals = reading.signals.filter(({ kind }) => !reading.isOtherTalk || kind === 'greet');
    const emoji = line.match(/\p{Emoji_Presentation}/gu) ?? [];
    return { ...reading, signals: withoutRepeats(signals), plain, emoji, language, names };
  };
}

function languageOf(line: string): Language | undefined {
  if (/[가-힣]/.test(line)) return 'ko';
  if (/[a-z]{2}/.test(line)) return /[ㄱㄴㅇ]/.test(line) ? 'ko' : 'en';
  return /[ㄱ-ㅣ]/.test(line) ? 'ko' : /[a-z]/.test(line) ? 'en' : undefined;
}

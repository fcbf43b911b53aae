import type { Language } from '../../core/index.ts';
import type { Cues } from '../model/cues.ts';
import type { Signal } from '../model/signal.ts';
import { cuesFrom } from './cues.ts';
import { readEnglish } from './english/read.ts';
import { dictionaryFor as englishDictionary } from './english/split.ts';
import { focused, sentencesOf, type Heard } from './focus.ts';
import { dictionaryFor as koreanDictionary } from './korean/dictionary.ts';
import { readKorean } from './korean/read.ts';
import { namesOf, type Cast, type Names } from './names.ts';
import type { Reading } from './reading.ts';
import { withoutRepeats } from './signals.ts';
import { plainSpelling } from './spelling.ts';
import { cleanText, MAX_TEXT_LENGTH } from './text.ts';

type Reader = (line: string) => Reading & { readonly language: Language | undefined; readonly names: Names };

/** How many tables' dictionaries are kept. A server plays many tables at once. */
const KEPT_READERS = 64;
const MOST_SENTENCES = 3;
const readers = new Map<string, Reader>();

/** What a typed line means, in the order said. */
export function hear(text: string, table: Cast): Signal[] {
  return signalsOf(read(text, table));
}

/** How a typed line was put. */
export function cuesOf(text: string, table: Cast): Cues {
  const heardIn = (line: string): Heard => {
    const reading = read(line, table);
    const signals = signalsOf(reading);
    return { signals, cues: cuesFrom(line, reading.names, reading, signals) };
  };
  const line = lineOf(text);
  const sentences = sentencesOf(line);
  return focused(heardIn(line), sentences.length > 1 ? sentences.slice(-MOST_SENTENCES).map(heardIn) : []);
}

/** A line that is too long to send means nothing. Cut short, it could mean its opposite. */
function lineOf(text: string): string {
  const line = cleanText(text);
  return line.length > MAX_TEXT_LENGTH ? '' : line;
}

function read(text: string, table: Cast): ReturnType<Reader> {
  const key = JSON.stringify([
    table.roles.map(({ id, name }) => [id, name]),
    table.players.map(({ seat, nickname }) => [seat, nickname]),
  ]);
  const reader = readers.get(key) ?? readerFor(table);
  if (readers.size >= KEPT_READERS && !readers.has(key)) readers.clear();
  readers.set(key, reader);
  return reader(plainSpelling(lineOf(text)));
}

function readerFor(table: Cast): Reader {
  const names = namesOf(table);
  const [korean, english] = [koreanDictionary(names), englishDictionary(names)];
  return (line) => {
    // A nickname says nothing of the language, unless it is all there is.
    const unnamed = [...names.nicknames.keys()].reduce((rest, name) => rest.replaceAll(name, ''), line);
    const language = languageOf(unnamed) ?? languageOf(line);
    return {
      language,
      names,
      ...(language === 'en' ? readEnglish(line, english, names) : readKorean(line, korean)),
    };
  };
}

function languageOf(line: string): Language | undefined {
  if (/[가-힣]/.test(line)) return 'ko';
  if (/[a-z]{2}/.test(line)) return /[ㄱㄴㅇ]/.test(line) ? 'ko' : 'en';
  return /[ㄱ-ㅣ]/.test(line) ? 'ko' : /[a-z]/.test(line) ? 'en' : undefined;
}

function signalsOf({ signals, isOtherTalk }: Reading): Signal[] {
  return withoutRepeats(signals.filter(({ kind }) => !isOtherTalk || kind === 'greet'));
}

import { AREAS } from '../../model/ruleset.ts';
import { isTypoOf } from '../animal-names.ts';
import type { Names } from '../names.ts';
import { entriesOf } from '../spelling.ts';
import { OPENERS, MUTES, PARTS, PHRASES } from './grammar.ts';
import { AFTER_AMOUNT, BEFORE_AMOUNT, BEFORE_SEAT, NOT_TYPOS, NUMERALS, PLACES, WORDS } from './lexicon.ts';
import type { Word } from './word.ts';

/** What each word or phrase is read as. */
export type Dictionary = ReadonlyMap<string, readonly Word[]>;

const LONGEST_PHRASE = 7;
const isIn = (list: string, word = ''): boolean => entriesOf(list).includes(word);
const listOf = (list: string): string[] => entriesOf(list, /,\s+/);

let common: Dictionary | undefined;

function commonWords(): Dictionary {
  const grammar = [OPENERS, MUTES, ...Object.keys(WORDS), ...Object.values(PARTS), ...Object.values(PHRASES)];
  return new Map<string, readonly Word[]>([
    ...(grammar.join(' ').match(/[a-z]+/g) ?? []).map((tag) => [tag, [{ tag }]] as const),
    ...Object.entries(WORDS).flatMap(([tags, list]) =>
      listOf(list).map(
        (phrase) => [phrase, tags === '' ? [] : tags.split(' ').map((tag) => ({ tag }))] as const,
      ),
    ),
    ...AREAS.flatMap((area) => listOf(PLACES[area]).map((word) => [word, [{ tag: 'AREA', area }]] as const)),
    ...Object.entries({ '.': '.', ',': ',', '?': 'Q', '"': 'said' }).map(
      ([mark, tag]) => [mark, [{ tag }]] as const,
    ),
  ]);
}

export function dictionaryFor({ animals, nicknames }: Names): Dictionary {
  return new Map<string, readonly Word[]>([
    ...[...animals].flatMap(([name, role]) =>
      [name, `${name}s`].map((word) => [word, [{ tag: 'ROLE', role }]] as const),
    ),
    ...[...nicknames].flatMap(([name, seat]) => [
      [`${name}s`, [{ tag: 'SEAT', seat }, { tag: 'be' }]] as const,
      [name, [{ tag: 'SEAT', seat }]] as const,
    ]),
  ]);
}

export function splitWords(line: string, dictionary: Dictionary, names: Names): Word[] {
  const lexicon = (common ??= commonWords());
  const typed = line
    .replace(/\b(?:r|rd|round) ?(?:\d|one|two|three|four)\b/g, 'round')
    .replace(/\b(?:p|no \. |no)(\d+)\b/g, 'seat $1')
    .replace(/\b(\d+)s\b/g, '$1 is')
    .replace(/([a-z])\1{2,}/g, '$1$1')
    .split(' ');
  const lookUp = (phrase: string): readonly Word[] | undefined =>
    dictionary.get(phrase) ?? lexicon.get(phrase);

  const words: Word[] = [];
  for (let at = 0; at < typed.length;) {
    let length = Math.min(LONGEST_PHRASE, typed.length - at);
    while (length > 1 && !lookUp(typed.slice(at, at + length).join(' '))) length--;
    const phrase = typed.slice(at, at + length).join(' ');
    const [before, after] = [typed[at - 1], typed[at + length]];
    at += length;

    if (phrase === 'so' && words.at(-1)?.tag === 'be') continue;
    if (isIn(BEFORE_SEAT, phrase) && numberOf(after) > 0) continue;
    // A nickname can be an everyday word too: "my hunch", "a gambit".
    const isEveryday = dictionary.get(phrase)?.[0]?.seat && isIn('a my your his', before);
    const known = isEveryday ? lexicon.get(phrase) : lookUp(phrase);
    words.push(
      ...(numbered(phrase, before, after, names) ??
        known ??
        corrections(phrase).map(lookUp).find(Boolean) ??
        guessUnknown(phrase, names)),
    );
  }
  return words;
}

/** What a word might have been before a slip: "waht", "goin", "eatt". */
function corrections(word: string): string[] {
  const swaps = [...word.slice(2)].map(
    (_, at) => word.slice(0, at + 1) + word.charAt(at + 2) + word.charAt(at + 1) + word.slice(at + 3),
  );
  return [word.replace(/(.)\1$/, '$1'), word.replace(/in$/, 'ing'), ...swaps];
}

function numberOf(word = ''): number {
  return /^\d+$/.test(word) ? Number(word) : entriesOf(NUMERALS).indexOf(word) + 1;
}

function numbered(
  word: string,
  before: string | undefined,
  after: string | undefined,
  { seats, wholeAnimals }: Names,
): Word[] | undefined {
  const seat = numberOf(word);
  if (seat === 0) return undefined;
  const isPronoun = word === 'one' && !(before === undefined && after === 'is');
  const isAmount =
    (isIn(AFTER_AMOUNT, after) && before !== 'suspect') || (isIn(BEFORE_AMOUNT, before) && after !== 'is');
  // "3 snakes", "you two" and "one hyena" count. Nobody spells a seat out there.
  const isPlural = /s$/.test(after ?? '') && wholeAnimals.has(after?.slice(0, -1) ?? '');
  const isCount =
    isPlural || (/^\D/.test(word) && (isIn('you u those these', before) || wholeAnimals.has(after ?? '')));
  const isSeat = seats.includes(seat) && (isIn(BEFORE_SEAT, before) || !(isAmount || isPronoun || isCount));
  return [isSeat ? { tag: 'SEAT', seat } : { tag: 'other' }];
}

/** A word outside the lexicon is an animal with a typo, or else an adverb or a verb, going by how it ends. */
function guessUnknown(word: string, { wholeAnimals }: Names): Word[] {
  const role = isIn(NOT_TYPOS, word)
    ? undefined
    : [...wholeAnimals].find(([name]) => isTypoOf(word, name))?.[1];
  if (role) return [{ tag: 'ROLE', role }];
  if (/...ly$/.test(word)) return [];
  return [{ tag: /..(ing|ed)$/.test(word) ? 'other' : 'unknown' }];
}

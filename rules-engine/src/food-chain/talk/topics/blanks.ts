import { PLACES as ENGLISH_PLACES } from '../english/lexicon.ts';
import { PLACES as KOREAN_PLACES } from '../korean/lexicon.ts';
import type { ReadLine } from '../read.ts';
import { entriesOf } from '../spelling.ts';

/** Characters that stand for a name. A line in plain spelling has no capitals. */
const BLANKS = { who: 'W', animal: 'A', place: 'P' } as const;

/** A line with a blank for each name that the grammar found in it, so that one weight fits any table. */
export function withBlanks({ plain, language, names, ...found }: ReadLine): string {
  const spellings = <Owner>(known: ReadonlyMap<string, Owner>, owners: readonly Owner[]): string[] =>
    [...known].flatMap(([name, owner]) => (owners.includes(owner) ? name : []));
  const animals = [...names.wholeAnimals.keys(), ...spellings(names.animals, found.roles)];
  const places = found.areas.flatMap((area) =>
    language === 'ko' ? entriesOf(KOREAN_PLACES[area]) : entriesOf(ENGLISH_PLACES[area], /,\s+/),
  );
  const nicknames = spellings(names.nicknames, found.seats);
  const numbers = found.seats.map(String);
  const patterns: [pattern: string, blank: string][] =
    language === 'ko'
      ? [
          [anyOf(nicknames), BLANKS.who],
          [`(?<!\\d)${anyOf(numbers)}(?:번|(?![\\d라명초분마턴]))`, BLANKS.who],
          [anyOf(animals), BLANKS.animal],
          [`(?<![가-힣])${anyOf(places)}`, BLANKS.place],
        ]
      : [
          [`(?<![a-z\\d]|round )[#p]?${anyOf([...nicknames, ...numbers])}(?![a-z\\d])`, BLANKS.who],
          [`(?<![a-z])(?:the |an? )?${anyOf(animals)}s?(?![a-z])`, BLANKS.animal],
          [`(?<![a-z])(?:the )?${anyOf(places)}(?![a-z])`, BLANKS.place],
        ];
  return patterns.reduce((text, [pattern, blank]) => text.replace(new RegExp(pattern, 'g'), blank), plain);
}

/** The longest first, and by its letters alone. With no words, it matches nothing. */
function anyOf(words: readonly string[]): string {
  const plain = words.map((word) => word.replace(/[^\p{L}\d ]/gu, '').trim());
  return `(?:${['(?!)', ...plain.sort((a, b) => b.length - a.length)].join('|')})`;
}

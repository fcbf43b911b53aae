import type { Language } from '../../../core/index.ts';
import { PLACES as ENGLISH_PLACES } from '../english/lexicon.ts';
import { PLACES as KOREAN_PLACES } from '../korean/lexicon.ts';
import type { Names } from '../names.ts';
import type { Reading } from '../reading.ts';
import { entriesOf } from '../spelling.ts';

/** Characters that stand for a name. Nobody types them, since they are for private use. */
export const BLANKS = { who: '\ue000', animal: '\ue001', place: '\ue002' } as const;

/** A line with a blank for each name that the grammar found in it, so that one keyword fits any table. */
export function withBlanks(line: string, language: Language, names: Names, found: Reading): string {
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
          [`${anyOf(nicknames)}님?`, BLANKS.who],
          [`(?<!\\d)${anyOf(numbers)}(?:번|(?![\\d라명초분마턴]))님?`, BLANKS.who],
          [`${anyOf(animals)}님?`, BLANKS.animal],
          [`(?<![가-힣])${anyOf(places)}`, BLANKS.place],
        ]
      : [
          [`(?<![a-z\\d]|round )[#p]?${anyOf([...nicknames, ...numbers])}(?![a-z\\d])`, BLANKS.who],
          [`(?<![a-z])(?:the |an? )?${anyOf(animals)}s?(?![a-z])`, BLANKS.animal],
          [`(?<![a-z])(?:the )?${anyOf(places)}(?![a-z])`, BLANKS.place],
        ];
  return patterns.reduce((text, [pattern, blank]) => text.replace(new RegExp(pattern, 'g'), blank), line);
}

/** A line with each nickname as its seat's number, so that no keyword is found inside a name. */
export function withNumbers(line: string, language: Language, names: Names, found: Reading): string {
  return found.seats.reduce((text, seat) => {
    const nicknames = anyOf([...names.nicknames].flatMap(([name, owner]) => (owner === seat ? name : [])));
    return language === 'ko'
      ? text.replace(new RegExp(nicknames, 'g'), `${seat}번`)
      : text.replace(new RegExp(`(?<![a-z])${nicknames}(?![a-z])`, 'g'), `${seat}`);
  }, line);
}

/** The longest first, and by its letters alone. With no words, it matches nothing. */
function anyOf(words: readonly string[]): string {
  const plain = words.map((word) => word.replace(/[^\p{L}\d ]/gu, '').trim());
  return `(?:${['(?!)', ...plain.sort((a, b) => b.length - a.length)].join('|')})`;
}

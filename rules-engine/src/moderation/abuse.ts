import { check as korcen } from 'korcen/dist/checkBadLang.js';
import { englishDataset, englishRecommendedTransformers, RegExpMatcher } from 'obscenity';
import type { Bilingual } from '../core/language.ts';
import { visibleText } from '../food-chain/talk/text.ts';
import { EVERYDAY, INSULTS, INSULTS_IN_A_NAME } from './korean-words.ts';

/** The parts of a ruleset whose words players need. */
export interface GameWords {
  readonly roles: readonly { readonly name: Bilingual }[];
  readonly settings: { readonly nicknames: readonly Bilingual[] };
}

export type AbuseCheck = (text: string) => boolean;

const anyOf = (patterns: readonly string[], flags = ''): RegExp =>
  new RegExp(patterns.join('|'), `u${flags}`);

const everyday = anyOf(EVERYDAY, 'g');
const insult = anyOf(INSULTS, 'i');
const insultInAName = anyOf(INSULTS_IN_A_NAME);
const KOREAN_WORD = /[가-힣ㄱ-ㅣ]+|🖕/gu;
/** obscenity would read 455 as letters. */
const NUMBER = /(?<!\S)\d+(?!\S)/g;
const ENGLISH_INSULT = /\b(?:kys|stfu|kill\s+your\s?self|f\W+u\W+c\W+k|f\*+k?(?:ing)?\s+(?:you|u|off))\b/i;
/** Everyday English that holds one of obscenity's words. */
const EVERYDAY_ENGLISH = [
  'annal',
  'tit for tat',
  'cumul',
  'cucumber',
  'cockpit',
  'cocky',
  'cocktail',
  'peacock',
  'pissed',
  'dickens',
  'shiitake',
];

/** Makes the check of a line of chat. No animal's name or nickname of `ruleset` is taken for abuse, or for part of it. */
export function abuseCheck(ruleset?: GameWords): AbuseCheck {
  const names = ruleset ? [...ruleset.roles.map(({ name }) => name), ...ruleset.settings.nicknames] : [];
  const korean = names.map(({ ko }) => ko).sort((a, b) => b.length - a.length);
  const { blacklistedTerms, whitelistedTerms = [] } = englishDataset.build();
  const english = new RegExpMatcher({
    ...englishRecommendedTransformers,
    blacklistedTerms,
    whitelistedTerms: [
      ...whitelistedTerms,
      ...EVERYDAY_ENGLISH,
      ...names.flatMap(({ en }) => en.toLowerCase() || []),
    ],
  });
  // A designer may name an animal 새끼 사자, which the list of insults would otherwise find.
  const rudeNames = korean.filter((name) => insult.test(name));

  return (typed) => {
    const text = visibleText(typed);
    if (insult.test(without(text, rudeNames)) || ENGLISH_INSULT.test(text)) return true;
    // korcen ignores spaces, and so finds 새끼 in "악어새 끼워줘". It is given one word at a time.
    const words = without(text, korean).replace(everyday, ' ').match(KOREAN_WORD) ?? [];
    return (
      words.some((word) => korcen(word)) ||
      english.hasMatch(text.replace(KOREAN_WORD, ' ').replace(NUMBER, ' '))
    );
  };
}

function without(text: string, names: readonly string[]): string {
  return names.reduce((rest, name) => (name === '' ? rest : rest.replaceAll(name, ' ')), text);
}

let checkWithNoCast: AbuseCheck | undefined;

/** For a player's name or a public room's title. Stricter than a line's check, as a name is always on show. */
export function isAbusiveName(typed: string): boolean {
  const isAbusive = (checkWithNoCast ??= abuseCheck());
  const name = visibleText(typed);
  const asWords = name.replace(/(?<=[a-z])(?=[A-Z])|_/g, ' ');
  // "s h i t" and "창.녀" are spelt out letter by letter.
  const letters = name.split(/[^\p{Letter}]+/u);
  const spelt = letters.every(({ length }) => length <= 1) ? letters.join('') : '';
  return [name, asWords, spelt].some((form) => insultInAName.test(form) || isAbusive(form));
}

import type { Language } from '../../../core/index.ts';
import type { Topic } from '../../model/cues.ts';
import type { Theme } from '../../model/game-topics.ts';
import { BLANKS, withBlanks, withNumbers } from './blanks.ts';
import type { Names } from '../names.ts';
import type { Reading } from '../reading.ts';
import { entriesOf } from '../spelling.ts';
import { SMALL_TALK_WORDS } from './small-talk.ts';
import { THEME_WORDS } from './themes.ts';
import { GAME_TOPIC_WORDS, type TopicWords } from './words.ts';

type Pattern<Name> = { readonly name: Name } & Record<Language, RegExp>;

const MACROS = { ...BLANKS, asked: '(?:\\?|[나냐니지죠까]요?[ㄱ-ㅣ]*$)' };

let patterns: { game: Pattern<Topic>[]; smallTalk: Pattern<Topic>[]; themes: Pattern<Theme>[] } | undefined;

/** What a line could be about, by its keywords, the narrowest first. */
export function topicsOf(
  text: string,
  language: Language,
  names: Names,
  found: Reading,
): { topics: Topic[]; themes: Theme[] } {
  patterns ??= {
    game: compile(GAME_TOPIC_WORDS),
    smallTalk: compile(SMALL_TALK_WORDS),
    themes: compile(THEME_WORDS),
  };
  const line = text
    .toLowerCase()
    .replace(/['’]/g, '')
    .replace(/[?？][?？.!~]*/g, ' ? ')
    .replace(/[.,!~…\s]+/g, ' ')
    .trim();
  const blanked = withBlanks(line, language, names, found);
  return {
    topics: [
      ...fitting(patterns.game, blanked, language),
      ...fitting(patterns.smallTalk, withNumbers(line, language, names, found), language),
    ],
    themes: fitting(patterns.themes, blanked, language),
  };
}

function compile<Name extends string>(words: Record<Name, TopicWords>): Pattern<Name>[] {
  const anyOf = (entries: readonly string[]): string =>
    entries
      .join('|')
      .replace(/\{(who|animal|place|asked)\}/g, (_, name: keyof typeof MACROS) => MACROS[name]);
  return (Object.keys(words) as Name[]).map((name) => ({
    name,
    ko: new RegExp(anyOf(entriesOf(words[name].ko)), 'gu'),
    en: new RegExp(`(?<![a-z])(?:${anyOf(entriesOf(words[name].en, /,\s+/))})(?![a-z])`, 'u'),
  }));
}

function fitting<Name>(candidates: readonly Pattern<Name>[], line: string, language: Language): Name[] {
  const fits = language === 'ko' ? matcherOfKorean(line) : (pattern: RegExp) => pattern.test(line);
  return candidates.filter((pattern) => fits(pattern[language])).map(({ name }) => name);
}

/** Spaces are ignored, except that the end of one word and the start of the next make no keyword: 절대 가 is not 대가. */
function matcherOfKorean(line: string): (pattern: RegExp) => boolean {
  const joined = line.replaceAll(' ', '');
  const accidents = [...line.matchAll(/(?<=[가-힣])([가-힣]) (?=([가-힣]))/g)].map(
    ([, end, start]) => `${end}${start}`,
  );
  return (pattern) =>
    [...joined.matchAll(pattern)].some(([keyword]) => line.includes(keyword) || !accidents.includes(keyword));
}

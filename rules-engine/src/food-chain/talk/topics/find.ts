import type { Language } from '../../../core/index.ts';
import type { Topic } from '../../model/cues.ts';
import { BLANKS, withBlanks } from './blanks.ts';
import type { Names } from '../names.ts';
import type { Reading } from '../reading.ts';
import { entriesOf } from '../spelling.ts';
import { SMALL_TALK_WORDS } from './small-talk.ts';
import { GAME_TOPIC_WORDS, type TopicWords } from './words.ts';

type Pattern = { topic: Topic } & Record<Language, RegExp>;

const MACROS = { ...BLANKS, asked: '(?:\\?|[나냐니지죠까]요?[ㄱ-ㅣ]*$)' };

let patterns: Record<'game' | 'smallTalk', Pattern[]> | undefined;

/** What a line could be about, by its keywords, the narrowest topic first. */
export function topicsOf(text: string, language: Language, names: Names, found: Reading): Topic[] {
  patterns ??= { game: compile(GAME_TOPIC_WORDS), smallTalk: compile(SMALL_TALK_WORDS) };
  const line = text
    .toLowerCase()
    .replace(/['’]/g, '')
    .replace(/[?？][?？.!~]*/g, ' ? ')
    .replace(/[.,!~…\s]+/g, ' ')
    .trim();
  return [
    ...fitting(patterns.game, withBlanks(line, language, names, found), language),
    ...fitting(patterns.smallTalk, line, language),
  ];
}

function compile(words: Partial<Record<Topic, TopicWords>>): Pattern[] {
  const anyOf = (entries: readonly string[]): string =>
    entries
      .join('|')
      .replace(/\{(who|animal|place|asked)\}/g, (_, name: keyof typeof MACROS) => MACROS[name]);
  return Object.entries(words).map(([topic, { ko, en }]) => ({
    topic: topic as Topic,
    ko: new RegExp(anyOf(entriesOf(ko)), 'gu'),
    en: new RegExp(`(?<![a-z])(?:${anyOf(entriesOf(en, /,\s+/))})(?![a-z])`, 'u'),
  }));
}

function fitting(candidates: readonly Pattern[], line: string, language: Language): Topic[] {
  const fits = language === 'ko' ? matcherOfKorean(line) : (pattern: RegExp) => pattern.test(line);
  return candidates.filter((pattern) => fits(pattern[language])).map(({ topic }) => topic);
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

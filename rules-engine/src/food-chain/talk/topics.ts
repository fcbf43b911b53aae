import type { Language } from '../../core/index.ts';
import type { Topic } from '../model/cues.ts';
import { entriesOf } from './spelling.ts';
import { TOPIC_WORDS } from './topic-words.ts';

let patterns: ({ topic: Topic } & Record<Language, RegExp>)[] | undefined;

/** What a line could be about, by its keywords, the narrowest topic first. */
export function topicsOf(text: string, language: Language): Topic[] {
  patterns ??= (Object.keys(TOPIC_WORDS) as Topic[]).map((topic) => ({
    topic,
    ko: new RegExp(entriesOf(TOPIC_WORDS[topic].ko).join('|'), 'gu'),
    en: new RegExp(`(?<![a-z])(?:${entriesOf(TOPIC_WORDS[topic].en, /,\s+/).join('|')})(?![a-z])`, 'u'),
  }));
  const line = text
    .toLowerCase()
    .replace(/['’]/g, '')
    .replace(/[?？][?？.!~]*/g, ' ? ')
    .replace(/[.,!~…\s]+/g, ' ')
    .trim();
  const fits = language === 'ko' ? matcherOfKorean(line) : (pattern: RegExp) => pattern.test(line);
  return patterns.filter((pattern) => fits(pattern[language])).map(({ topic }) => topic);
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

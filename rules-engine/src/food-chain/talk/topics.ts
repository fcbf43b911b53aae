import type { Language } from '../../core/index.ts';
import type { Topic } from '../model/cues.ts';
import { entriesOf } from './spelling.ts';
import { TOPIC_WORDS } from './topic-words.ts';

let patterns: ({ topic: Topic } & Record<Language, RegExp>)[] | undefined;

/** What a line is about, by its keywords. */
export function topicOf(text: string, language: Language): Topic | undefined {
  patterns ??= (Object.keys(TOPIC_WORDS) as Topic[]).map((topic) => ({
    topic,
    ko: new RegExp(entriesOf(TOPIC_WORDS[topic].ko).join('|'), 'u'),
    en: new RegExp(`(?<![a-z])(?:${entriesOf(TOPIC_WORDS[topic].en, /,\s+/).join('|')})(?![a-z])`, 'u'),
  }));
  const plain = text
    .toLowerCase()
    .replace(/['’]/g, '')
    .replace(/[?？][?？.!~]*/g, ' ? ')
    .replace(/[.,!~…\s]+/g, ' ')
    .trim();
  const line = language === 'ko' ? plain.replaceAll(' ', '') : plain;
  return patterns.find((pattern) => pattern[language].test(line))?.topic;
}

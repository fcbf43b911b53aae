// A line often holds several sentences, and one of them makes its point.
import { isQuestionTopic } from '../model/topics.ts';
import type { ReadLine } from './read.ts';
import type { Gist } from './topics/gist.ts';

export type Sentence = ReadLine & Gist;

interface Focus {
  readonly all: Sentence;
  /** As much of the line as is for one listener. */
  readonly whole: Sentence;
  /** The sentence that has the topic of the whole. Its names come first. */
  readonly point: Sentence;
  readonly second: Sentence | undefined;
}

/** Chat seldom has full stops. Laughter, tears and "but" end a sentence too. */
const BREAK = /(?<=[?？!])\s+|\.+\s+|\s*[ㅋㅎㅠㅜ]+\s+|\s+(?:근데|그리고|lol|lmao|but|btw)\s+/i;
const MOST_SENTENCES = 3;
/** Half a line is little to go by, so a second point is taken up only when it is this likely. */
const LIKELY = 0.3;

export function focusOf(line: string, heard: (words: string) => Sentence): Focus {
  const all = heard(line);
  const pieces = line.split(BREAK).filter((piece) => /[a-z가-힣]{2}/i.test(piece));
  const sentences = pieces.length > 1 ? pieces.slice(-MOST_SENTENCES).map(heard) : [];

  // "nice try, 3. 5, are you my lion?" ends as a word to somebody else.
  const last = sentences.at(-1);
  if (last?.listener === 'first' && last.seats[0] !== all.seats[0] && (last.asks || last.saysYou))
    return { all, whole: last, point: last, second: undefined };

  const others = sentences.filter(({ topic, chance }) => topic !== all.topic && chance > LIKELY);
  const point = sentences.findLast(({ topic }) => topic === all.topic) ?? all;
  const question = others.findLast(({ topic, asks }) => asks && isQuestionTopic(topic));
  // A remark on the way to a question is not the point.
  if (question && !isQuestionTopic(all.topic) && point !== all && !point.asks) {
    const { topic, chance, runnersUp } = question;
    return { all, whole: { ...all, topic, chance, runnersUp }, point: question, second: point };
  }
  return { all, whole: all, point, second: question ?? others.at(-1) };
}

import type { Reading } from '../reading.ts';
import { has, splitClauses, tagged } from './clauses.ts';
import type { Dictionary } from './dictionary.ts';
import { meaningOf } from './meaning.ts';
import { splitWords, type Word } from './words.ts';

export function readKorean(line: string, dictionary: Dictionary): Reading {
  const words = splitWords(line, dictionary);
  const content = words.filter(
    ({ tag }) => !['pause', 'comma', 'question-mark', 'filler', 'hedge', 'round'].includes(tag),
  );
  const [first] = content;
  const isCalled = (word: Word): boolean =>
    (has(word, 'title') && word.marks.length === 1) ||
    (has(word, 'call') && word === first && content.length > 1);
  const isAlone = content.length === 1 && !has(first, 'title', 'report', 'if');

  return {
    signals: meaningOf(splitClauses(words)),
    unknownWords: tagged(words, 'unknown', 'unknown-verb', 'other').length,
    seats: words.flatMap(({ seat }) => seat ?? []),
    roles: words.flatMap(({ role }) => role ?? []),
    areas: words.flatMap(({ area }) => area ?? []),
    calledSeats: words.filter(isCalled).flatMap(({ seat }) => seat ?? []),
    calledRole: words.filter(isCalled).find(({ role }) => role)?.role,
    opensWithSeat: first?.tag === 'seat' && !has(first, 'object', 'with', 'to'),
    saysYou: tagged(words, 'you').length > 0,
    saysEveryone: tagged(words, 'everyone').length > 0 || words.some((word) => has(word, 'anyone')),
    asks: words.some(
      (word) =>
        ['question-mark', 'who', 'what', 'where', 'where-is', 'why', 'how-about'].includes(word.tag) ||
        has(word, 'ask', 'wonder'),
    ),
    bare: !isAlone
      ? undefined
      : first?.tag === 'me' || first?.text === '손'
        ? 'me'
        : ['seat', 'role', 'area'].includes(first?.tag ?? '')
          ? 'name'
          : undefined,
  };
}

import type { Reading } from '../reading.ts';
import { splitClauses } from './clauses.ts';
import type { Dictionary } from './dictionary.ts';
import { meaningOf } from './meaning.ts';
import { splitWords } from './split.ts';
import { ASIDES, has, isAny, PAUSES, tagged, type Word } from './word.ts';

export function readKorean(line: string, dictionary: Dictionary): Reading {
  const words = splitWords(line, dictionary);
  const content = words.filter((word) => !isAny(word, ...PAUSES, ...ASIDES, 'hedge'));
  const [first] = content;
  const called = words.filter(
    (word) =>
      (has(word, 'title') && word.marks.length === 1) ||
      (has(word, 'call') && word === first && content.length > 1),
  );

  return {
    signals: meaningOf(splitClauses(words)),
    unknownWords: tagged(words, 'unknown', 'unknown-verb', 'other').length,
    seats: words.flatMap(({ seat }) => seat ?? []),
    roles: words.flatMap(({ role }) => role ?? []),
    areas: words.flatMap(({ area }) => area ?? []),
    calledSeats: called.flatMap(({ seat }) => seat ?? []),
    calledRole: called.find(({ role }) => role)?.role,
    opensWithSeat: first?.tag === 'seat' && !has(first, 'object', 'with', 'to'),
    saysYou: tagged(words, 'you').length > 0,
    saysEveryone: words.some((word) => word.tag === 'everyone' || has(word, 'anyone')),
    asks: words.some(
      (word) =>
        isAny(word, 'question-mark', 'who', 'what', 'where', 'where-is', 'why', 'how-about') ||
        has(word, 'ask', 'wonder'),
    ),
    bare: content.length === 1 ? bareAnswer(first) : undefined,
  };
}

function bareAnswer(word: Word | undefined): Reading['bare'] {
  if (has(word, 'title', 'report', 'if')) return undefined;
  if (isAny(word, 'me') || word?.text === '손') return 'me';
  return isAny(word, 'seat', 'role', 'area') ? 'name' : undefined;
}

import { holds, isAny, isPause, type Word } from './word.ts';

/** Each clause ends with `.` or `Q`. */
export function splitClauses(words: readonly Word[]): Word[][] {
  const clauses: Word[][] = [];
  let clause: Word[] = [];
  // Nothing is left between the commas of "4 is, in fact, the eagle".
  const isEmptyAside = (at: number): boolean =>
    isAny(words[at], ',') &&
    (isAny(words[at - 1], ',') || isAny(words[at + 1], ',')) &&
    isAny(clause.at(-1), 'be');
  [...words, { tag: '.' }].forEach((word, at) => {
    if (!isPause(word)) return void clause.push(word);
    if (isEmptyAside(at) || (word.tag === ',' && continues(clause, words.slice(at + 1), clauses.at(-1))))
      return;
    if (clause.length > 0) clauses.push([...clause, { tag: word.tag === 'Q' ? 'Q' : '.' }]);
    clause = [];
  });
  return clauses;
}

/** A comma in a list, or beside a name that is called, ends nothing. */
function continues(
  clause: readonly Word[],
  [next, further, last]: readonly Word[],
  before: readonly Word[] = [],
): boolean {
  if (!next || clause.length === 0) return false;
  // In "I saw 9, snake, careful", the animal is what was seen.
  if (isAny(before.at(-2), 'SEAT') && clause.length === 1 && isAny(clause[0], 'ROLE')) return false;
  // In "4, 8 is the rat", 4 is only spoken to.
  if (isAny(next, 'SEAT') && isAny(further, 'be') && isAny(last, 'ROLE')) return false;
  if (clause.every((word) => isAny(word, 'SEAT', 'ROLE'))) return true;
  if (next.tag === clause.at(-1)?.tag)
    return isAny(next, 'ROLE', 'SEAT') && !holds(clause, 'be') && !isAny(further, 'be');
  if (next.tag === 'ROLE') return clause.map(({ tag }) => tag).join(' ') === 'it be me';
  return next.tag === 'SEAT' && (!further || isPause(further)) && !holds(clause, 'SEAT');
}

/** A clause without the words that may stand anywhere in it, and that the grammar's phrases therefore leave out. */
export function withoutAsides(clause: readonly Word[]): Word[] {
  // "please don't", "absolutely!" and "forest round 1?" would mean nothing without theirs.
  const isPlea = holds(clause, 'not', 'dont') && !holds(clause, 'you', 'AREA', 'SEAT', 'trust');
  const isAnswer = clause.every((word) => isAny(word, 'surely', 'not', '.'));
  const isProposal = /^AREA (for |at )?round Q$/.test(clause.map(({ tag }) => tag).join(' '));
  return clause.filter((word, at) => {
    if (isAny(word, 'at', 'for')) return !isAny(clause[at + 1], 'round');
    if (isAny(word, 'please', 'surely')) return word.tag === 'please' ? isPlea : isAnswer;
    if (isAny(word, 'round')) return isProposal;
    return !isAny(word, 'maybe', 'past');
  });
}

/** Whether it tells of the speaker's own peek. */
export function tellsOfPeek(clause: readonly Word[]): boolean {
  // "peek 5 for us" asks for one.
  if (isAny(clause[0], 'peek') && !holds(clause, 'past') && holds(clause, 'for', 'please')) return false;
  return clause.some(
    (word, at) =>
      !isAny(clause[at - 1], 'will', 'SEAT', 'dont') &&
      (word.tag === 'peek' || (word.tag === 'see' && isAny(clause[at + 1], 'SEAT', 'he', 'it', 'ROLE'))),
  );
}

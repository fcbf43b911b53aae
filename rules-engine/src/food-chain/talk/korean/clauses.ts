import type { Tag } from './dictionary.ts';
import type { Mark } from './endings.ts';
import { VERBS, DEEDS } from './lexicon.ts';
import type { Word } from './words.ts';

/** A verb and the words that lead up to it. Chat often leaves the verb out: 나 사슴. */
export interface Clause {
  readonly words: readonly Word[];
  readonly verb: Word | null;
  /** Whether a question mark ends it. */
  readonly queried: boolean;
  /** Whether a pause, or the line's end, follows it. */
  readonly closed: boolean;
}

const VERB_TAGS = new Set<string>([
  ...Object.keys(VERBS),
  ...Object.keys(DEEDS),
  'unknown-verb',
  'go-go',
  'yes',
  'weak-yes',
  'no',
  'hello',
]);
const PAUSES = new Set<Tag>(['pause', 'comma', 'question-mark']);
const NAMES = new Set<Tag>(['me', 'you', 'he', 'seat', 'role', 'area', 'we', 'everyone']);

export function has(word: Word | null | undefined, ...marks: Mark[]): boolean {
  return marks.some((mark) => word?.marks.includes(mark));
}

export function tagged(words: readonly Word[], ...tags: Tag[]): Word[] {
  return words.filter(({ tag }) => tags.includes(tag));
}

export function splitClauses(line: readonly Word[]): Clause[] {
  const words = line.map((word, index) => inContext(word, line[index - 1], line[index + 1]));
  const clauses: Clause[] = [];
  let waiting: Word[] = [];
  const close = (verb: Word | null, next: Word | undefined): void => {
    const clause = {
      words: waiting,
      verb,
      queried: next?.tag === 'question-mark',
      closed: !next || PAUSES.has(next.tag),
    };
    const previous = clauses.at(-1);
    if (previous && isAfterthought(clause, previous))
      clauses[clauses.length - 1] = {
        ...clause,
        words: [...waiting, ...previous.words],
        verb: previous.verb,
      };
    else if (verb || waiting.length > 0) clauses.push(clause);
    waiting = [];
  };

  words.forEach((word, index) => {
    const next = words[index + 1];
    if (PAUSES.has(word.tag)) {
      if (!continues(waiting, word, next)) close(null, word);
    } else if (VERB_TAGS.has(word.tag) || has(word, 'copula')) close(word, next);
    else waiting.push(word);
  });
  close(null, undefined);
  return clauses;
}

/** A pause inside a list (토끼, 수달 손), or after a subject alone (나... 사슴임), ends nothing. */
function continues(waiting: readonly Word[], pause: Word, next: Word | undefined): boolean {
  if (!next || pause.tag === 'question-mark') return false;
  if (pause.tag === 'comma' && next.tag === waiting.at(-1)?.tag) return true;
  return waiting.every(
    (word) => ['me', 'filler', 'hedge'].includes(word.tag) || (word.tag === 'seat' && !has(word, 'title')),
  );
}

/** A name that follows its verb: 사슴임 나, 가자 숲으로. */
function isAfterthought({ words, verb }: Clause, previous: Clause): boolean {
  const names = words.filter(({ tag }) => !['filler', 'please', 'round'].includes(tag));
  const [name] = names;
  if (verb || !previous.verb || previous.closed || !name || names.length > 1) return false;
  if (name.tag === 'hedge') return true;
  const rivals: Tag[] = name.tag === 'area' || name.tag === 'role' ? [name.tag] : ['seat', 'he'];
  return NAMES.has(name.tag) && tagged([...previous.words, previous.verb], ...rivals).length === 0;
}

/** Settles the words whose meaning depends on their neighbours. */
function inContext(word: Word, previous: Word | undefined, next: Word | undefined): Word {
  const as = (tag: Tag, ...marks: Mark[]): Word => ({ tag, form: word.form, text: word.text, marks });
  const isLast = !next || PAUSES.has(next.tag);
  const afterSubject = previous?.tag === 'me' || previous?.tag === 'seat';

  if (
    /^하이[요여용염]?$/.test(word.text) &&
    !afterSubject &&
    !(next && ['who', 'show', 'isnt', 'exists'].includes(next.tag))
  )
    return as('hello');
  if (word.text === 'ㅇㅇ') return as('yes');
  if (word.text === '아니' && word.tag === 'isnt')
    return previous?.tag === 'role' ? word : as(isLast ? 'no' : 'filler');
  if (word.text === '와' && (previous?.tag === 'area' || (isLast && previous?.tag === 'filler')))
    return as('come', 'plain');
  if (word.text === '함' && previous && isLast) return as('other-verb', 'state');
  if (word.text === '가지' && previous) return as('go', 'confirm');
  if (word.text === '아님' && previous?.tag === 'seat' && next?.tag === 'seat') return as('or');
  if (word.text === '내' && (next?.tag === 'role' || next?.tag === 'area')) return as('me');
  if (word.text === '네' && next?.tag === 'words') return as('you');
  if (word.text === '뭐' && !isLast && (next.tag === 'me' || next.tag === 'filler' || next.tag === 'seat'))
    return as('filler');
  // 진짜 and ㄹㅇ stress whatever follows them, and are a verdict only at the end.
  if ((word.tag === 'real' && !has(word, 'copula')) || word.text === 'ㄹㅇ')
    return isLast && (!previous || previous.tag === 'seat' || PAUSES.has(previous.tag)) ? word : as('filler');
  if (word.text === '별로' && !isLast) return as('filler');
  return word;
}

import type { Tag } from './dictionary.ts';
import { DEEDS, VERBS } from './lexicon.ts';
import { ASIDES, has, isAny, isCall, PAUSES, tagged, type Word } from './word.ts';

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
  'real',
  'let-off',
  'go-go',
  'weak-yes',
  'no-no',
  'hello',
]);
const NAMES: Tag[] = ['me', 'you', 'he', 'seat', 'role', 'area', 'we', 'everyone'];
/** Before one of these verbs, 나 토끼 is a clause in itself. */
const TAKES_NO_ANIMAL: Tag[] = [
  'spare',
  'let-off',
  'tasteless',
  'go',
  'go-go',
  'come',
  'stay',
  'danger',
  'hello',
  'weak-yes',
  'live',
  'vouch',
  'introduce',
  'area',
  'what',
];

export function splitClauses(line: readonly Word[]): Clause[] {
  const words = line.flatMap((word, index) => joinVerbs(word, line[index - 1], line[index + 1]));
  const clauses: Clause[] = [];
  let waiting: Word[] = [];
  const close = (verb: Word | null, next: Word | undefined): void => {
    const clause = {
      words: waiting,
      verb,
      queried: next?.tag === 'question-mark',
      closed: !next || isAny(next, ...PAUSES),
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
    if (isAny(word, ...PAUSES)) {
      if (!continues(waiting, word, next)) close(null, word);
    } else if (VERB_TAGS.has(word.tag) || has(word, 'copula')) close(word, next);
    else waiting.push(word);
  });
  close(null, undefined);
  return clauses
    .flatMap((clause, index) => splitOffFinding(clause, clauses[index - 1]))
    .flatMap(splitOffNames);
}

/** Two verbs that work as one: 구라 + 아님 is a negative, and in 먹고 가자 the second lends its ending to the first. */
function joinVerbs(word: Word, previous: Word | undefined, next: Word | undefined): Word[] {
  const denies = (first?: Word, second?: Word): boolean =>
    first?.form === 'deed' &&
    first.marks.every((mark) => mark === 'topic') &&
    isAny(second, 'isnt') &&
    !isAny(first, 'sure', 'real');
  const lends = (first?: Word, second?: Word): boolean =>
    isAny(first, 'eat') &&
    has(first, 'link') &&
    !has(first, 'not', 'dont', 'past') &&
    isAny(second, 'go', 'see', 'other-verb', 'unknown-verb') &&
    has(second, 'propose', 'confirm');
  // In "공격은 왜 함?", nobody is urged to attack.
  if (word.form === 'deed' && word.marks.length === 0 && isAny(next, 'why'))
    return [{ ...word, marks: ['thing'] }];
  if (denies(previous, word) || lends(previous, word)) return [];
  if (next && denies(word, next)) return [{ ...word, marks: ['not', ...next.marks] }];
  return next && lends(word, next) ? [{ ...word, marks: next.marks }] : [word];
}

/** A pause inside a list (토끼, 수달 손), or after a subject alone (나... 사슴임), ends nothing. */
function continues(waiting: readonly Word[], pause: Word, next: Word | undefined): boolean {
  if (!next || pause.tag === 'question-mark') return false;
  if (pause.tag === 'comma' && next.tag === waiting.at(-1)?.tag) return true;
  return waiting.every(
    (word) => isAny(word, 'me', 'filler', 'hedge') || (word.tag === 'seat' && !has(word, 'title')),
  );
}

/** A name that follows its verb: 사슴임 나, 가자 숲으로. */
function isAfterthought({ words, verb, queried }: Clause, previous: Clause): boolean {
  const names = words.filter((word) => !isAny(word, ...ASIDES));
  const [name] = names;
  if (verb || !previous.verb || previous.closed || !name || names.length > 1) return false;
  if (name.tag === 'hedge') return true;
  if (name.tag === 'he' && has(name, 'title')) return false;
  if (has(name, 'to') && previous.verb.tag === 'role') return false;
  // "난 숲 갈 건데 넌?" asks back.
  if (queried && has(name, 'topic') && tagged(previous.words, 'me').length > 0) return false;
  const rivals: Tag[] = name.tag === 'area' || name.tag === 'role' ? [name.tag] : ['seat', 'he'];
  return isAny(name, ...NAMES) && tagged([...previous.words, previous.verb], ...rivals).length === 0;
}

/** In "2번 엿봄 쥐 7번 엿봄 악어", the rat is what the first peek found. */
function splitOffFinding(clause: Clause, previous: Clause | undefined): Clause[] {
  const [animal, ...rest] = clause.words;
  const awaitsAnimal =
    previous &&
    isAny(previous.verb, 'see', 'peek') &&
    tagged(previous.words, 'role').length === 0 &&
    tagged(previous.words, 'seat').length > 0;
  if (!awaitsAnimal || animal?.tag !== 'role' || animal.marks.length > 0 || !isAny(rest[0], 'seat'))
    return [clause];
  return [
    { words: [animal], verb: null, queried: false, closed: true },
    { ...clause, words: rest },
  ];
}

/** Splits off the verbless clauses that begin a longer one: "나 토끼 | 3번 사자 | 숲 가자". */
function splitOffNames(clause: Clause): Clause[] {
  const { words } = clause;
  const content = words.filter((word) => !isAny(word, ...ASIDES, 'hedge'));
  const index = content.findIndex(
    (word, at) => isAny(word, 'role', 'area') && word.marks.length === 0 && isSubject(content[at - 1]),
  );
  const [subject, name, after] = content.slice(index - 1);
  if (index < 0 || !subject || !name || !endsAtName(subject, name, after, clause)) return [clause];
  const cut = words.indexOf(name) + 1;
  return [
    { words: words.slice(0, cut), verb: null, queried: false, closed: true },
    ...splitOffNames({ ...clause, words: words.slice(cut) }),
  ];
}

function isSubject(word: Word | undefined): boolean {
  return isAny(word, 'me', 'seat') && !has(word, 'with', 'to', 'object', 'except', 'of');
}

function endsAtName(subject: Word, name: Word, after: Word | undefined, { verb, closed }: Clause): boolean {
  if (name.tag === 'area') return subject.tag === 'me' && isAny(after ?? verb, 'seat', 'you', 'everyone');
  // In "내 악어새 왔구나", 내 means "my".
  if (['내', '제'].includes(subject.text)) return false;
  if (after?.tag === 'role') return verb?.tag !== 'isnt';
  if (after) return !isAny(after, 'unknown', 'other', 'not', 'or', 'words', 'person', 'animal', 'who', 'why');
  // "3번 사자 잡자" names the lion and then urges, but in "3번 사자 잡아" it may be 3 who is asked to.
  if (verb?.tag === 'eat')
    return (
      has(verb, 'dont') || (subject.tag === 'seat' && subject.marks.length === 0 && has(verb, 'propose'))
    );
  // "3번아 악어 살아 있냐" asks about the crocodile.
  if (isCall(subject) && has(verb, 'ask', 'link') && isAny(verb, 'live', 'die')) return false;
  if (verb?.tag === 'yes') return !closed;
  if (verb?.tag === 'team-up') return !has(verb, 'copula') && verb.marks.length > 0;
  return isAny(verb, ...TAKES_NO_ANIMAL);
}

import type { Tag } from './dictionary.ts';
import type { Mark } from './endings.ts';
import { has, isAny, PAUSES, type Word } from './word.ts';

interface Place {
  readonly word: Word;
  readonly previous: Word | undefined;
  readonly next: Word | undefined;
  /** Of its clause. */
  readonly isFirst: boolean;
  readonly isLast: boolean;
}

/** A spelling or a kind of word, where it means something else, and what. Without `marks` it keeps its endings. */
type Homonym = readonly [word: RegExp | Tag, where: (place: Place) => boolean, means: Tag, marks?: Mark[]];

const after =
  (...tags: Tag[]) =>
  ({ previous }: Place): boolean =>
    isAny(previous, ...tags);
const before =
  (...tags: Tag[]) =>
  ({ next }: Place): boolean =>
    isAny(next, ...tags);

/** 엿본 거 있어? */
const isFinding = ({ word, next }: Place): boolean =>
  (has(word, 'thing') || (word.form === 'deed' && !isAny(next, 'what'))) &&
  isAny(next, 'exists', 'lacks', 'tell', 'what', 'who', 'go-go', 'result');

/** 나 하이 and 하이 누구 speak of the hyena. */
const isAnimal = ({ previous, next }: Place): boolean =>
  (isAny(previous, 'me', 'seat', 'see', 'peek') && !has(previous, 'title')) ||
  isAny(next, 'who', 'show', 'come-out', 'isnt', 'exists', 'seems');

/** The first that fits is taken. */
const HOMONYMS: readonly Homonym[] = [
  [/^아니$/, ({ previous, isLast }) => isLast && !isAny(previous, 'role'), 'no', []],
  [/^아니$/, ({ previous }) => !isAny(previous, 'role'), 'filler', []],
  [/^아님$/, ({ previous, next }) => previous?.tag === next?.tag && isAny(next, 'seat', 'area'), 'or', []],
  // Words are looked up with ㅆ spelt ㅅ. 이렇게 됐네 declines nothing.
  [/^됏/, ({ previous }) => /게$/.test(previous?.text ?? ''), 'other-verb', ['state']],
  [/^아이가$/, after('role'), 'isnt', ['ask']],
  [/^ㅇㅇ$/, () => true, 'yes', []],
  [/^하이[요여용염]?$/, (place) => !isAnimal(place), 'hello', []],
  [/^응$/, before('not', 'lie'), 'filler'],
  [
    /^괜찮/,
    ({ word, previous }) => !isAny(previous, 'seat', 'he') && has(word, 'notice', 'will', 'link'),
    'good',
  ],

  // These stress what follows them, and are a verdict only at the end.
  [
    /^(ㄹㅇ|별로)$/,
    ({ previous, isFirst, isLast }) => !isLast || !(isFirst || isAny(previous, 'filler', 'me', 'area')),
    'filler',
  ],
  [/^[쳐처]$/, before('go', 'come', 'eat', 'gather'), 'filler', []],
  [/^확$/, ({ isLast }) => !isLast, 'filler'],
  [
    'real',
    ({ word, previous, next, isLast }) =>
      word.marks.length === 0 && !((isLast || isAny(next, 'seems')) && has(previous, 'topic')),
    'filler',
  ],

  // "죽은 거 보니" reasons from what all can see, and tells of no peek.
  [
    'see',
    ({ word, previous }) => has(previous, 'thing') && has(word, 'since', 'link', 'if') && !has(word, 'past'),
    'filler',
    [],
  ],
  ['see', isFinding, 'result', []],
  ['peek', isFinding, 'result', []],
  [
    'see',
    ({ word, previous }) =>
      has(word, 'favour') &&
      (!isAny(previous, 'seat', 'role') || has(previous, 'title', 'link', 'state', 'plain')),
    'let-off',
  ],
  // 정체 까봐 asks to be told, and 3번 깠는데 tells of a peek.
  ['peek', ({ word, previous }) => isAny(previous, 'animal') && !has(word, 'past', 'link'), 'tell'],
  [
    /^[까깠깟깜깐]/,
    ({ word, previous }) => word.tag === 'tell' && isAny(previous, 'seat') && has(word, 'past', 'link'),
    'peek',
  ],

  [/^우리 ?팀 ?하/, ({ word }) => has(word, 'propose'), 'team-up'],
  [/^찍/, after('area'), 'book'],
  [/^남$/, after('area'), 'stay', ['state']],
  [
    /^와[요용여]?$/,
    ({ previous, isLast }) =>
      isAny(previous, 'area') || (isLast && (isAny(previous, 'filler') || has(previous, 'anyone'))),
    'come',
    ['plain'],
  ],
  [/^함$/, ({ isFirst, isLast }) => isLast && !isFirst, 'do', ['state']],
  [
    /^연합$/,
    ({ next }) => isAny(next, 'go-go', 'question-mark') || (isAny(next, 'seek') && !has(next, 'if')),
    'team-up',
    ['propose'],
  ],

  [/^(본인|지는)/, ({ previous }) => isAny(previous, 'seat') && has(previous, 'topic', 'title'), 'self'],
  // Players call a round 판 too, when they speak of where to spend it.
  [/^(다음|담) ?판/, ({ next }) => isAny(next, 'area', 'where') || next?.text === '나', 'round'],
  [/^내$/, before('role', 'area'), 'me'],
  [/^네$/, before('words', 'animal'), 'you'],
  [/^뭐$/, before('me', 'filler', 'seat'), 'filler'],
  // 누구 is "someone" in a request.
  [/^누[구가]$/, ({ next }) => isAny(next, 'together') || has(next, 'with'), 'filler'],
  [/^누가$/, ({ next }) => has(next, 'favour') || isAny(next, 'please') || next?.text === '좀', 'filler'],
];

/** Settles a word whose meaning depends on its neighbours. */
export function inContext(word: Word, previous: Word | undefined, next: Word | undefined): Word {
  const isFirst = !previous || isAny(previous, ...PAUSES);
  const isLast = !next || isAny(next, ...PAUSES);
  const place = { word, previous, next, isFirst, isLast };
  const homonym = HOMONYMS.find(
    ([is, where]) => (typeof is === 'string' ? word.tag === is : is.test(word.text)) && where(place),
  );
  if (homonym) return { tag: homonym[2], form: word.form, text: word.text, marks: homonym[3] ?? word.marks };

  const also = (mark: Mark): Word => ({ ...word, marks: [...word.marks, mark] });
  if (has(word, 'when')) return also(has(word, 'past') ? 'link' : 'if');
  if (has(word, 'since')) return also(isLast && !isAny(word, 'see', 'peek') ? 'ask' : 'link');
  return word;
}

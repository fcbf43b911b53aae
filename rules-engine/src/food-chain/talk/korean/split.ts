import { isTypoOf } from '../animal-names.ts';
import { entriesOf } from '../spelling.ts';
import type { Dictionary, Head, Tag } from './dictionary.ts';
import type { Form, Mark } from './endings.ts';
import { beginsSyllable, isFinalConsonant, lettersOf } from './letters.ts';
import { OFTEN_MISTYPED } from './lexicon.ts';
import { inContext } from './neighbours.ts';
import type { Word } from './word.ts';

/** The cheapest way found to read the line up to some letter. */
interface Path {
  readonly cost: number;
  readonly last?: { readonly head: Head; readonly marks: readonly Mark[]; readonly from: number };
}

const COST = {
  word: 1,
  ending: 0.1,
  spaceInside: 0.3,
  missingSpace: 0.6,
  unknown: 4,
  unknownLetter: 0.6,
  unknownEdge: 4,
  gluedFiller: 4,
  nickname: 0.3,
};
const MAX_ENDINGS = 7;

/** The nouns after which 이다 may lose its 이, as in 사자다 and 누군데. */
const DROPS_COPULA = new Set<Tag>([
  'role',
  'seat',
  'who',
  'what',
  'where',
  'me',
  'animal',
  'lie',
  'real',
  'here',
  'honest',
]);
/** A form also takes the endings of a wider one. */
const WIDER: Partial<Record<Form, Form>> = { be: 'stem', deed: 'noun' };

const UNKNOWN_MOODS: readonly (readonly [RegExp, Mark])[] = [
  [/(자|죠|시다)$/, 'propose'],
  [/(면|[어아해]도)$/, 'if'],
  [/([대래]|[다라]며|[다라]던데|[다라]는데)요?$/, 'report'],
  [
    /(다|요|[는은인한]데|니까|[어아해워려]서|[어아해워려져줘봐돼]|[음슴함됨임림짐김움픔]|네|냐|지만?|죠|까|자|고|게|거든|듯|라|셈)$/,
    'state',
  ],
];

/** Splits a line into words with their endings, wherever its spaces are or are not. */
export function splitWords(line: string, dictionary: Dictionary): Word[] {
  const text = lettersOf(separateInitials(line));
  const paths: (Path | undefined)[] = [{ cost: 0 }];
  const isEdge = (at: number): boolean =>
    at === 0 || at === text.length || text[at] === ' ' || text[at - 1] === ' ';

  for (let from = 0; from < text.length; from++) {
    const before = paths[from];
    if (!before) continue;
    const offer = (end: number, cost: number, head: Head, marks: readonly Mark[]): void => {
      const next = text[end] === ' ' ? end + 1 : end;
      const spaces = text.slice(from, end).split(' ').length - 1;
      const total = before.cost + cost + spaces * COST.spaceInside + (isEdge(from) ? 0 : COST.missingSpace);
      if (beginsSyllable(text[end]) && total < (paths[next]?.cost ?? Infinity) - 1e-6)
        paths[next] = { cost: total, last: { head, marks, from } };
    };
    const inflect = (head: Head, at: number, cost: number): void =>
      withEndings(text, at, head, dictionary, (end, marks, count) =>
        offer(end, cost + count * COST.ending, head, marks),
      );

    for (const trie of dictionary.heads)
      trie.match(text, from, (head, end) => {
        // 아, 그 and 이 begin too many words to be heard inside one.
        const isGlued =
          ['filler', 'my'].includes(head.tag) && end - from < 3 && !(isEdge(from) && isEdge(end));
        // A nickname at the table, such as 블러핑, outweighs the word.
        const isNickname = head.tag === 'seat' && end - from > 3;
        inflect(head, end, isGlued ? COST.gluedFiller : isNickname ? COST.nickname : COST.word);
      });
    numberAt(text, from, dictionary, (head, end) => inflect(head, end, COST.word));

    for (let end = from + 1; end <= text.length && text[end - 1] !== ' '; end++) {
      if (!beginsSyllable(text[end])) continue;
      const edges = Number(!isEdge(from)) + Number(!isEdge(end));
      const cost = COST.unknown + (end - from) * COST.unknownLetter + edges * COST.unknownEdge;
      if (edges < 2) offer(end, cost, { tag: 'unknown', form: 'phrase' }, []);
    }
  }

  const words: Word[] = [];
  for (let end = text.length, last = paths[end]?.last; last; end = last.from, last = paths[end]?.last)
    words.unshift({
      ...last.head,
      marks: last.marks,
      text: text.slice(last.from, end).normalize('NFC').trim(),
    });
  return words
    .map((word) => (word.tag === 'unknown' ? guessUnknown(word, dictionary) : word))
    .map((word, index, line) => inContext(word, line[index - 1], line[index + 1]));
}

/** Sets ㅋㅋ and ㄱㄱ apart from the syllables beside them, and shortens their runs. */
function separateInitials(line: string): string {
  return line
    .replace(/[가-힣](?=ㅋ)/g, (syllable) => syllable.normalize('NFD').replace('\u11bf', '').normalize('NFC'))
    .replace(/([ㄱ-ㅣ])\1{2,}/g, '$1$1')
    .replace(/[ㅠㅜ]{2,}/g, 'ㅠㅠ')
    .replace(/(?<=[가-힣])(?=[ㄱ-ㅣ])|(?<=[ㄱ-ㅣ])(?=[가-힣]{2})/g, ' ');
}

function withEndings(
  text: string,
  start: number,
  head: Head,
  { endings }: Dictionary,
  found: (end: number, marks: readonly Mark[], count: number) => void,
): void {
  const follow = (form: Form, at: number, marks: readonly Mark[], count: number): void => {
    if (form === 'joined') found(at, [...marks, 'plain'], count);
    else if (form !== 'stem' && form !== 'be') found(at, marks, count);
    if (count >= MAX_ENDINGS) return;

    const afterVowel = !isFinalConsonant(text[at - 1]);
    for (const from of [form, WIDER[form]])
      if (from)
        endings.get(from)?.match(text, at, (ending, end) => {
          if (afterVowel || !ending.needsVowel)
            follow(ending.to, end, [...marks, ...ending.marks], count + 1);
        });
    const isNoun = form === 'noun' || form === 'deed';
    if (isNoun && afterVowel && (DROPS_COPULA.has(head.tag) || marks.length > 0))
      follow('be', at, [...marks, 'copula'], count + 1);
  };
  follow(head.form, start, [], 0);
}

function numberAt(
  text: string,
  from: number,
  { afterNumber, names }: Dictionary,
  found: (head: Head, end: number) => void,
): void {
  const digits = /^\d+/.exec(text.slice(from, from + 6))?.[0];
  if (!digits || /[\d_]/.test(text[from - 1] ?? '')) return;
  const seat = Number(digits);
  afterNumber.match(text, from + digits.length, (tag, end) => {
    if (tag !== 'seat') found({ tag, form: 'noun' }, end);
    else
      found(names.seats.includes(seat) ? { tag, form: 'noun', seat } : { tag: 'other', form: 'noun' }, end);
  });
}

/** A word outside the lexicon is a known one with a typo, or else a verb or a noun, going by how it ends. */
function guessUnknown(word: Word, dictionary: Dictionary): Word {
  const animal = mistypedAnimal(word.text, dictionary);
  if (animal || word.text.length < 2) return animal ?? word;
  const meant = entriesOf(OFTEN_MISTYPED).find(
    (right) => right !== word.text && isTypoOf(word.text, right, 1),
  );
  if (meant) return splitWords(meant, dictionary)[0] ?? word;
  if (/^아[니닌님닙]/.test(word.text)) return { ...word, tag: 'isnt', marks: ['state'] };
  if (/.(랑|하고|에|에서|한테|[을를은는이가의로])$/.test(word.text)) return { ...word, tag: 'other' };
  const mood = UNKNOWN_MOODS.find(([ending]) => ending.test(word.text))?.[1];
  return mood ? { ...word, tag: 'unknown-verb', marks: [mood] } : word;
}

function mistypedAnimal(typed: string, dictionary: Dictionary): Word | undefined {
  const text = lettersOf(typed);
  for (const [name, role] of dictionary.names.wholeAnimals) {
    const head: Head = { tag: 'role', form: 'noun', role };
    if (
      name.length > 1 &&
      typed.startsWith(name) &&
      /^(입[니나ㄴ]|이[에애예]|인[데대뎅]|임)/.test(typed.slice(name.length))
    )
      return { ...head, marks: ['copula', 'state'], text: typed };
    if (!isTypoOf(typed.slice(0, name.length), name)) continue;
    let best: { marks: readonly Mark[]; count: number } | undefined;
    withEndings(
      text,
      lettersOf(typed.slice(0, name.length)).length,
      head,
      dictionary,
      (end, marks, count) => {
        if (end === text.length && count < (best?.count ?? Infinity)) best = { marks, count };
      },
    );
    if (best) return { ...head, marks: best.marks, text: typed };
  }
  return undefined;
}

import type { Dictionary, Head, Tag } from './dictionary.ts';
import type { Mark } from './endings.ts';
import { withEndings } from './inflect.ts';
import { beginsSyllable, lettersOf } from './letters.ts';
import { inContext } from './homonyms.ts';
import { guessUnknown } from './unknown.ts';
import { has, isAny, type Word } from './word.ts';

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
  accident: 30,
  nickname: 0.3,
};

/** The words of one syllable that people run into their neighbours. */
const SHORT_AND_COMMON: Tag[] = [
  'me',
  'you',
  'he',
  'seat',
  'role',
  'area',
  'not',
  'who',
  'what',
  'why',
  'see',
  'go',
  'come',
  'show',
  'lie',
  'words',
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
    const inflect = (head: Head, at: number): void =>
      withEndings(text, at, head, dictionary, (end, marks, count) => {
        const isGlued = !isEdge(from) || !isEdge(end);
        const word = { ...head, marks, text: text.slice(from, end).normalize('NFC') };
        offer(end, costOf(word, isGlued) + count * COST.ending, head, marks);
      });
    for (const trie of dictionary.heads) trie.match(text, from, inflect);
    numberAt(text, from, dictionary, inflect);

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
    .map((word) =>
      word.tag === 'unknown'
        ? guessUnknown(word, dictionary, (known) => splitWords(known, dictionary)[0])
        : word,
    )
    .map((word, index, line) => inContext(word, line[index - 1], line[index + 1]));
}

function costOf(word: Word, isGlued: boolean): number {
  // Nearly any long word could be cut into short ones: 예산 is not 예 and 산, nor 친구라 친 and 구라.
  const isShort =
    /^[가-힣]$/.test(word.text) &&
    (!isAny(word, ...SHORT_AND_COMMON) || has(word, 'copula')) &&
    !'좀다개걍꼭찐확쌉핵'.includes(word.text);
  if (isGlued && (isShort || has(word, 'modifier'))) return COST.accident;
  // Set apart, 강 is the river, and not a playful 가.
  if (word.text.endsWith(' 강')) return COST.accident;
  // A nickname at the table outweighs the same word in the lexicon.
  return word.tag === 'seat' && /^\D\D/.test(word.text) ? COST.nickname : COST.word;
}

/** Sets ㅋㅋ and ㄱㄱ apart from the syllables beside them, and shortens their runs. */
function separateInitials(line: string): string {
  return line
    .replace(/[가-힣](?=ㅋ)/g, (syllable) => syllable.normalize('NFD').replace('\u11bf', '').normalize('NFC'))
    .replace(/([ㄱ-ㅣ])\1{2,}/g, '$1$1')
    .replace(/[ㅠㅜ]{2,}/g, 'ㅠㅠ')
    .replace(/(?<=[가-힣])(?=[ㄱ-ㅣ])|(?<=[ㄱ-ㅣ])(?=[가-힣]{2})/g, ' ');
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

import { disassemble } from 'es-hangul';
import { isTypoOf } from '../animal-names.ts';
import { entriesOf } from '../spelling.ts';
import type { Dictionary, Head } from './dictionary.ts';
import type { Mark } from './endings.ts';
import { withEndings } from './inflect.ts';
import { lettersOf } from './letters.ts';
import { OFTEN_MISTYPED } from './lexicon.ts';
import { isAny, type Word } from './word.ts';

let oftenMistyped: string[] | undefined;

const UNKNOWN_MOODS: readonly (readonly [RegExp, Mark])[] = [
  [/(자|죠|시다)$/, 'propose'],
  [/(면|[어아해]도)$/, 'if'],
  [/([대래]|[다라]며|[다라]던데|[다라]는데)요?$/, 'report'],
  [
    /(다|요|[는은인한]데|니까|[어아해워려]서|[어아해워려져줘봐돼]|[음슴함됨임림짐김움픔]|네|냐|지만?|죠|까|자|고|게|거든|듯|라|셈)$/,
    'state',
  ],
];

/** A word outside the lexicon is a known one with a typo, or else an adverb, a noun or a verb, going by how it ends. */
export function guessUnknown(
  word: Word,
  dictionary: Dictionary,
  lookUp: (text: string) => Word | undefined,
): Word {
  const animal = mistypedAnimal(word.text, dictionary);
  if (animal || word.text.length < 2) return animal ?? word;
  // 싫은데에, 가자아
  const shortened = word.text.replace(/(?<=..)[아어오우으이에애]+$/, '');
  const drawnOut =
    shortened !== word.text && isEcho(shortened.slice(-1), word.text.slice(-1))
      ? lookUp(shortened)
      : undefined;
  if (drawnOut?.text === shortened && !isAny(drawnOut, 'unknown', 'other')) return drawnOut;
  const meant = (oftenMistyped ??= entriesOf(OFTEN_MISTYPED)).find(
    (right) => right !== word.text && isTypoOf(word.text, right, 1),
  );
  if (meant) return lookUp(meant) ?? word;
  if (/^아[니닌님닙]/.test(word.text)) return { ...word, tag: 'isnt', marks: ['state'] };
  if (/.(히|하게|스레|껏)$/.test(word.text)) return { ...word, tag: 'filler' };
  if (/.(랑|하고|에|에서|한테|[을를은는이가의로])$/.test(word.text)) return { ...word, tag: 'other' };
  const mood = UNKNOWN_MOODS.find(([ending]) => ending.test(word.text))?.[1];
  return mood ? { ...word, tag: 'unknown-verb', marks: [mood] } : word;
}

function isEcho(syllable: string, echo: string): boolean {
  return disassemble(syllable).at(-1) === disassemble(echo).at(-1);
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

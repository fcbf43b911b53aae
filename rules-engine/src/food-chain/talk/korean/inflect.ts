import type { Dictionary, Head, Tag } from './dictionary.ts';
import type { Form, Mark } from './endings.ts';
import { isFinalConsonant } from './letters.ts';

const MAX_ENDINGS = 7;

/** The nouns after which 이다 may lose its 이, as in 사자다 and 누군데. */
const DROPS_COPULA = new Set<Tag>([
  'role',
  'group',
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

/** Finds every way in which a word could end, from the end of its head. */
export function withEndings(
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

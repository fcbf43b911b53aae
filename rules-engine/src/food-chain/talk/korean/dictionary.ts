import { AREAS, type Area, type RoleId } from '../../model/ruleset.ts';
import type { Seat } from '../../model/state.ts';
import type { Names } from '../names.ts';
import { entriesOf } from '../spelling.ts';
import { Trie } from '../trie.ts';
import { AFTER_VOWEL, ENDINGS, type Form, type Mark } from './endings.ts';
import { conjugate, lettersOf, lettersOfEnding } from './letters.ts';
import { ADVERBS, AFTER_NUMBER, DEEDS, NOUNS, NUMERALS, PLACES, VERBS } from './lexicon.ts';

export type Tag =
  | keyof typeof NOUNS
  | keyof typeof ADVERBS
  | keyof typeof VERBS
  | keyof typeof DEEDS
  | 'seat'
  | 'role'
  | 'area'
  | 'question-mark'
  | 'comma'
  | 'let-off'
  | 'unknown'
  | 'unknown-verb';

/** A word without its endings. */
export interface Head {
  readonly tag: Tag;
  readonly form: Form;
  readonly seat?: Seat;
  readonly role?: RoleId;
  readonly area?: Area;
}

export interface Ending {
  readonly to: Form;
  readonly marks: readonly Mark[];
  readonly needsVowel: boolean;
}

export interface Dictionary {
  readonly heads: readonly Trie<Head>[];
  readonly endings: ReadonlyMap<Form, Trie<Ending>>;
  readonly afterNumber: Trie<Tag>;
  readonly names: Names;
}

let shared: (Omit<Dictionary, 'names' | 'heads'> & { words: Trie<Head> }) | undefined;

/** The lexicon and a table's names, ready to look up letter by letter. */
export function dictionaryFor(names: Names): Dictionary {
  shared ??= { words: commonWords(), endings: endings(), afterNumber: afterNumber() };
  return { ...shared, heads: [tableWords(names), shared.words], names };
}

function listed<Key extends string>(lists: Record<Key, string>): [Key, string][] {
  return (Object.keys(lists) as Key[]).flatMap((key) =>
    entriesOf(lists[key]).map((word): [Key, string] => [key, word]),
  );
}

function formsOf(verb: string): [Form, string][] {
  const { stem, joined } = conjugate(verb);
  return [['stem', stem], ...joined.map((spelling): [Form, string] => ['joined', spelling])];
}

function commonWords(): Trie<Head> {
  const trie = new Trie<Head>();
  const add = (word: string, head: Head): void => trie.add(lettersOf(word), head);
  for (const area of AREAS)
    for (const word of entriesOf(PLACES[area])) add(word, { tag: 'area', form: 'noun', area });
  for (const [tag, word] of listed(NOUNS)) add(word, { tag, form: 'noun' });
  for (const [tag, word] of listed(ADVERBS)) add(word, { tag, form: 'phrase' });
  for (const [tag, word] of listed(DEEDS)) add(word, { tag, form: 'deed' });
  for (const [tag, verb] of listed(VERBS))
    for (const [form, word] of formsOf(verb))
      add(word, { tag, form: tag === 'isnt' && form === 'stem' ? 'be' : form });
  add('.', { tag: 'pause', form: 'phrase' });
  add(',', { tag: 'comma', form: 'phrase' });
  add('=', { tag: 'filler', form: 'phrase' });
  add('?', { tag: 'question-mark', form: 'phrase' });
  return trie;
}

function tableWords({ animals, nicknames, seats }: Names): Trie<Head> {
  const trie = new Trie<Head>();
  const add = (word: string, head: Head): void => trie.add(lettersOf(word.replaceAll(' ', '_')), head);
  for (const [name, role] of animals) add(name, { tag: 'role', form: 'noun', role });
  for (const [name, seat] of nicknames) add(name, { tag: 'seat', form: 'noun', seat });
  for (const seat of seats) {
    const numeral = entriesOf(NUMERALS)[seat - 1] ?? '_';
    if (numeral !== '_') add(`${numeral}번`, { tag: 'seat', form: 'noun', seat });
  }
  return trie;
}

function endings(): Map<Form, Trie<Ending>> {
  return new Map(
    (Object.keys(ENDINGS) as Form[]).map((from) => {
      const trie = new Trie<Ending>();
      for (const [form, marks, spellings] of ENDINGS[from])
        for (const spelling of entriesOf(spellings))
          for (const [to, word] of form === 'verb' ? formsOf(spelling) : [[form, spelling] as const])
            trie.add(lettersOfEnding(word), {
              to,
              marks,
              needsVowel: from === 'noun' && AFTER_VOWEL.has(word),
            });
      return [from, trie];
    }),
  );
}

function afterNumber(): Trie<Tag> {
  const trie = new Trie<Tag>();
  for (const [tag, word] of listed(AFTER_NUMBER)) trie.add(lettersOf(word), tag);
  for (const word of ['', '_번', '벙', '빤', '버', 'ㅂ', '번_플레이어']) trie.add(lettersOf(word), 'seat');
  return trie;
}

import { entriesOf } from '../spelling.ts';
import { MUTES, OPENERS, PARTS, PHRASES, type Kind } from './grammar.ts';
import { holds, isAny, type Word } from './word.ts';

/** A phrase of the grammar, or with no `kind`, one word that is in none. */
export interface Found {
  readonly kind: Kind | undefined;
  readonly span: readonly Word[];
  readonly end: number;
}

/** These leave the next word at the start of its clause. */
const LEADING = ['please', 'hey', 'all', 'SEAT', 'ROLE'];
/** After a name, these make it a subject, and not someone who is called. */
const VERBS = ['be', 'going', 'booked', 'not', 'got', 'will', 'see', 'peek', 'trust', 'want', 'legit', 'yes'];

let patterns: { kind: Kind; pattern: RegExp }[] | undefined;

/** A clause's phrases from left to right, up to any word that makes the rest a question or a report. */
export function findPhrases(words: readonly Word[]): Found[] {
  const found: Found[] = [];
  for (let at = 0, isEdge = true; at < words.length - 1;) {
    const { kind, length } = phraseAt(words.slice(at), isEdge);
    const span = words.slice(at, at + length);
    found.push({ kind, span, end: at + length });
    const asksWhether = isEdge && holds(span, 'be', 'do', 'can', 'should', 'will');
    // An unknown verb between two subjects is likely one of saying: "3 reckons 8 is the snake".
    const reports =
      holds(span, 'unknown') &&
      isAny(words[at - 1], 'SEAT', 'he', 'ROLE') &&
      isAny(words[at + 1], 'SEAT', 'i', 'he');
    if (!kind && (asksWhether || (reports && !found.at(-2)?.kind) || holds(span, ...entriesOf(MUTES)))) break;
    isEdge = kind !== undefined || leadsIn(words, at, isEdge);
    at += length;
  }
  return found;
}

/** Whether a new phrase may begin after a word that is in none. */
function leadsIn(words: readonly Word[], at: number, isEdge: boolean): boolean {
  const [word, next, further] = words.slice(at);
  if (isAny(word, 'and', 'or')) return true;
  // "if you're hungry eat 4" has no comma before its request.
  if (holds(words.slice(0, at), 'if')) return isAny(word, 'unknown', 'other', 'ROLE', 'live');
  if (at === 0 && isAny(word, 'unknown'))
    return isAny(next, 'hello', 'dont', 'who', 'what', 'any', 'avoid', 'wanna');
  return isEdge && isAny(word, ...LEADING) && (!isAny(next, ...VERBS) || isAny(further, 'you'));
}

/** The longest phrase that the words begin with. */
function phraseAt(words: readonly Word[], isEdge: boolean): { kind?: Kind; length: number } {
  patterns ??= (Object.keys(PHRASES) as Kind[]).flatMap((kind) =>
    entriesOf(PHRASES[kind], /\n\s*/).map((phrase) => ({ kind, pattern: new RegExp(compile(phrase), 'y') })),
  );
  const text = `^${words.map(({ tag }) => `${tag} `).join('')}`.slice(isEdge ? 0 : 1);
  let longest: { kind: Kind; length: number } | undefined;
  for (const { kind, pattern } of patterns) {
    pattern.lastIndex = isEdge ? 1 : 0;
    const length = (pattern.exec(text)?.[0].split(' ').length ?? 1) - 1;
    if (length > (longest?.length ?? 0)) longest = { kind, length };
  }
  return longest ?? { length: 1 };
}

/** A phrase as a regular expression over tags, each of which ends with a space. */
function compile(phrase: string): string {
  return phrase.replace(
    /(!?)([A-Za-z]+|\.)(&?)|[ ^$(]/g,
    (match, not?: string, word?: string, ahead?: string) => {
      if (match === '^') return '(?<=\\^)';
      if (match === '$') return `(?=(?:\\.|Q|${entriesOf(OPENERS).join('|')}) )`;
      if (!word) return match === '(' ? '(?:' : '';
      const part = PARTS[word];
      const source = part ? compile(part) : `${word.replace('.', '\\.')} `;
      return `(?${not ? '!' : ahead ? '=' : ':'}${source})`;
    },
  );
}

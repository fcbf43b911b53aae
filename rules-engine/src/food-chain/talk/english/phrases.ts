import { entriesOf } from '../spelling.ts';
import { OPENERS, PARTS, PHRASES, type Kind } from './grammar.ts';
import type { Word } from './word.ts';

export interface Phrase {
  readonly kind: Kind;
  readonly length: number;
}

let patterns: { kind: Kind; pattern: RegExp }[] | undefined;

/** The longest phrase that the words begin with. */
export function phraseAt(words: readonly Word[], isEdge: boolean): Phrase | undefined {
  patterns ??= (Object.keys(PHRASES) as Kind[]).flatMap((kind) =>
    entriesOf(PHRASES[kind], /\n\s*/).map((phrase) => ({ kind, pattern: new RegExp(compile(phrase), 'y') })),
  );
  const text = `^${words.map(({ tag }) => `${tag} `).join('')}`.slice(isEdge ? 0 : 1);
  let longest: Phrase | undefined;
  for (const { kind, pattern } of patterns) {
    pattern.lastIndex = isEdge ? 1 : 0;
    const length = (pattern.exec(text)?.[0].split(' ').length ?? 1) - 1;
    if (length > (longest?.length ?? 0)) longest = { kind, length };
  }
  return longest;
}

function compile(phrase: string): string {
  return phrase
    .replace(/\(([a-z|]+)\)&/g, (_, words: string) => `(${words.replaceAll('|', '&|')}&)`)
    .replace(/(!?)([A-Za-z]+|\.)(&?)|[ ^$(]/g, (match, not?: string, word?: string, ahead?: string) => {
      if (match === '^') return '(?<=\\^)';
      if (match === '$') return `(?=(?:\\.|Q|${entriesOf(OPENERS).join('|')}) )`;
      if (!word) return match === '(' ? '(?:' : '';
      const part = PARTS[word];
      const source = part ? compile(part) : `${word.replace('.', '\\.')} `;
      return `(?${not ? '!' : ahead ? '=' : ':'}${source})`;
    });
}

import type { Bilingual } from './language.ts';

/** What a form offers for a value. */
export type FormInput =
  | { readonly kind: 'number'; readonly isWhole: boolean }
  | { readonly kind: 'yes-or-no' }
  | { readonly kind: 'choice'; readonly choices: readonly string[] };

/** Reads a value as a person typed it into a spreadsheet cell or a console field. */
export interface ValueReader<Value> {
  /** Completes "Allowed: …" in an error message. */
  readonly allowed: Bilingual;
  /** For a form: the control that suits it. Without one, it is text. */
  readonly kind?: 'number' | 'yes-or-no' | 'choice' | 'list';
  readonly choices?: readonly string[];
  readonly range?: { readonly min: number; readonly max: number; readonly whole: boolean };
  readonly mayBeEmpty?: true;
  /** Without it, a form offers a line of text. */
  readonly input?: FormInput;
  /** `undefined` if the value is unreadable, ambiguous or out of range. */
  read(typed: unknown): Value | undefined;
}

const INVISIBLE = /[\u00ad\u200b\u200e\u200f\u2060\ufeff]/g;

/** Composes Hangul as macOS does not, and drops the invisible marks that come along with a paste. */
export function tidyText(text: string): string {
  return text.normalize('NFC').replace(INVISIBLE, '').trim();
}

/** What is left of a word without its case, width and separators: "All alive" matches "all-alive". */
export function looseKey(text: string): string {
  return tidyText(text)
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s_\p{Pd}]/gu, '');
}

function readNumber(typed: unknown): number | undefined {
  if (typeof typed === 'number') return typed;
  if (typeof typed !== 'string') return undefined;
  const digits = tidyText(typed)
    .replace(/[＋-９]/g, (wide) => wide.normalize('NFKC'))
    .replace('−', '-');
  // "1,500" is one and a half in Berlin, and fifteen hundred in Seoul.
  if (/^[+-]?[1-9]\d{0,2},\d{3}$/.test(digits)) return undefined;
  if (!/^[+-]?(\d+([.,]\d*)?|[.,]\d+)(e[+-]?\d+)?$/i.test(digits)) return undefined;
  return Number(digits.replace(',', '.'));
}

export function numberFrom(min: number, max: number): ValueReader<number> {
  return {
    allowed: { ko: `${min} 이상 ${max} 이하의 수`, en: `a number from ${min} to ${max}` },
    kind: 'number',
    range: { min, max, whole: false },
    input: { kind: 'number', isWhole: false },
    read(typed) {
      const number = readNumber(typed);
      // Adding zero turns -0 into 0.
      return number !== undefined && number >= min && number <= max ? number + 0 : undefined;
    },
  };
}

export function wholeNumberFrom(min: number, max: number): ValueReader<number> {
  const inRange = numberFrom(min, max);
  return {
    allowed: { ko: `${min} 이상 ${max} 이하의 정수`, en: `a whole number from ${min} to ${max}` },
    kind: 'number',
    range: { min, max, whole: true },
    input: { kind: 'number', isWhole: true },
    read(typed) {
      const number = inRange.read(typed);
      return Number.isInteger(number) ? number : undefined;
    },
  };
}

const YES = ['true', 'yes', 'y', 't', 'on', '예', '네', '참', '✓', '✔'];
// "O" and "X" are left out: X means no in Korea, and a ticked box elsewhere.
const NO = ['false', 'no', 'n', 'f', 'off', '아니오', '아니요', '거짓'];

export const yesOrNo: ValueReader<boolean> = {
  allowed: { ko: 'true 또는 false (예, 아니요)', en: 'true or false (yes, no)' },
  kind: 'yes-or-no',
  input: { kind: 'yes-or-no' },
  read(typed) {
    if (typeof typed === 'boolean') return typed;
    const number = readNumber(typed);
    if (number === 0 || number === 1) return number === 1;
    const word = typeof typed === 'string' ? looseKey(typed) : '';
    if (YES.includes(word)) return true;
    return NO.includes(word) ? false : undefined;
  },
};

/** One of `choices`, or one of its other names. The Korean message shows the first of those. */
export function oneOf<const Choice extends string>(
  choices: readonly Choice[],
  otherNames?: Readonly<Partial<Record<Choice, readonly string[]>>>,
): ValueReader<Choice> {
  const namesOf = (choice: Choice): readonly string[] => otherNames?.[choice] ?? [];
  const glossed = choices.map((choice) => (namesOf(choice)[0] ? `${choice}(${namesOf(choice)[0]})` : choice));
  return {
    allowed: { ko: `${glossed.join(', ')} 중 하나`, en: `one of ${choices.join(', ')}` },
    kind: 'choice',
    choices,
    input: { kind: 'choice', choices },
    read(typed) {
      if (typeof typed !== 'string') return undefined;
      const key = looseKey(typed);
      return choices.find((choice) => [choice, ...namesOf(choice)].some((name) => looseKey(name) === key));
    },
  };
}

/** One line of text. Line breaks and runs of spaces become one space. */
export function textUpTo(maxLength: number): ValueReader<string> {
  return {
    allowed: { ko: `1~${maxLength}자의 글`, en: `text of 1 to ${maxLength} characters` },
    read(typed) {
      if (typeof typed !== 'string' && typeof typed !== 'number') return undefined;
      const text = tidyText(String(typed)).replace(/\s+/g, ' ');
      const isDamaged = /[\p{Cc}\p{Cs}\ufffd\u202a-\u202e\u2066-\u2069]/u.test(text);
      return text !== '' && text.length <= maxLength && !isDamaged ? text : undefined;
    },
  };
}

/** The entries of a list. A new field in the console starts as a string, so a list may be one, with commas. */
export function entriesOf(typed: unknown): unknown[] {
  const entries: unknown = typeof typed === 'string' ? typed.split(/[,;\n，、；]/).map(tidyText) : typed;
  return Array.isArray(entries) ? entries.filter((entry) => !isNone(entry)) : [];
}

const NONE = ['none', 'null', 'n/a', '없음', ''];

/** Whether a value was left empty, or says so with a dash or "none". */
export function isNone(typed: unknown): boolean {
  return typeof typed === 'string' ? NONE.includes(looseKey(typed)) : typed === undefined || typed === null;
}

/** Lets a value be none, which then stands for `fallback`. */
export function orEmpty<Value, const Fallback>(
  reader: ValueReader<Value>,
  fallback: Fallback,
): ValueReader<Value | Fallback> {
  return {
    ...reader,
    mayBeEmpty: true,
    allowed: { ko: `${reader.allowed.ko} 또는 빈 값`, en: `${reader.allowed.en}, or empty` },
    input: reader.input,
    read(typed) {
      const value = reader.read(typed);
      if (value !== undefined) return value;
      return isNone(typed) ? fallback : undefined;
    },
  };
}

import { disassemble, getChoseong } from 'es-hangul';
import { fail, looseKey, ok, type Language, type Result } from '../../core/index.ts';
import { seatNamed, type Cast } from './names.ts';
import type { Seat } from '../model/state.ts';
import { cleanText, MAX_TEXT_LENGTH, visibleText } from './text.ts';
import type { View } from '../rules/view.ts';

export type Typed =
  | { readonly kind: 'blank' }
  | { readonly kind: 'chat'; readonly text: string }
  | { readonly kind: 'whisper'; readonly target: Seat; readonly text: string }
  | { readonly kind: 'attack'; readonly target: Seat };

export type Mistake =
  | { readonly kind: 'too-long' | 'missing-slash' | 'whisper-usage' | 'attack-usage' }
  | { readonly kind: 'unknown-command' | 'unknown-name'; readonly word: string };

export interface Completion {
  /** The command or nickname on offer. */
  readonly label: string;
  readonly seat: Seat | null;
  /** The whole line, once it is taken. */
  readonly line: string;
}

const VERBS = ['whisper', 'attack'] as const;
type Verb = (typeof VERBS)[number];

// The first word is the one suggested. ㅈ is the w key on a Korean keyboard.
const WORDS: Record<Verb, Record<Language, readonly [string, ...string[]]>> = {
  whisper: { ko: ['귓', '귓속말', '귓말', 'ㅈ'], en: ['w', 'whisper'] },
  attack: { ko: ['공격'], en: ['attack'] },
};

/** Reads a line from the chat box. A line that looks like a command is never chat, however badly it is typed. */
export function readTyped(typed: string, cast: Cast): Result<Typed, Mistake> {
  const line = cleanText(typed);
  const words = commandWords(line);
  if (visibleText(line) === '') return ok({ kind: 'blank' });
  if (!words)
    return lacksSlash(line, cast) ? fail({ kind: 'missing-slash' }) : withWords({ kind: 'chat' }, line);

  const [word = '', name, ...rest] = words;
  const verb = verbOf(word);
  if (!verb) return fail({ kind: 'unknown-command', word: `/${word}` });
  if (name === undefined) return fail({ kind: `${verb}-usage` });
  const target = seatNamed(name, cast.players);
  if (target === null) return fail({ kind: 'unknown-name', word: name });

  // A 님 set apart may be the name's title, or the whisper's first word: /귓 5 님 사자죠?
  const text = rest.join(' ');
  const isOnlyName = text === '' || text === '님';
  if (verb === 'attack') return isOnlyName ? ok({ kind: verb, target }) : fail({ kind: 'attack-usage' });
  return isOnlyName ? fail({ kind: 'whisper-usage' }) : withWords({ kind: verb, target }, text);
}

/** What a half-typed command could become, among the commands and targets that are legal now. */
export function completions(
  typed: string,
  view: Pick<View, 'players' | 'legal'>,
  language: Language,
): Completion[] {
  const words = commandWords(cleanText(typed));
  if (!words) return [];
  const [word = '', name, ...rest] = /\s$/.test(typed) ? [...words, ''] : words;

  if (name === undefined) {
    return VERBS.filter((verb) => view.legal[verb].length > 0)
      .filter((verb) => spellings(verb).some((spelling) => begins(spelling, word)))
      .map((verb) => `/${WORDS[verb][language][0]}`)
      .map((label) => ({ label, seat: null, line: `${label} ` }));
  }
  const verb = verbOf(word);
  if (!verb || rest.length > 0) return [];
  const named = seatNamed(name, view.players);
  return view.players
    .filter(({ seat }) => view.legal[verb].includes(seat))
    .filter(({ seat, nickname }) =>
      [String(seat), ...Object.values(nickname)].some((whole) => begins(whole, name)),
    )
    .sort((a, b) => Number(b.seat === named) - Number(a.seat === named))
    .map(({ seat, nickname }) => ({
      label: nickname[language],
      seat,
      line: `/${word} ${nickname[language]} `,
    }));
}

/** How a whisper to this player begins, for a tap that fills it in. */
export function whisperOpening(nickname: string, language: Language): string {
  return `/${WORDS.whisper[language][0]} ${nickname} `;
}

function commandWords(line: string): string[] | null {
  const [, mark, rest = ''] = /^\p{Default_Ignorable_Code_Point}*\s*([/／\\₩￦])\s*(.*)$/u.exec(line) ?? [];
  if (mark === undefined) return null;
  const words = rest.split(/\s+/);
  // A backslash (₩ on a Korean keyboard) is a slip of the finger only before a real command.
  return '/／'.includes(mark) || verbOf(words[0] ?? '') ? words : null;
}

/** Whether it is a whisper with no slash, or with another key hit in its place. Posted, it would give a secret away. */
function lacksSlash(line: string, { players }: Cast): boolean {
  const [word = '', name = '', ...rest] = visibleText(line)
    .replace(/^[\p{P}\p{S}\s]+/u, '')
    .split(' ');
  return verbOf(word) === 'whisper' && seatNamed(name, players) !== null && rest.length > 0;
}

function spellings(verb: Verb): string[] {
  return Object.values(WORDS[verb]).flat();
}

function verbOf(word: string): Verb | undefined {
  return VERBS.find((verb) => spellings(verb).map(looseKey).includes(looseKey(word)));
}

/** Hangul is typed letter by letter, so 가버낫 begins with 갑 and, by its initials, with ㄱㅂ. */
function begins(whole: string, start: string): boolean {
  const letters = (text: string): string => disassemble(text.toLowerCase());
  return (
    letters(whole).startsWith(letters(start)) ||
    (/^[ㄱ-ㅎ]+$/.test(start) && getChoseong(whole).startsWith(start))
  );
}

function withWords(
  kind: { kind: 'chat' } | { kind: 'whisper'; target: Seat },
  text: string,
): Result<Typed, Mistake> {
  return text.length > MAX_TEXT_LENGTH ? fail({ kind: 'too-long' }) : ok({ ...kind, text });
}

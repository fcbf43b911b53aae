import { openStream, Random, required } from '../../../core/index.ts';
import type { Mood, Style } from './phrase-sheet.ts';

/** How a bot types. It is drawn from the seat alone, so it says nothing of the animal. */
export interface Voice {
  readonly korean: Exclude<Style, 'english'>;
  readonly english: 'neat' | 'lower' | 'slang';
  /** A terse voice prefers short phrases, and a chatty one long phrases. */
  readonly length: 'terse' | 'plain' | 'chatty';
  readonly calls: 'number' | 'nickname';
  /** The share of its lines with a slip. */
  readonly typos: number;
  /** The share of its lines that end in one of its marks. */
  readonly marks: number;
  readonly markSet: keyof typeof MARKS;
  /** Its typing time, against the usual. */
  readonly slowness: number;
}

type Marks = Readonly<Record<Mood | 'plain', readonly string[]>>;

// prettier-ignore
export const MARKS = {
  laughs: {
    ko: { fun: [' ㅋㅋ', ' ㅋㅋㅋ', 'ㅋㅋ'], sad: [' ㅠㅠ', 'ㅠ'], plain: [' ㅋㅋ', '', ''] },
    en: { fun: [' lol', ' lmao'], sad: [' :(', ' ugh'], plain: [' lol', '', ''] },
  },
  gentle: {
    ko: { fun: [' ㅎㅎ', 'ㅎㅎ', ' ^^'], sad: [' ㅜㅜ', ' ㅠㅠ'], plain: ['~', ' ㅎㅎ', ''] },
    en: { fun: [' haha', ' :)'], sad: [' :('], plain: [' :)', '', ''] },
  },
  eager: {
    ko: { fun: ['!!', '! ㅋㅋ'], sad: [' ㅠㅠㅠ', '!!'], plain: ['!', '!!', ''] },
    en: { fun: ['!!', '! haha'], sad: ['!!', ' 😭'], plain: ['!', '!!', ''] },
  },
  trailing: {
    ko: { fun: [' ㅋ', '..ㅎ'], sad: ['...', '..'], plain: ['..', '...', ''] },
    en: { fun: [' heh'], sad: ['...'], plain: ['...', '..', ''] },
  },
} as const satisfies Record<string, { ko: Marks; en: Marks }>;

// prettier-ignore
const VOICES: readonly Voice[] = [
  { korean: 'casual', english: 'lower', length: 'chatty', calls: 'number', typos: 0.1, marks: 0.8, markSet: 'laughs', slowness: 0.85 },
  { korean: 'casual', english: 'neat', length: 'terse', calls: 'number', typos: 0, marks: 0, markSet: 'trailing', slowness: 1 },
  { korean: 'casual', english: 'neat', length: 'plain', calls: 'nickname', typos: 0.05, marks: 0.7, markSet: 'eager', slowness: 0.8 },
  { korean: 'casual', english: 'lower', length: 'plain', calls: 'nickname', typos: 0.25, marks: 0.5, markSet: 'trailing', slowness: 1.1 },
  { korean: 'casual', english: 'slang', length: 'plain', calls: 'number', typos: 0.3, marks: 0.4, markSet: 'laughs', slowness: 0.75 },
  { korean: 'polite', english: 'neat', length: 'plain', calls: 'nickname', typos: 0, marks: 0, markSet: 'gentle', slowness: 1.15 },
  { korean: 'polite', english: 'neat', length: 'chatty', calls: 'nickname', typos: 0.05, marks: 0.7, markSet: 'gentle', slowness: 1 },
  { korean: 'polite', english: 'lower', length: 'terse', calls: 'number', typos: 0.1, marks: 0.6, markSet: 'trailing', slowness: 1.2 },
  { korean: 'polite', english: 'lower', length: 'plain', calls: 'number', typos: 0.3, marks: 0.6, markSet: 'eager', slowness: 0.9 },
  { korean: 'polite', english: 'lower', length: 'plain', calls: 'number', typos: 0.1, marks: 0.5, markSet: 'laughs', slowness: 0.95 },
  { korean: 'clipped', english: 'slang', length: 'terse', calls: 'number', typos: 0.15, marks: 0.15, markSet: 'laughs', slowness: 0.7 },
  { korean: 'clipped', english: 'slang', length: 'chatty', calls: 'nickname', typos: 0.2, marks: 0.7, markSet: 'laughs', slowness: 0.8 },
  { korean: 'clipped', english: 'lower', length: 'plain', calls: 'number', typos: 0.05, marks: 0.4, markSet: 'trailing', slowness: 1 },
];

/** Voices are dealt like cards, so two seats share one only at a table with more seats than voices. */
export function voiceAt(seed: string, seat: number): Voice {
  const dealt = new Random(openStream(seed, 'voices')).shuffle(VOICES);
  return required(dealt[(seat - 1) % dealt.length], 'voice');
}

import phraseSheet from '../../../../content/food-chain/phrases.js';
import { required, type Bilingual, type Language, type Random } from '../../../core/index.ts';
import { roleOf, type Area, type Role } from '../../model/ruleset.ts';
import { endingFor } from './particles.ts';
import { factsOf, type Part } from './part.ts';
import { BLANK, readPhraseSheet, type Mood, type PhraseBook, type Phrases } from './phrase-sheet.ts';
import { typedBy } from './slips.ts';
import { MARKS, type Voice } from './voices.ts';

export interface Speaker {
  readonly voice: Voice;
  readonly language: Language;
  readonly roles: readonly Role[];
  readonly players: readonly { readonly nickname: Bilingual }[];
  /** The phrases that the table has used so far, the latest last. */
  readonly used: readonly string[];
  readonly random: Random;
  /** The player that it is answering, where a reader could doubt that. */
  readonly addressee?: number | undefined;
}

export interface Worded {
  readonly text: string;
  /** The sheet's phrases that it was made from. */
  readonly phrases: readonly string[];
}

const PLACES: Record<Area, Bilingual> = {
  river: { ko: '강', en: 'river' },
  sky: { ko: '하늘', en: 'sky' },
  field: { ko: '들', en: 'field' },
  forest: { ko: '숲', en: 'forest' },
};

const NAMING_CHANCE = 0.25;

let book: PhraseBook | undefined;

function phraseBook(): PhraseBook {
  if (book) return book;
  const read = readPhraseSheet(phraseSheet);
  if (!read.ok) throw new Error(`phrases.csv has problems:\n${read.error.join('\n')}`);
  return (book = read.value);
}

/** Puts a bot's thoughts into one line, in its own voice. */
export function word(parts: readonly Part[], speaker: Speaker): Worded {
  const { voice, language, random } = speaker;
  const rows = parts.map(({ situation }) => required(phraseBook().get(situation), 'row of phrases'));
  const phrases = rows.map((row) => choosePhrase(row, speaker));
  const opener = addressOf(parts, speaker);
  const clauses = parts.map((part, index) =>
    fill(
      typedBy(voice, language, withoutEcho(phrases[index] ?? '', part, parts[index - 1]), random),
      part,
      speaker,
    ),
  );
  const mood = rows.findLast((row) => row.mood)?.mood ?? null;
  return {
    text: withMark(
      opener ? addressed(opener, join(clauses, speaker), speaker) : join(clauses, speaker),
      mood,
      speaker,
    ),
    phrases,
  };
}

/** "3번 믿지 마 엿봤는데 사자야": a Korean clause does not name the same player again. */
function withoutEcho(phrase: string, part: Part, before: Part | undefined): string {
  const isEcho = before?.situation === 'doubt' && before.seat === part.seat;
  return isEcho ? phrase.replace(/^\{who\} (?=[가-힣])/, '') : phrase;
}

/** "3번", before a reply that names nobody itself. A promise always says whom it is for. */
function addressOf(parts: readonly Part[], speaker: Speaker): string | null {
  const { addressee: seat, random } = speaker;
  const facts = parts.map(({ situation }) => factsOf(situation));
  if (seat === undefined || facts.some(({ names, means }) => names ?? means)) return null;
  const isPromise = facts.some(({ topic }) => topic === 'promise');
  const isNatural = speaker.language === 'ko' || speaker.voice.calls !== 'number';
  return isPromise || (isNatural && random.chance(NAMING_CHANCE))
    ? fill('{who}', { situation: 'present', seat }, speaker)
    : null;
}

function addressed(name: string, line: string, { language }: Speaker): string {
  if (language === 'ko') return `${name} ${line}`;
  return `${name}, ${/^I\b/.test(line) ? line : line.charAt(0).toLowerCase() + line.slice(1)}`;
}

/** The table hears every phrase of a situation before it hears one twice. */
function choosePhrase(row: Phrases, { voice, language, used, random }: Speaker): string {
  const own = row[language === 'en' ? 'english' : voice.korean];
  const unused = (phrases: readonly string[]): string[] => phrases.filter((phrase) => !used.includes(phrase));
  // 음슴체 and 반말 mix freely, but neither mixes with 존댓말.
  const akin = language === 'en' || voice.korean === 'polite' ? own : [...row.casual, ...row.clipped];
  const fresh = [unused(own), unused(akin)].find((phrases) => phrases.length > 0);
  if (!fresh) return akin.reduce((a, b) => (used.lastIndexOf(b) < used.lastIndexOf(a) ? b : a));

  const [first, second] = [random.pick(fresh), random.pick(fresh)];
  if (voice.length === 'plain') return first;
  return first.length < second.length === (voice.length === 'terse') ? first : second;
}

function fill(phrase: string, part: Part, speaker: Speaker): string {
  const filled = phrase.replace(BLANK, (_, blank: string, afterConsonant?: string, afterVowel?: string) => {
    const name = nameFor(blank, part, speaker);
    return afterVowel === undefined ? name : name + endingFor(name, afterConsonant ?? '', afterVowel);
  });
  if (speaker.language === 'ko') return filled;
  return speaker.voice.english === 'neat'
    ? filled.charAt(0).toUpperCase() + filled.slice(1)
    : filled.toLowerCase();
}

function nameFor(blank: string, { seat, role, area, count }: Part, speaker: Speaker): string {
  const { voice, language, roles, players } = speaker;
  if (blank === 'animal') return roleOf({ roles }, required(role, 'animal')).name[language].toLowerCase();
  if (blank === 'place') return PLACES[required(area, 'place')][language];
  if (blank === 'count') return String(required(count, 'count'));

  const { nickname } = required(players[required(seat, 'seat') - 1], 'player');
  if (language === 'en') return voice.calls === 'number' ? String(seat) : nickname.en;
  return (voice.calls === 'number' ? `${seat}번` : nickname.ko) + (voice.korean === 'polite' ? '님' : '');
}

function join(clauses: readonly string[], { voice, language }: Speaker): string {
  const isNeat =
    language === 'en' ? voice.english === 'neat' : voice.korean === 'polite' && voice.typos === 0;
  const stop = isNeat ? '.' : language === 'en' ? ',' : '';
  return clauses.reduce((line, clause) => `${line}${/[?!.]$/.test(line) ? '' : stop} ${clause}`);
}

function withMark(text: string, mood: Mood | null, { voice, language, random }: Speaker): string {
  const isMarked = /([?!.ㅋㅎㄷㄱ]|lol|lmao|haha)$/i.test(text);
  return isMarked || !random.chance(voice.marks)
    ? text
    : text + random.pick(MARKS[voice.markSet][language][mood ?? 'plain']);
}

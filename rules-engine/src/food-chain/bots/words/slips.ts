import type { Language, Random } from '../../../core/index.ts';
import type { Voice } from './voices.ts';

type Swap = readonly [from: RegExp, to: string];

// prettier-ignore
const SLIPS: Record<Language, readonly Swap[]> = {
  ko: [
    [/봤/, '봣'], [/었/, '엇'], [/있/, '잇'], [/겠/, '겟'], [/했/, '햇'], [/왔/, '왓'], [/돼/, '되'], [/게$/, '께'],
    [/요$/, '여'], [/요$/, '용'], [/예요/, '에요'], [/뭐/, '머'], [/진짜/, '진자'], [/(?<=(?:^| )[안못]) | (?=(?:마|거|봐|줘)(?:$|[ 야요예임]))/, ''],
  ],
  en: [
    [/\bjust\b/, 'jsut'], [/\bthat\b/, 'taht'], [/\bwhat\b/, 'waht'], [/\bthe\b(?! \{)/, 'teh'], [/\bknow\b/, 'kno'],
    [/ing\b/, 'in'], [/\bthis\b/, 'tihs'], [/\byou're\b/, 'your'], [/\breally\b/, 'realy'],
  ],
};

// prettier-ignore
const SLANG: readonly Swap[] = [
  [/\byou're\b|\byour\b/g, 'ur'], [/\byou\b(?!')/g, 'u'], [/\bplease\b/g, 'pls'], [/\bthanks\b/g, 'thx'], [/\bprobably\b/g, 'prob'],
  [/\bdefinitely\b/g, 'def'], [/\bsorry\b/g, 'sry'], [/\bwant to\b/g, 'wanna'], [/[',]/g, ''],
];

/** A phrase as this voice types it. Its blanks are filled afterwards, so that no name is misspelt. */
export function typedBy(voice: Voice, language: Language, phrase: string, random: Random): string {
  const styled = language === 'en' ? inEnglish(voice, phrase) : phrase;
  const slips = SLIPS[language].filter(([from]) => from.test(styled));
  if (slips.length === 0 || !random.chance(voice.typos)) return styled;
  return styled.replace(...random.pick(slips));
}

function inEnglish({ english }: Voice, phrase: string): string {
  if (english === 'neat') return phrase;
  const lower = phrase.toLowerCase();
  return english === 'slang' ? SLANG.reduce((text, swap) => text.replace(...swap), lower) : lower;
}

import { combineCharacter, disassembleCompleteCharacter } from 'es-hangul';

const FINALS: Record<string, string> = {
  ㄴ: '\u11ab',
  ㄹ: '\u11af',
  ㅁ: '\u11b7',
  ㅂ: '\u11b8',
  ㅆ: '\u11ba',
  ㅇ: '\u11bc',
};
const JOINED_VOWELS: Record<string, string> = { ㅗ: 'ㅗㅏ', ㅜ: 'ㅜㅓ', ㅣ: 'ㅕ', ㅡ: 'ㅓ', ㅗㅣ: 'ㅗㅐ' };

/** Text as single letters, in which a final consonant differs from a first one. A final ㅆ, often typed ㅅ, is ㅅ. */
export function lettersOf(text: string): string {
  return text.normalize('NFD').replaceAll('\u11bb', '\u11ba');
}

/** As `lettersOf`, but a leading consonant closes the syllable before it. */
export function lettersOfEnding(spelling: string): string {
  return lettersOf(spelling.replace(/^[ㄴㄹㅁㅂㅆㅇ]/, (letter) => FINALS[letter] ?? letter));
}

export function isFinalConsonant(letter = ''): boolean {
  return letter >= '\u11a8' && letter <= '\u11c2';
}

/** Whether a syllable, or any other character, can begin at this letter. */
export function beginsSyllable(letter = ''): boolean {
  return letter < '\u1161' || letter > '\u11c2';
}

/** A verb's stem and its 아/어 forms: 먹 gives 먹어, and 보 gives 보아 and 봐. An irregular verb is written 모르/몰라. */
export function conjugate(verb: string): { stem: string; joined: string[] } {
  const [stem = '', irregular] = verb.split('/');
  if (irregular) return { stem, joined: [irregular] };
  const start = stem.slice(0, -1);
  const last = disassembleCompleteCharacter(stem.slice(-1));
  if (!last) return { stem, joined: [`${stem}어`] };
  if (stem.endsWith('하')) return { stem, joined: [`${start}해`] };

  const { choseong, jungseong, jongseong } = last;
  const isBright = ['ㅏ', 'ㅗ'].includes(jungseong) && jongseong !== 'ㅆ';
  const long = stem + (isBright ? '아' : '어');
  if (jongseong) return { stem, joined: isBright ? [long, `${stem}어`] : [long] };
  const vowel = JOINED_VOWELS[jungseong];
  if (vowel) return { stem, joined: [long, start + combineCharacter(choseong, vowel)] };
  return { stem, joined: ['ㅜㅣ', 'ㅡㅣ'].includes(jungseong) ? [long] : [stem] };
}

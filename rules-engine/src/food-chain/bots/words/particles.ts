import { hasBatchim, josa, numberToHangul } from 'es-hangul';

/** The ending that fits a word: the first after a final consonant, and the second after a vowel. */
export function endingFor(word: string, afterConsonant: string, afterVowel: string): string {
  const spoken = lastSound(word);
  // ㄹ is the one final consonant that takes 로.
  const closed = afterConsonant.startsWith('으')
    ? josa.pick(spoken, '으로/로') === '으로'
    : hasBatchim(spoken);
  return closed ? afterConsonant : afterVowel;
}

/** A Korean syllable that ends as the word does when it is read aloud. Designers' names may end in anything. */
function lastSound(word: string): string {
  const bare = word.replace(/[^\p{L}\p{N}]+$/u, '');
  const digits = /\d{1,9}$/.exec(bare)?.[0];
  if (digits) return numberToHangul(Number(digits));
  if (/[가-힣]$/.test(bare)) return bare;
  if (/le?$/i.test(bare)) return '엘';
  return /(m|ne?|ng|[aeiou][bkpt]|ck)$/i.test(bare) ? '엔' : '에';
}

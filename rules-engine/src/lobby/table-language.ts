import type { Language } from '../core/index.ts';

/** What the bots of a table speak: the language of most of its people, and Korean on a tie or when unknown. */
export function tableLanguage(spoken: readonly (Language | null)[]): Language {
  const speakers = (language: Language): number => spoken.filter((other) => other === language).length;
  return speakers('en') > speakers('ko') ? 'en' : 'ko';
}

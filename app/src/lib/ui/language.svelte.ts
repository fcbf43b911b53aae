import { LANGUAGES, type Bilingual, type Language } from '@food-chain/rules-engine/core';
import { overwriteGetLocale } from '#lib/paraglide/runtime.js';
import { Stored } from './stored.svelte.ts';

function browserLanguage(): Language {
  const spoken = navigator.languages.flatMap((tag) => LANGUAGES.filter((code) => tag.split('-')[0] === code));
  return spoken[0] ?? 'en';
}

export const language = new Stored<Language>('language', browserLanguage(), LANGUAGES);

// Messages read the language from reactive state, so switching it needs no reload.
overwriteGetLocale(() => language.current);

export function localized(text: Bilingual): string {
  return text[language.current];
}

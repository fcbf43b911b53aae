import { LANGUAGES, type Bilingual, type Language } from '@food-chain/rules-engine/core';
import { overwriteGetLocale } from '#lib/paraglide/runtime.js';
import { Preference } from './preference.svelte.ts';

function browserLanguage(): Language {
  const spoken = navigator.languages.flatMap((tag) => LANGUAGES.filter((code) => tag.split('-')[0] === code));
  return spoken[0] ?? 'en';
}

export const language = new Preference<Language>('language', LANGUAGES, browserLanguage());

// Messages read the language from reactive state, so switching it needs no reload.
overwriteGetLocale(() => language.current);

export function localized(text: Bilingual): string {
  return text[language.current];
}

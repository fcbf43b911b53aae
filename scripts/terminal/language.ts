import type { Bilingual } from '@food-chain/rules-engine/core';

export function inUsersLanguage(text: Bilingual): string {
  return new Intl.DateTimeFormat().resolvedOptions().locale.startsWith('ko-') ? text.ko : text.en;
}

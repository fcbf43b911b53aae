import phrases from '@food-chain/rules-engine/content/food-chain/phrases.js';
import { readPhraseSheet } from '@food-chain/rules-engine/food-chain/bots';
import { UserError } from '../setup/user-error.js';

/** A mistake in the bots' phrases must stop here, and never reach a game. */
export function checkPhrases(): void {
  const read = readPhraseSheet(phrases);
  if (!read.ok)
    throw new UserError(['rules-engine/content/food-chain/phrases.csv:', ...read.error].join('\n  '));
}

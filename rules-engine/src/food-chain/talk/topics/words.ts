import type { Language } from '../../../core/index.ts';
import type { GameTopic } from '../../model/game-topics.ts';
import { PLAN_WORDS } from './plans.ts';
import { RECORD_WORDS } from './record.ts';
import { ROUND_WORDS } from './rounds.ts';
import { RULES_WORDS } from './rules.ts';
import { SPEAKER_WORDS } from './speaker.ts';

/**
 * The words that show what a line is about, as regular expressions. The first topic that fits is taken, so the narrow
 * ones come first. Korean is matched with its spaces removed, and English by whole words, with no apostrophes. The only
 * punctuation left is a question mark, which in English stands apart.
 */
export type TopicWords = Readonly<Record<Language, string>>;

/** In these, `{who}`, `{animal}` and `{place}` stand for any name at the table, and `{asked}` for the end of a question. */
export const GAME_TOPIC_WORDS: Record<GameTopic, TopicWords> = {
  ...RULES_WORDS,
  ...RECORD_WORDS,
  ...PLAN_WORDS,
  ...SPEAKER_WORDS,
  ...ROUND_WORDS,
};

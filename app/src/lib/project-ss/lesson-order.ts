import { WEEK, type DirectorateView, type Entry } from '@food-chain/rules-engine/project-ss';

const BASICS = ['swipe', 'gauges', 'tokens', 'deck', 'keywords', 'dispositions'] as const;
export const TOPICS = [...BASICS, 'books', 'pollution', 'council', 'tags', 'pipelines'] as const;
export type Topic = (typeof TOPICS)[number];

const EVE_OF_COUNCIL = WEEK - 1;

function signedPollution({ notes }: Entry): boolean {
  return notes.some(({ kind }) => kind === 'kept' || kind === 'cleared');
}

/** What the Directorate teaches at this moment. It follows the run and never alters it, so seeds hold. */
export function topicOf({ week, turn, file, chronicle }: DirectorateView): Topic | undefined {
  if (!file) return week === 1 ? 'council' : undefined;
  if (turn === EVE_OF_COUNCIL) return 'books';
  if (file.poison) return week === 1 ? 'pollution' : undefined;
  if (file.type === 'operation' && week <= 3) return 'tags';
  // A day spent on another lesson puts the basics back a day, into the second week if need be.
  const taught = chronicle.filter(
    (entry) => entry.deed === 'signed' && entry.turn !== EVE_OF_COUNCIL && !signedPollution(entry),
  );
  return BASICS[taught.length];
}

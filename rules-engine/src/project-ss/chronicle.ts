import * as z from 'zod';
import { amounts, bilingualSchema, countSchema, effectsSchema, STATS, type Effects } from './vocabulary.ts';

export const GRADES = ['C', 'B', 'A', 'S'] as const;
export type Grade = (typeof GRADES)[number];

const noteSchema = z.object({
  kind: z.enum([
    'keyword',
    'gained',
    'lost',
    'polluted',
    'overflowed',
    'kept',
    'cleared',
    'incinerated',
    'transmuted',
    'quarantined',
    'diluted',
    'returned',
    'skipped',
    'piped',
    'passed',
    'rejected',
    'triggered',
    'neglected',
    'resonated',
    'unlocked',
  ]),
  subject: bilingualSchema,
  grade: z.enum(GRADES).optional(),
  /** This note's share of the entry's changes. */
  effects: effectsSchema(STATS).optional(),
});
/** A consequence that is more than a number. */
export type Note = z.infer<typeof noteSchema>;

export const entrySchema = z.object({
  /** Approvals made before it. */
  turn: countSchema,
  week: countSchema,
  deed: z.enum([
    'signed',
    'used',
    'bribed',
    'audited',
    'deferred',
    'voted',
    'advanced',
    'solved',
    'dealt',
    'blacklisted',
  ]),
  subject: bilingualSchema.optional(),
  choice: bilingualSchema.optional(),
  phase: countSchema.optional(),
  changes: effectsSchema(STATS),
  notes: z.array(noteSchema),
});
/** One line of the chronicle. It is also the event that `apply` reports, and what a preview shows. */
export type Entry = z.infer<typeof entrySchema>;
export type Deed = Pick<Entry, 'deed' | 'subject' | 'choice' | 'phase'>;

interface Chronicled {
  turn: number;
  week: number;
  stats: Effects;
  chronicle: Entry[];
}

function changesBetween(before: Effects, after: Effects): Effects {
  const changes: Effects = {};
  for (const [stat, value] of amounts(after)) {
    if (value !== before[stat]) changes[stat] = value - (before[stat] ?? 0);
  }
  return changes;
}

/** Runs `act` and writes down what it really changed, so an entry cannot disagree with the rules. */
export function record(run: Chronicled, deed: Deed, act: (notes: Note[]) => void): void {
  const { turn, week } = run;
  const before = { ...run.stats };
  const notes: Note[] = [];
  act(notes);
  const entry = {
    turn,
    week,
    ...deed,
    changes: changesBetween(before, run.stats),
    notes,
  };
  run.chronicle = [...run.chronicle, entry];
}

import * as z from 'zod/mini';
import { tabShelf, type Shelf } from '#lib/ui/tab-shelf.ts';

const draftSchema = z.object({
  text: z.string(),
  channel: z.optional(z.string()),
  isCarried: z.optional(z.boolean()),
});

/** Words that have been typed and not sent, and the channel that was open at the time. */
export type Draft = z.infer<typeof draftSchema>;

const shelfOf = (name: string): Shelf => tabShelf(`draft:${name}`);

/** Keeps a draft through a reload, and gives the one that the last page left under `name`. */
export function keepDraft(name: string, current: () => Draft): Draft | undefined {
  $effect(() => shelfOf(name).write(current().text && JSON.stringify(current())));
  return readDraft(name);
}

/** Hands a draft to another chat box, which goes on from it when it opens. */
export function carryDraft(from: string, to: string): void {
  const text = readDraft(from)?.text;
  if (!text) return;
  shelfOf(to).write(JSON.stringify({ text, isCarried: true } satisfies Draft));
  shelfOf(from).write('');
}

function readDraft(name: string): Draft | undefined {
  try {
    return z.parse(draftSchema, JSON.parse(shelfOf(name).read()));
  } catch {
    return undefined;
  }
}

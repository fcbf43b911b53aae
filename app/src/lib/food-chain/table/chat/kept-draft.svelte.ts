import * as z from 'zod/mini';
import { tabShelf } from '#lib/ui/tab-shelf.ts';

const draftSchema = z.object({ text: z.string(), channel: z.optional(z.string()) });

/** Words that have been typed and not sent, and the channel that was open at the time. */
export type Draft = z.infer<typeof draftSchema>;

/** Keeps a draft through a reload, and gives the one that the last page left under `name`. */
export function keepDraft(name: string, current: () => Draft): Draft | undefined {
  const shelf = tabShelf(`draft:${name}`);
  $effect(() => shelf.write(current().text && JSON.stringify(current())));
  try {
    return z.parse(draftSchema, JSON.parse(shelf.read()));
  } catch {
    return undefined;
  }
}

import type { Firestore } from 'firebase-admin/firestore';

/**
 * One kind of thing that the server keeps about a player. Any method may stop half-way, run twice at once, or
 * run again much later, and must still come out right.
 */
export interface Holding {
  /** For the player to download. It must name no other player's uid. Timestamps become dates by themselves. */
  export(db: Firestore, uid: string): Promise<unknown>;
  /** Adds what `from` has to what `into` has. Whatever is counted must leave `from` in the commit that adds it. */
  merge(db: Firestore, from: string, into: string): Promise<void>;
  /** For a deleted account, and for `from` once every holding has been merged. */
  erase(db: Firestore, uid: string): Promise<void>;
  /** Set if `merge` leaves nothing to erase. Erasing could then only destroy what a game has written since. */
  readonly isEmptiedByMerge?: boolean;
  /** For a holding that keeps a copy of the display name. It also runs after a merge. */
  rename?(db: Firestore, uid: string, name: string | null): Promise<void>;
}

/** A document as stored, or null. An export leaves nothing out, not even what is damaged. */
export async function storedAt(db: Firestore, path: string): Promise<unknown> {
  return (await db.doc(path).get()).data() ?? null;
}

/** A collection's documents as stored, by id. */
export async function storedIn(db: Firestore, path: string): Promise<Record<string, unknown>> {
  const { docs } = await db.collection(path).get();
  return Object.fromEntries(docs.map((doc) => [doc.id, doc.data()]));
}

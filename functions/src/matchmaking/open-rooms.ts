import { isDeepStrictEqual } from 'node:util';
import { adminQuery, OPEN_ROOM, QUERIES } from '@food-chain/rules-engine/documents';
import { openRoomOf, type Room } from '@food-chain/rules-engine/lobby';
import type { Firestore } from 'firebase-admin/firestore';
import type { Ledger } from './ledger.ts';

/** Keeps the lobby's list in step with a room, in the commit that changes the room. */
export function writeListing({ db, batch }: Ledger, before: Room, after: Room): void {
  const [was, is] = [openRoomOf(before), openRoomOf(after)];
  if (isDeepStrictEqual(was, is)) return;
  if (was && was.id !== is?.id) batch.delete(db.doc(OPEN_ROOM.path(was.id)));
  if (is) batch.set(db.doc(OPEN_ROOM.path(is.id)), { version: OPEN_ROOM.version, ...is.shown });
}

export async function codeOfListing(db: Firestore, listingId: string): Promise<string | null> {
  const { docs } = await adminQuery(db, QUERIES.roomListedAs(listingId)).select().limit(1).get();
  return docs[0]?.id ?? null;
}

/** For a listing whose room was deleted or damaged. */
export function dropListing({ db, batch }: Ledger, listingId: string): void {
  batch.delete(db.doc(OPEN_ROOM.path(listingId)));
}

import { commandsPath } from '@food-chain/rules-engine/documents';
import type { Moment } from '@food-chain/rules-engine/food-chain';
import type { DocumentReference, Firestore, Timestamp } from 'firebase-admin/firestore';

export interface PendingCommand {
  readonly ref: DocumentReference;
  readonly at: Moment;
  /** As the client wrote it: nothing in it is trusted yet. */
  readonly fields: Readonly<Record<string, unknown>>;
}

/** The unanswered commands committed by `now`, in commit order. Later ones wait for the next pass. */
export async function pendingCommands(
  db: Firestore,
  gameId: string,
  now: Timestamp,
): Promise<PendingCommand[]> {
  const { docs } = await db.collection(commandsPath(gameId)).where('pending', '==', true).get();
  // A timestamp's valueOf sorts to the nanosecond. The sort is stable, and the query came in order of id.
  return docs
    .filter(({ createTime }) => createTime.valueOf() <= now.valueOf())
    .sort((a, b) => a.createTime.valueOf().localeCompare(b.createTime.valueOf()))
    .map((doc) => ({ ref: doc.ref, at: doc.createTime.toMillis(), fields: doc.data() }));
}

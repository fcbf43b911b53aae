import { adminQuery, COMMAND, openOrNull, QUERIES } from '@food-chain/rules-engine/documents';
import type { Moment, Seat } from '@food-chain/rules-engine/food-chain';
import type { DocumentReference, Firestore, Query, QuerySnapshot, Timestamp } from 'firebase-admin/firestore';

export interface PendingCommand {
  readonly ref: DocumentReference;
  readonly at: Moment;
  readonly updateTime: Timestamp;
  /** Null if it does not even name a seat and a phase. `command` and `text` are not checked yet. */
  readonly sent: {
    readonly seat: Seat;
    readonly phase: string;
    readonly command?: unknown;
    readonly text?: unknown;
    readonly nonce: number | null;
  } | null;
}

export function pendingQuery(db: Firestore, gameId: string): Query {
  return adminQuery(db, QUERIES.pendingCommands(gameId));
}

/** The unanswered commands committed by `now`, in commit order. Later ones wait for the next pass. */
export function commandsIn({ docs }: QuerySnapshot, now: Timestamp): PendingCommand[] {
  // A timestamp's valueOf sorts to the nanosecond. The sort is stable, and the query came in order of id.
  return docs
    .filter(({ createTime }) => createTime.valueOf() <= now.valueOf())
    .sort((a, b) => a.createTime.valueOf().localeCompare(b.createTime.valueOf()))
    .map((doc) => ({
      ref: doc.ref,
      at: doc.createTime.toMillis(),
      updateTime: doc.updateTime,
      sent: openOrNull(COMMAND, doc.data()),
    }));
}

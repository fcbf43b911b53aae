import {
  GrpcStatus,
  type DocumentData,
  type DocumentSnapshot,
  type WriteBatch,
} from 'firebase-admin/firestore';
import pRetry from 'p-retry';

// The emulator answers CANCELLED or UNKNOWN to a commit that races with a listener's closing.
const LOST_A_RACE: readonly unknown[] = [
  GrpcStatus.FAILED_PRECONDITION,
  GrpcStatus.ABORTED,
  GrpcStatus.ALREADY_EXISTS,
  GrpcStatus.NOT_FOUND,
  GrpcStatus.CANCELLED,
  GrpcStatus.UNKNOWN,
];

export function lostARace(error: unknown): boolean {
  return error instanceof Error && 'code' in error && LOST_A_RACE.includes(error.code);
}

/**
 * Repeats a read-then-commit whose precondition failed. This stands in for a transaction, whose first retry
 * would wait about a second.
 */
export function retryOnConflict<Value>(attempt: () => Promise<Value>): Promise<Value> {
  return pRetry(attempt, {
    retries: 20,
    minTimeout: 2,
    factor: 1.4,
    maxTimeout: 200,
    randomize: true,
    shouldRetry: ({ error }) => lostARace(error),
  });
}

/** Writes these fields, provided that the document is still as it was found, or still missing. */
export function writeIfUnchanged(
  batch: WriteBatch,
  { ref, updateTime }: DocumentSnapshot,
  fields: DocumentData,
): WriteBatch {
  return updateTime ? batch.update(ref, fields, { lastUpdateTime: updateTime }) : batch.create(ref, fields);
}

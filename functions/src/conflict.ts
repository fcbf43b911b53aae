import { setTimeout as sleep } from 'node:timers/promises';
import { GrpcStatus } from 'firebase-admin/firestore';

// The emulator answers CANCELLED or UNKNOWN to a commit that races with a listener's closing.
const LOST_A_RACE: readonly unknown[] = [
  GrpcStatus.FAILED_PRECONDITION,
  GrpcStatus.ABORTED,
  GrpcStatus.ALREADY_EXISTS,
  GrpcStatus.NOT_FOUND,
  GrpcStatus.CANCELLED,
  GrpcStatus.UNKNOWN,
];
const ATTEMPTS = 20;
const BACKOFF_MS = 10;

export function lostARace(error: unknown): boolean {
  return error instanceof Error && 'code' in error && LOST_A_RACE.includes(error.code);
}

/**
 * Repeats a read-then-commit whose precondition failed. This stands in for a transaction, whose first retry
 * would wait about a second.
 */
export async function retryOnConflict<Value>(attempt: () => Promise<Value>): Promise<Value> {
  for (let failures = 0; ; failures++) {
    try {
      return await attempt();
    } catch (error) {
      if (!lostARace(error) || failures === ATTEMPTS) throw error;
      await sleep(Math.random() * failures * BACKOFF_MS);
    }
  }
}

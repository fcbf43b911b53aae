import { GrpcStatus, type DocumentSnapshot, type WriteBatch } from 'firebase-admin/firestore';

/** Makes the whole batch depend on this document being as it was read. */
export function writeIfUnchanged(batch: WriteBatch, read: DocumentSnapshot, fields: object): void {
  if (read.updateTime) batch.update(read.ref, fields, { lastUpdateTime: read.updateTime });
  else batch.create(read.ref, fields);
}

const OVERTAKEN: readonly unknown[] = [
  GrpcStatus.FAILED_PRECONDITION,
  GrpcStatus.ALREADY_EXISTS,
  GrpcStatus.NOT_FOUND,
  GrpcStatus.ABORTED,
];

/** False if someone else wrote first, in which case the caller reads again. */
export async function commitUnlessChanged(batch: WriteBatch): Promise<boolean> {
  try {
    await batch.commit();
    return true;
  } catch (error) {
    if (error instanceof Error && 'code' in error && OVERTAKEN.includes(error.code)) return false;
    throw error;
  }
}

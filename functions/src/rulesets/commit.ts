import type { DocumentSnapshot, WriteBatch } from 'firebase-admin/firestore';

/** Makes the whole batch depend on this document being as it was read. */
export function writeIfUnchanged(batch: WriteBatch, read: DocumentSnapshot, fields: object): WriteBatch {
  return read.updateTime
    ? batch.update(read.ref, fields, { lastUpdateTime: read.updateTime })
    : batch.create(read.ref, fields);
}

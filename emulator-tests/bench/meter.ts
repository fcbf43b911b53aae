import { DocumentReference, Firestore, Query, WriteBatch } from 'firebase-admin/firestore';

/** Counts what Google would bill for this thread's use of the Admin SDK. */
export function startMeter() {
  const billed = { reads: 0, listenerReads: 0, writes: 0 };

  const countResult = (prototype, method, kind, cost) => {
    const original = prototype[method];
    prototype[method] = async function (...args) {
      const result = await original.apply(this, args);
      billed[kind] += cost(result);
      return result;
    };
  };
  // A single document's get goes through getAll, and its writes through a batch.
  countResult(Firestore.prototype, 'getAll', 'reads', (snapshots) => snapshots.length);
  countResult(Query.prototype, 'get', 'reads', ({ size }) => Math.max(size, 1));
  countResult(WriteBatch.prototype, 'commit', 'writes', (results) => results.length);

  // A document that leaves a query's results because it changed is billed too.
  for (const { prototype } of [DocumentReference, Query]) {
    const original = prototype.onSnapshot;
    prototype.onSnapshot = function (next, error) {
      const counted = (snapshot) => {
        billed.listenerReads += Math.max(snapshot.docChanges?.().length ?? 1, 1);
        next(snapshot);
      };
      return original.call(this, counted, error);
    };
  }
  return billed;
}

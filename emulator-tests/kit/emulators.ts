import './environment.ts';
import { isDeepStrictEqual } from 'node:util';
import { CASTS_PATH, ROLES_PATH, SETTINGS_PATH } from '@food-chain/rules-engine/documents';
import { SHIPPED_DESIGN } from '@food-chain/rules-engine/food-chain/design';
import type { CollectionReference, DocumentReference } from 'firebase-admin/firestore';
import pRetry from 'p-retry';
import { db } from '../../functions/src/platform.ts';
import { HOST, origin, PROJECT_ID, TEST_PORTS } from '../../scripts/emulators/addresses.ts';
import { sweep as sweepOn } from '../../scripts/emulators/sweep.ts';

/** Firestore with an administrator's access: the same instance that the handlers use. */
export { db };
export { HOST, TEST_PORTS };

/** Runs the sweep in the Functions emulator. Among other things, that seeds an empty database. */
export async function sweep(): Promise<void> {
  const failed = await sweepOn(TEST_PORTS);
  if (failed.length > 0) throw new Error(`The sweep failed at: ${failed.join(', ')}`);
}

/** Deletes every document, the seeded ones too. */
export async function clearData(projectId = PROJECT_ID): Promise<void> {
  const documents = `/emulator/v1/projects/${projectId}/databases/(default)/documents`;
  await despiteClosedListeners(() => request('DELETE', TEST_PORTS.firestore, documents));
}

/** Deletes a document or a collection, with all under it. */
export function deleteAll(ref: DocumentReference | CollectionReference): Promise<void> {
  return despiteClosedListeners(() => ref.firestore.recursiveDelete(ref));
}

/** The emulator fails a write that it tries to report to a listener which has just closed, as a deleted game's timer has. */
async function despiteClosedListeners(remove: () => Promise<unknown>): Promise<void> {
  await pRetry(remove, { retries: 4, minTimeout: 20 });
}

/** Leaves the database as a new project has it after its first sweep. */
export async function resetData(): Promise<void> {
  // Roles and casts that are as seeded stay: the emulator delivers triggers one at a time, and a test would wait behind theirs.
  const kept = [ROLES_PATH, CASTS_PATH] as const;
  const edited = [];
  for (const path of kept) {
    const { docs } = await db.collection(path).get();
    edited.push(...docs.filter((doc) => !isDeepStrictEqual(doc.data(), SHIPPED_DESIGN[path][doc.id])));
  }
  for (const collection of await db.listCollections()) {
    if (!kept.some((path) => path === collection.id)) await deleteAll(collection);
  }
  await Promise.all(edited.map(({ ref }) => ref.delete()));
  // The balance simulation would compete with the test for the processor.
  await db.doc(SETTINGS_PATH).set({ balanceGames: 0 });
  await sweep();
}

async function request(method: string, port: number, path: string): Promise<void> {
  const response = await fetch(origin(port) + path, { method });
  if (!response.ok) throw new Error(`${method} ${path}: ${await response.text()}`);
}

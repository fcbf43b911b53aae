import type { CallServer } from '@food-chain/rules-engine/calls';
import { staffPath, type StaffRole } from '@food-chain/rules-engine/documents';
import { callAs } from './calls.ts';
import { db } from './emulators.ts';

/** Makes a member of staff, named as their uid, and gives a way to call as them. */
export async function hire(uid: string, role: StaffRole): Promise<CallServer> {
  await db.doc(staffPath(uid)).set({ role });
  return callAs(uid);
}

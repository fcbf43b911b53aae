import { db, sweep } from './emulators.ts';
import {
  ROLES_PATH,
  SEEDED_PATH,
  SETTINGS_PATH,
  type RulesetStatusDoc,
  type Stamp,
} from '@food-chain/rules-engine/documents';
import type { Settings } from '@food-chain/rules-engine/food-chain';
import { describeProblem, type Controls, type TypedFields } from '@food-chain/rules-engine/food-chain/design';
import { statusAfter } from '../../scripts/roles/status.ts';

/**
 * Changes the settings as a designer would, and waits until that is in force. Throws if the change is refused.
 * The balance simulation is turned off unless asked for, as it would compete with the test for the processor.
 */
export async function changeSettings(
  fields: Partial<Omit<Settings, 'nicknames'> & Controls & { nicknames: string[] }>,
): Promise<RulesetStatusDoc> {
  return accepted(await editDocument(SETTINGS_PATH, { balanceGames: 0, ...fields }));
}

/** The same for roles, all in one write: `changeRoles({ lion: { peeks: 2 }, crow: { enabled: false } })`. */
export async function changeRoles(roles: Record<string, TypedFields>): Promise<RulesetStatusDoc> {
  const edits = Object.entries(roles).map(([id, fields]) => [`${ROLES_PATH}/${id}`, fields] as const);
  return accepted(await editDocuments(edits));
}

/** Saves fields, right or wrong, and resolves to the verdict on them. */
export function editDocument(path: string, fields: TypedFields): Promise<RulesetStatusDoc> {
  return editDocuments([[path, fields]]);
}

async function editDocuments(edits: (readonly [string, TypedFields])[]): Promise<RulesetStatusDoc> {
  const batch = db.batch();
  for (const [path, fields] of edits) batch.set(db.doc(path), fields, { merge: true });
  // A write that changes nothing keeps its old time, which has been checked already.
  const times = (await batch.commit()).map(({ writeTime }) => writeTime);
  if (!(await db.doc(SEEDED_PATH).get()).exists) await sweep();
  return verdictOn(times.reduce((latest, time) => (time.valueOf() > latest.valueOf() ? time : latest)));
}

export function verdictOn(editedAt: Stamp): Promise<RulesetStatusDoc> {
  return statusAfter(db, editedAt, 120_000);
}

function accepted(status: RulesetStatusDoc): RulesetStatusDoc {
  if (status.problems.length === 0) return status;
  throw new Error(status.problems.map((problem) => describeProblem(problem).en).join('\n'));
}

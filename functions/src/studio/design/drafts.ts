import { PUBLISH_DRAFT, READ_DESIGN, STAGE_DRAFT, type Publishing } from '@food-chain/rules-engine/calls';
import { fail, hashOf, ok, type Result } from '@food-chain/rules-engine/core';
import { REVISIONS_PATH, rulesetPath } from '@food-chain/rules-engine/documents';
import {
  checkTable,
  conflictsIn,
  designFrom,
  hashRuleset,
  obstaclesTo,
  stillToDo,
  withChanges,
  type DesignChange,
  type Documents,
} from '@food-chain/rules-engine/food-chain/design';
import { FieldPath, FieldValue, type Firestore, type Transaction } from 'firebase-admin/firestore';
import { publishDesign } from '../../rulesets/publish.ts';
import { readDesign, readDesignIn } from '../../rulesets/stored.ts';
import { staffCall, type StaffCaller } from '../staff.ts';
import { MOST_BYTES, packDocuments, plainDocuments, recordOutsideEdits } from './revisions.ts';

/** Room for an import of the most roles that a sheet may hold. */
const LONGEST_DRAFT = 500_000;

export const readStoredDesign = staffCall({
  call: READ_DESIGN,
  roles: ['designer'],
  run: async ({ db }) => ok(plainDocuments(await readDesign(db))),
});

export const publishDraft = staffCall({
  call: PUBLISH_DRAFT,
  roles: ['designer'],
  perDay: 200,
  longestInput: LONGEST_DRAFT,
  async run(caller, publishing) {
    // First, so that the history does not credit this designer with someone's edit in the console.
    await recordOutsideEdits(caller.db);
    const saved = await caller.db.runTransaction((transaction) => saveDraft(caller, transaction, publishing));
    // The triggers would do this too, but the designer is about to be told that it is done.
    if (saved.ok) await publishDesign(caller.db);
    return saved;
  },
});

async function saveDraft(
  { db, staff, log }: StaffCaller,
  transaction: Transaction,
  { seen, draft, kind, name, note }: Publishing,
): Promise<Result<Documents, 'stale' | 'has-errors' | 'too-large'>> {
  const stored = plainDocuments(await readDesignIn(db, transaction));
  const changes = stillToDo(draft, stored);
  // A repeat, after an answer that was lost.
  if (changes.length === 0) return ok(stored);
  if (hashOf(stored) !== seen || conflictsIn(changes, stored).length > 0) return fail('stale');
  const documents = withChanges(stored, changes);
  if (obstaclesTo(documents, stored).length > 0) return fail('has-errors');
  const packed = packDocuments(documents);
  if (packed.length > MOST_BYTES) return fail('too-large');

  for (const [path, edits] of Map.groupBy(changes, (change) => change.path))
    write(db, transaction, path, edits, documents);
  transaction.create(db.collection(REVISIONS_PATH).doc(), {
    at: FieldValue.serverTimestamp(),
    kind,
    author: staff.name,
    name,
    note,
    documents: packed,
  });
  log(transaction, { action: kind, target: name, detail: note });
  return ok(documents);
}

/** Touches only the fields that changed, so that the others keep the types that the console gave them. */
function write(
  db: Firestore,
  transaction: Transaction,
  path: string,
  edits: readonly DesignChange[],
  documents: Documents,
): void {
  const fields = documents[path];
  const names = edits.flatMap(({ field }) => field ?? []);
  if (!fields) transaction.delete(db.doc(path));
  else if (names.length < edits.length) transaction.set(db.doc(path), fields);
  else {
    const values = names.map((name) => [
      name,
      Object.hasOwn(fields, name) ? fields[name] : FieldValue.delete(),
    ]);
    const mergeFields = names.map((name) => new FieldPath(name));
    transaction.set(db.doc(path), Object.fromEntries(values), { mergeFields });
  }
}

export const stageDraft = staffCall({
  call: STAGE_DRAFT,
  roles: ['designer'],
  perDay: 200,
  longestInput: LONGEST_DRAFT,
  async run({ db, log }, { draft, cast }) {
    const documents = withChanges(plainDocuments(await readDesign(db)), draft);
    const ruleset = checkTable(designFrom(documents), cast);
    if (!ruleset.ok) return fail('has-errors');
    const hash = hashRuleset(ruleset.value);
    const batch = db.batch().set(db.doc(rulesetPath(hash)), ruleset.value);
    log(batch, { action: 'play-draft', target: cast, detail: hash });
    await batch.commit();
    return ok(hash);
  },
});

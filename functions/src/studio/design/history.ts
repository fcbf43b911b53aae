import { READ_HISTORY, READ_REVISION, type Revision } from '@food-chain/rules-engine/calls';
import { fail, ok } from '@food-chain/rules-engine/core';
import { adminQuery, QUERIES, REVISION } from '@food-chain/rules-engine/documents';
import { changesBetween } from '@food-chain/rules-engine/food-chain/design';
import { staffCall } from '../staff.ts';
import { openRevision, recordOutsideEdits } from './revisions.ts';

const PAGE = 20;

export const readHistory = staffCall({
  call: READ_HISTORY,
  roles: ['designer'],
  async run({ db }, { after }) {
    // In case an edit's trigger is late or lost.
    if (after === null) await recordOutsideEdits(db);
    const last = after === null ? null : await db.doc(REVISION.path(after)).get();
    if (last && !last.exists) return ok({ entries: [], next: null });
    const newest = adminQuery(db, QUERIES.latestRevisions());
    // One more than is shown, to compare the oldest with. The next page starts from it.
    const { docs } = await (last ? newest.startAt(last) : newest).limit(PAGE + 1).get();
    const revisions = docs.flatMap((stored) => openRevision(stored) ?? []);
    const next = docs[PAGE]?.id ?? null;

    const entries = revisions.flatMap(({ documents, at, ...about }, index): Revision[] => {
      const before = revisions[index + 1];
      const changes = before ? changesBetween(before.documents, documents) : null;
      const isShown = about.id !== next && (changes?.length !== 0 || about.kind !== 'outside');
      return isShown ? [{ ...about, at: at.toMillis(), changes }] : [];
    });
    return ok({ entries, next });
  },
});

export const readRevision = staffCall({
  call: READ_REVISION,
  roles: ['designer'],
  async run({ db }, { id }) {
    const revision = openRevision(await db.doc(REVISION.path(id)).get());
    return revision ? ok(revision.documents) : fail('no-such-revision');
  },
});

import {
  adminQuery,
  banPath,
  BLOCKS,
  MAX_BLOCKS,
  openOrNull,
  QUERIES,
  REPORT,
  type DeclaredQuery,
  type ReportDoc,
} from '@food-chain/rules-engine/documents';
import type { Firestore, QueryDocumentSnapshot } from 'firebase-admin/firestore';
import type { Holding } from '../accounts/holding.ts';
import { retryOnConflict } from '../conflict.ts';
import { addSanctions, enforceAtOnce } from './change-sanctions.ts';
import { sanctionsOf } from './sanctions-of.ts';
import { gamesWithSecrets } from './secret-games.ts';
import { blocksOf, changeBlocks } from './stored-blocks.ts';

async function forEachFound(
  db: Firestore,
  query: DeclaredQuery,
  act: (found: QueryDocumentSnapshot) => Promise<unknown>,
): Promise<void> {
  await retryOnConflict(async () => Promise.all((await adminQuery(db, query).get()).docs.map(act)));
}

const withoutRepeats = <Item extends { id: string }>(items: readonly Item[]): Item[] =>
  items.filter((item, index) => items.findIndex(({ id }) => id === item.id) === index);

export const sanctions: Holding = {
  export: (db, uid) => sanctionsOf(db, uid, Date.now()),
  async merge(db, from, into) {
    await forEachFound(db, QUERIES.staffActionsOn(from), ({ ref }) => ref.update({ target: into }));
    const following = await sanctionsOf(db, from, Date.now());
    if (following.length === 0) return;
    await retryOnConflict(async () => {
      const batch = db.batch();
      await addSanctions(db, batch, into, following);
      await batch.commit();
    });
    await enforceAtOnce(db, into);
  },
  async erase(db, uid) {
    await db.doc(banPath(uid)).delete();
    await forEachFound(db, QUERIES.staffActionsOn(uid), ({ ref }) => ref.update({ target: '' }));
  },
};

export const blocks: Holding = {
  export: async (db, uid) => (await blocksOf(db, uid)).map(({ name, at }) => ({ name, at: new Date(at) })),
  async merge(db, from, into) {
    const moving = await blocksOf(db, from);
    await changeBlocks(db, into, (own) =>
      withoutRepeats([...own, ...moving])
        .filter(({ uid }) => uid !== into && uid !== from)
        .sort((a, b) => b.at - a.at)
        .slice(0, MAX_BLOCKS),
    );
    await forEachFound(db, QUERIES.blockersOf(from), ({ id }) =>
      changeBlocks(db, id, (list) =>
        list.map((block) => (block.uid === from ? { ...block, uid: into } : block)),
      ),
    );
  },
  async erase(db, uid) {
    await db.doc(BLOCKS.path(uid)).delete();
    await forEachFound(db, QUERIES.blockersOf(uid), ({ id }) =>
      changeBlocks(db, id, (list) => list.filter((block) => block.uid !== uid)),
    );
  },
};

export const reports: Holding = {
  async export(db, uid) {
    const { docs } = await adminQuery(db, QUERIES.reportsBy(uid)).get();
    const filed = docs.flatMap((stored) => openOrNull(REPORT, stored.data()) ?? []);
    // No report of a bot is stored, so one from a running game would show that its seat is a person's.
    const secret = await gamesWithSecrets(
      db,
      filed.map(({ gameId }) => gameId),
    );
    return filed
      .filter(({ gameId }) => !secret.has(gameId ?? ''))
      .map(({ at, reported, reason, note }) => ({ at, about: reported.name, reason, note }));
  },
  async merge(db, from, into) {
    await forEachFound(db, QUERIES.reportsBy(from), ({ ref }) => ref.update({ 'reporter.uid': into }));
    await forEachFound(db, QUERIES.latestReportsAbout(from), ({ ref }) =>
      ref.update({ 'reported.uid': into }),
    );
  },
  async erase(db, uid) {
    await forEachFound(db, QUERIES.latestReportsAbout(uid), ({ ref }) => ref.delete());
    await forEachFound(db, QUERIES.reportsBy(uid), (stored) => {
      const report = openOrNull(REPORT, stored.data());
      if (!report) return stored.ref.delete();
      return stored.ref.update({ ...withoutReporter(report) }, { lastUpdateTime: stored.updateTime });
    });
  },
};

/** What the reported player said is still there to be judged. */
function withoutReporter(report: ReportDoc): ReportDoc {
  const chat = report.chat
    .filter(({ side }) => side !== 'reporter')
    .map((line) => ({ ...line, whisperedTo: line.whisperedTo && '?' }));
  return { ...report, reporter: null, note: '', chat };
}

import {
  COUNT_REPORTS,
  LIST_REPORTS,
  LIST_SANCTIONS,
  READ_REPORT,
  type ReportSummary,
} from '@food-chain/rules-engine/calls';
import { fail, ok } from '@food-chain/rules-engine/core';
import {
  adminQuery,
  openOrNull,
  openSanctions,
  QUERIES,
  REPORT,
  seatPath,
} from '@food-chain/rules-engine/documents';
import { stillInForce } from '@food-chain/rules-engine/lobby';
import { showReport, type ShownReport } from '@food-chain/rules-engine/operations';
import type { DocumentSnapshot } from 'firebase-admin/firestore';
import type { Caller } from '../calls/handler.ts';
import { staffCall } from '../studio/staff.ts';
import { sanctionsOf } from './sanctions-of.ts';
import { gamesWithSecrets } from './secret-games.ts';

const PAGE = 25;
/** Bounds the reads of a count, which an open studio repeats. The rest come in as these are handled. */
const OPEN_READ = 300;

/**
 * Leaves out the reports of a running game in which the moderator has a seat. No report of a bot is stored, so
 * even a sealed one would tell them who is a person.
 */
async function withoutOwnGames(
  { db, uid }: Caller,
  reports: readonly DocumentSnapshot[],
): Promise<{ allowed: DocumentSnapshot[]; secret: Set<string> }> {
  const secret = await gamesWithSecrets(
    db,
    reports.map((report) => report.get('gameId')),
  );
  const seats = await Promise.all([...secret].map((gameId) => db.doc(seatPath(gameId, uid)).get()));
  const own = [...secret].filter((_, index) => seats[index]?.exists);
  return { allowed: reports.filter((report) => !own.includes(report.get('gameId'))), secret };
}

export async function showTo(caller: Caller, reports: readonly DocumentSnapshot[]): Promise<ShownReport[]> {
  const { allowed, secret } = await withoutOwnGames(caller, reports);
  return allowed.flatMap((stored) => {
    const report = openOrNull(REPORT, stored.data());
    return report ? [showReport(stored.id, report, report.gameId !== null && secret.has(report.gameId))] : [];
  });
}

/** Oldest first, and with only the fields that say so. */
async function openReports(caller: Caller): Promise<{ oldest: DocumentSnapshot[]; count: number }> {
  const found = await Promise.all(
    [QUERIES.openReports(), QUERIES.reportsOfFormat1()].map(async (declared) => {
      const query = adminQuery(caller.db, declared);
      const { docs } = await query.select('gameId').limit(OPEN_READ).get();
      return {
        docs,
        unread: docs.length < OPEN_READ ? 0 : (await query.count().get()).data().count - OPEN_READ,
      };
    }),
  );
  const { allowed } = await withoutOwnGames(
    caller,
    found.flatMap(({ docs }) => docs),
  );
  return {
    oldest: allowed.sort((a, b) => filedAt(a) - filedAt(b)),
    count: found.reduce((sum, { unread }) => sum + unread, allowed.length),
  };
}

const filedAt = ({ createTime }: DocumentSnapshot): number => createTime?.toMillis() ?? 0;

function summaryOf(report: ShownReport): ReportSummary {
  const { id, at, place, gameId, reporter, reported, reason, note, decision, isSealed } = report;
  return { id, at, place, gameId, reporter, reported, reason, note, decision, isSealed };
}

export const countReports = staffCall({
  call: COUNT_REPORTS,
  roles: ['moderator'],
  run: async (caller) => ok((await openReports(caller)).count),
});

export const listReports = staffCall({
  call: LIST_REPORTS,
  roles: ['moderator'],
  async run(caller, { isOpen, after }) {
    if (!isOpen) {
      const handled = adminQuery(caller.db, QUERIES.reportsHandledBefore(after ?? Number.MAX_SAFE_INTEGER));
      const { docs } = await handled.limit(PAGE).get();
      const entries = (await showTo(caller, docs)).map(summaryOf);
      return ok({ entries, next: docs[PAGE - 1]?.get('decision.at') ?? null });
    }
    const start = after ?? 0;
    const { oldest } = await openReports(caller);
    const page = await Promise.all(oldest.slice(start, start + PAGE).map(({ ref }) => ref.get()));
    const entries = (await showTo(caller, page)).map(summaryOf);
    return ok({ entries, next: oldest.length > start + PAGE ? start + PAGE : null });
  },
});

async function reportsAbout(caller: Caller, uid: string, most: number): Promise<ReportSummary[]> {
  const { docs } = await adminQuery(caller.db, QUERIES.latestReportsAbout(uid)).limit(most).get();
  return (await showTo(caller, docs)).map(summaryOf);
}

export const readReport = staffCall({
  call: READ_REPORT,
  roles: ['moderator'],
  async run(caller, { reportId }) {
    const { db, now } = caller;
    const [report] = await showTo(caller, [await db.doc(REPORT.path(reportId)).get()]);
    if (!report) return fail('no-such-report');
    const { uid } = report.reported;
    const others = (await reportsAbout(caller, uid, PAGE)).filter(({ id }) => id !== reportId);
    return ok({ report, others, sanctions: await sanctionsOf(db, uid, now) });
  },
});

export const listSanctions = staffCall({
  call: LIST_SANCTIONS,
  roles: ['moderator'],
  async run(caller, { after }) {
    const { db, now } = caller;
    const all = adminQuery(db, QUERIES.bansByUid());
    const { docs } = await (after === null ? all : all.startAfter(after)).limit(PAGE).get();
    const sanctioned = docs
      .map((stored) => ({ uid: stored.id, sanctions: stillInForce(openSanctions(stored.data()), now) }))
      .filter(({ sanctions }) => sanctions.length > 0);
    const entries = await Promise.all(
      sanctioned.map(async (each) => {
        // More than one, since a gap would tell a moderator of a report from their own game.
        const [report = null] = await reportsAbout(caller, each.uid, PAGE);
        return { ...each, report };
      }),
    );
    return ok({ entries, next: docs[PAGE - 1]?.id ?? null });
  },
});

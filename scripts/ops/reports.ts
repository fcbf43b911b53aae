import { randomUUID } from 'node:crypto';
import {
  adminQuery,
  banPath,
  describeUnopened,
  gamePath,
  openDocument,
  openOrNull,
  openSanctions,
  QUERIES,
  REPORT,
  type Decision,
  type ReportDoc,
} from '@food-chain/rules-engine/documents';
import { stillInForce } from '@food-chain/rules-engine/lobby';
import { hasSecrets, showReport, type ShownReport } from '@food-chain/rules-engine/operations';
import type { DocumentSnapshot, Firestore, WriteBatch } from 'firebase-admin/firestore';
import { UserError } from '../setup/user-error.js';
import { logAction, OPERATOR } from './log.ts';
import { quoted, termOf, timeOf, type Outcome } from './outcome.ts';

const OTHERS_SHOWN = 25;

async function shown(db: Firestore, id: string, report: ReportDoc): Promise<ShownReport> {
  const [game] = report.gameId
    ? await db.getAll(db.doc(gamePath(report.gameId)), { fieldMask: ['phase'] })
    : [];
  return showReport(id, report, hasSecrets(game?.get('phase')));
}

function showAll(db: Firestore, stored: readonly DocumentSnapshot[]): Promise<ShownReport[]> {
  return Promise.all(
    stored.flatMap((each) => {
      const report = openOrNull(REPORT, each.data());
      return report ? shown(db, each.id, report) : [];
    }),
  );
}

async function loadReport(
  db: Firestore,
  id: string,
): Promise<{ stored: DocumentSnapshot; report: ReportDoc }> {
  const stored = await db.doc(REPORT.path(id)).get();
  const opened = openDocument(REPORT, stored.data());
  if (!opened.ok) throw new UserError(`${describeUnopened(stored.ref.path, opened.error)}.`);
  return { stored, report: opened.value };
}

function describe({ id, at, place, reported, reason, note, decision, isSealed }: ShownReport): string[] {
  const term = decision && decision.verdict !== 'dismiss' ? ` ${termOf(decision.until)}` : '';
  return [
    `${id}  ${timeOf(at)}  ${reason}, in a ${isSealed ? 'running game' : place}`,
    `  player ${reported.uid}${isSealed ? '' : `, known as ${quoted(reported.name)}`}`,
    ...(note ? [`  note ${quoted(note)}`] : []),
    ...(decision
      ? [`  ${decision.verdict}${term}, by ${quoted(decision.by)}: ${quoted(decision.reason)}`]
      : []),
  ];
}

export async function someReports(db: Firestore, isOpen: boolean, limit: number): Promise<Outcome> {
  const queries = (
    isOpen
      ? [QUERIES.reportsOfFormat1(), QUERIES.openReports()]
      : [QUERIES.reportsHandledBefore(Number.MAX_SAFE_INTEGER)]
  ).map((declared) => adminQuery(db, declared));
  // An index could sort the open ones only if the first release's had the same fields.
  const found = await Promise.all(
    queries.map((query) => (isOpen ? query.select() : query.select().limit(limit)).get()),
  );
  const listed = found.flatMap(({ docs }) => docs);
  if (isOpen) listed.sort((a, b) => a.createTime.toMillis() - b.createTime.toMillis());
  const reports = await showAll(db, await Promise.all(listed.slice(0, limit).map(({ ref }) => ref.get())));
  const count = listed.length;
  const heading = isOpen ? `Open reports: ${count}` : `The latest handled reports: ${count}`;
  return {
    json: { count, reports },
    lines: [
      heading + (count > limit ? `, of which these are the oldest ${limit}` : ''),
      ...reports.flatMap((report) => ['', ...describe(report)]),
      ...(count > 0 ? ['', 'To read one’s chat: npm run -s ops -- reports ID'] : []),
    ],
  };
}

export async function oneReport(db: Firestore, id: string): Promise<Outcome> {
  const report = await shown(db, id, (await loadReport(db, id)).report);
  const { uid } = report.reported;
  const { docs } = await adminQuery(db, QUERIES.latestReportsAbout(uid)).limit(OTHERS_SHOWN).get();
  const others = await showAll(
    db,
    docs.filter((other) => other.id !== id),
  );
  const sanctions = stillInForce(openSanctions((await db.doc(banPath(uid)).get()).data()), Date.now());
  const chat = report.chat.map(({ channel, side, speaker, whisperedTo, text }) => {
    const who = (speaker ? quoted(speaker) : side) + (whisperedTo ? ` to ${quoted(whisperedTo)}` : '');
    return `${side === 'reported' ? '>' : ' '} [${channel}] ${who}: ${quoted(text)}`;
  });
  return {
    json: { report, others, sanctions },
    lines: [
      ...describe(report),
      ...sanctions.map(
        ({ kind, until, reason }) => `  in force: ${kind} ${termOf(until)}: ${quoted(reason)}`,
      ),
      '',
      report.isSealed
        ? 'Until the game ends, only the meeting’s open chat is shown.'
        : 'Chat, with > before the reported player’s lines:',
      ...chat,
      '',
      `Other reports of this player: ${others.length}`,
      ...others.flatMap(describe),
    ],
  };
}

/** Adds the closing of an open report to a batch. Resolves to the uid that it is about. */
export async function closeReport(
  db: Firestore,
  batch: WriteBatch,
  id: string,
  decided: Omit<Decision, 'by' | 'at'>,
): Promise<string> {
  const { stored, report } = await loadReport(db, id);
  if (report.decision) throw new UserError(`${id} has already been handled (${report.decision.verdict}).`);
  const decision: Decision = { ...decided, by: OPERATOR, at: Date.now() };
  batch.update(stored.ref, { ...report, decision }, { lastUpdateTime: stored.updateTime });
  return report.reported.uid;
}

export async function dismiss(db: Firestore, id: string): Promise<Outcome> {
  const batch = db.batch();
  const target = await closeReport(db, batch, id, {
    id: randomUUID(),
    verdict: 'dismiss',
    reason: '',
    until: null,
  });
  await logAction(db, batch, 'moderator', { action: 'dismiss', target, detail: '' }).commit();
  return { json: { dismissed: id }, lines: [`Dismissed ${id}.`] };
}

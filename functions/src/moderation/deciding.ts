import { DECIDE_REPORT, LIFT_SANCTION, UNDO_DECISION } from '@food-chain/rules-engine/calls';
import { fail, HOUR_MS, ok } from '@food-chain/rules-engine/core';
import { openOrNull, REPORT, type Decision, type ReportDoc } from '@food-chain/rules-engine/documents';
import { cleanText, visibleText } from '@food-chain/rules-engine/food-chain';
import { sanctionLogged } from '@food-chain/rules-engine/operations';
import type { DocumentSnapshot } from 'firebase-admin/firestore';
import type { Caller } from '../calls/handler.ts';
import { retryOnConflict, writeIfUnchanged } from '../conflict.ts';
import { staffCall } from '../studio/staff.ts';
import { changeSanctions, enforceAtOnce } from './change-sanctions.ts';
import { showTo } from './reading.ts';

/** Null for one that this moderator may not see. */
async function loadReport(
  caller: Caller,
  id: string,
): Promise<{ stored: DocumentSnapshot; report: ReportDoc } | null> {
  const stored = await caller.db.doc(REPORT.path(id)).get();
  const report = openOrNull(REPORT, stored.data());
  return report && (await showTo(caller, [stored])).length > 0 ? { stored, report } : null;
}

export const decideReport = staffCall({
  call: DECIDE_REPORT,
  roles: ['moderator'],
  run: (caller, { id, reportId, verdict, hours, ...typed }) =>
    retryOnConflict(async () => {
      const { db, now, staff } = caller;
      if (verdict !== 'dismiss' && visibleText(typed.reason) === '') return fail('reason-needed' as const);
      const found = await loadReport(caller, reportId);
      if (!found) return fail('no-such-report' as const);
      const { stored, report } = found;
      const { uid } = report.reported;
      if (report.decision && report.decision.id !== id) return fail('already-handled' as const);

      if (!report.decision) {
        const reason = cleanText(typed.reason);
        const until = verdict === 'dismiss' || hours === null ? null : now + Math.round(hours * HOUR_MS);
        const decision: Decision = { id, verdict, reason, until, by: staff.name, at: now };
        const batch = writeIfUnchanged(db.batch(), stored, { ...report, decision });
        const sanction = verdict === 'dismiss' ? null : { id, kind: verdict, reason, until };
        if (sanction) await changeSanctions(db, batch, uid, (inForce) => [...inForce, sanction]);
        caller.log(
          batch,
          sanction ? sanctionLogged(uid, sanction, now) : { action: verdict, target: uid, detail: reason },
        );
        await batch.commit();
      }
      if (verdict !== 'dismiss') await enforceAtOnce(db, uid);
      return ok(null);
    }),
});

export const undoDecision = staffCall({
  call: UNDO_DECISION,
  roles: ['moderator'],
  run: (caller, { reportId, id }) =>
    retryOnConflict(async () => {
      const { db } = caller;
      const found = await loadReport(caller, reportId);
      if (!found) return fail('no-such-report' as const);
      const { stored, report } = found;
      const { uid } = report.reported;
      if (report.decision?.id === id) {
        const batch = writeIfUnchanged(db.batch(), stored, { decision: null });
        await changeSanctions(db, batch, uid, (inForce) => inForce.filter((each) => each.id !== id));
        caller.log(batch, {
          action: `undo-${report.decision.verdict}`,
          target: uid,
          detail: report.decision.reason,
        });
        await batch.commit();
      }
      await enforceAtOnce(db, uid);
      return ok(null);
    }),
});

export const liftSanction = staffCall({
  call: LIFT_SANCTION,
  roles: ['moderator'],
  run: ({ db, log }, { uid, id }) =>
    retryOnConflict(async () => {
      const batch = db.batch();
      const before = await changeSanctions(db, batch, uid, (inForce) =>
        inForce.filter((each) => each.id !== id),
      );
      const lifted = before.find((each) => each.id === id);
      if (lifted) {
        log(batch, { action: `undo-${lifted.kind}`, target: uid, detail: lifted.reason });
        await batch.commit();
      }
      await enforceAtOnce(db, uid);
      return ok(null);
    }),
});

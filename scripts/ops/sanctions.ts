import { randomUUID } from 'node:crypto';
import {
  banPath,
  openSanctions,
  playerPath,
  PROFILE,
  salvagePlayer,
  writeSanctions,
} from '@food-chain/rules-engine/documents';
import { stillInForce, type Sanction } from '@food-chain/rules-engine/lobby';
import { sanctionLogged } from '@food-chain/rules-engine/operations';
import { Timestamp, type Firestore } from 'firebase-admin/firestore';
import pRetry from 'p-retry';
import { UserError } from '../setup/user-error.js';
import { logAction } from './log.ts';
import { termOf, type Outcome } from './outcome.ts';
import { closeReport } from './reports.ts';

export interface BanOptions {
  readonly reason: string;
  /** In milliseconds. */
  readonly for?: number;
  readonly silence?: true;
  readonly report?: string;
}

/** Long enough for a function's cold start. */
const PATIENCE_MS = 15_000;
const NOT_YET = 'The function sanctionsChanged has not applied that yet. If it never does, read its logs.';

export async function ban(db: Firestore, uid: string, options: BanOptions): Promise<Outcome> {
  // Someone who plays only solo games has no record, but has a name on the boards.
  const traces = await db.getAll(db.doc(playerPath(uid)), db.doc(PROFILE.path(uid)));
  if (!traces.some(({ exists }) => exists)) throw new UserError(`No player has the id ${uid}.`);
  const now = Date.now();
  const { reason, report } = options;
  const id = randomUUID();
  const kind = options.silence ? 'silence' : 'ban';
  const until = options.for === undefined ? null : now + options.for;
  const sanction: Sanction = { id, kind, reason, until };

  const batch = db.batch();
  if (
    report !== undefined &&
    (await closeReport(db, batch, report, { id, verdict: kind, reason, until })) !== uid
  )
    throw new UserError(`The report ${report} is about another player.`);
  const stored = await db.doc(banPath(uid)).get();
  const earlier = stillInForce(openSanctions(stored.data()), now);
  writeSanctions(batch, stored, [...earlier, sanction], Timestamp.fromMillis);
  await logAction(db, batch, 'moderator', sanctionLogged(uid, sanction, now)).commit();

  const applied = await isCopied(db, uid, (copy) => copy.some((each) => each.id === id));
  return {
    json: { uid, sanction, earlier, applied },
    lines: [
      `${kind === 'ban' ? 'Banned' : 'Silenced'} ${uid} ${termOf(until)}.`,
      ...earlier.map((each) => `An earlier ${each.kind} also holds, ${termOf(each.until)}.`),
      ...(applied ? [] : [NOT_YET]),
    ],
  };
}

export async function unban(db: Firestore, uid: string): Promise<Outcome> {
  const stored = await db.doc(banPath(uid)).get();
  const lifted = stillInForce(openSanctions(stored.data()), Date.now());
  if (lifted.length === 0) throw new UserError(`${uid} is neither banned nor silenced.`);
  const batch = db.batch();
  writeSanctions(batch, stored, [], Timestamp.fromMillis);
  for (const { kind, reason } of lifted)
    logAction(db, batch, 'moderator', { action: `undo-${kind}`, target: uid, detail: reason });
  await batch.commit();

  const applied = await isCopied(db, uid, (copy) => copy.length === 0);
  const lines = lifted.map(({ kind }) => `Lifted a ${kind} of ${uid}.`);
  return { json: { uid, lifted, applied }, lines: applied ? lines : [...lines, NOT_YET] };
}

/** Waits for the server to copy a change into the player's record, which is what makes it hold. A later record starts with it. */
function isCopied(
  db: Firestore,
  uid: string,
  isNew: (copy: readonly Sanction[]) => boolean,
): Promise<boolean> {
  const look = async (): Promise<true> => {
    const record = await db.doc(playerPath(uid)).get();
    if (!record.exists || isNew(salvagePlayer(record.data()).sanctions)) return true;
    throw new Error(NOT_YET);
  };
  return pRetry(look, {
    retries: Infinity,
    minTimeout: 100,
    maxTimeout: 1000,
    maxRetryTime: PATIENCE_MS,
  }).catch(() => false);
}

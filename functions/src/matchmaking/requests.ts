import { required } from '@food-chain/rules-engine/core';
import { banPath, playerPath, requestPath } from '@food-chain/rules-engine/documents';
import type { RoleId } from '@food-chain/rules-engine/food-chain';
import {
  afterUse,
  joinQueue,
  readRequest,
  refuseOutright,
  REQUEST_RATE,
  type LobbyRequest,
} from '@food-chain/rules-engine/lobby';
import * as logger from 'firebase-functions/logger';
import { lostARace, retryOnConflict } from '../conflict.ts';
import { fileReport } from '../reports/file-report.ts';
import { currentRuleset } from '../rulesets/index.ts';
import type { Asking, Outcome } from './asking.ts';
import { Ledger, type Backend } from './ledger.ts';
import { markSeen } from './presence.ts';
import { askRoom, createRoom } from './rooms.ts';

type Handler = (asking: Omit<Asking, 'rules'>, body: unknown) => Promise<Outcome>;

/** Answers a player's request, if there is one. Resolves to whether the queue then needs a look. */
export function requestAnswerer(backend: Backend): (uid: string) => Promise<boolean> {
  let line: Promise<unknown> = Promise.resolve();

  // Those who lose a race try again in single file. Thirty who scan one QR code would otherwise race thirty times.
  function answer(handler: Handler, uid: string): Promise<boolean> {
    const attempt = (): Promise<boolean> => answerWith(backend, handler, uid);
    return attempt().catch((error: unknown) => {
      if (!lostARace(error)) throw error;
      const turn = line.then(() => retryOnConflict(attempt));
      line = turn.catch(() => undefined);
      return turn;
    });
  }

  return (uid) =>
    answer(handle, uid).catch((error: unknown) => {
      if (lostARace(error)) throw error;
      // Left unanswered, it would fail again for ever, and its sender could ask nothing else.
      logger.error('A request could not be carried out', error);
      return answer(async () => 'failed', uid);
    });
}

/** The request goes in the commit that carries it out, so it counts once. */
async function answerWith(backend: Backend, handler: Handler, uid: string): Promise<boolean> {
  const { db } = backend;
  const [found, record] = await db.getAll(db.doc(requestPath(uid)), db.doc(playerPath(uid)));
  if (!found?.updateTime) return false;
  const now = found.readTime.toMillis();
  const ledger = new Ledger(backend, [required(record, 'record')]);
  const { answer, mayAskAt = 0 } = ledger.player(uid);

  const id: string = found.get('id');
  // The client's SDK repeats a write whose receipt was lost.
  const refusal = answer?.id === id ? answer.refusal : await handler({ uid, now, ledger }, found.get('body'));
  ledger.change(uid, { answer: { id, refusal }, mayAskAt: afterUse(REQUEST_RATE, mayAskAt, now) });
  ledger.batch.delete(found.ref, { lastUpdateTime: found.updateTime });
  markSeen(ledger, uid, now);
  await ledger.commit();
  return ledger.touchesQueue;
}

const handle: Handler = async (asking, body) => {
  const read = readRequest(body);
  if (!read.ok) return read.error;
  const request = read.value;
  const { db } = asking.ledger;
  const [ban, rules] = await Promise.all([
    db.doc(banPath(asking.uid)).get(),
    currentRuleset(db, { practice: request.type === 'practice' }),
  ]);
  const seated = asking.ledger.player(asking.uid).currentGame !== null;
  const refusal = refuseOutright(request, { banned: ban.exists, seated, paused: rules.paused });
  return refusal ?? carryOut({ ...asking, rules }, request);
};

async function carryOut(asking: Asking, request: LobbyRequest): Promise<Outcome> {
  const { uid, now, ledger } = asking;
  switch (request.type) {
    case 'join-queue':
      ledger.change(uid, { queue: joinQueue(ledger.player(uid).queue ?? null, request.bots, now) });
      return null;
    case 'leave-queue':
      ledger.change(uid, { queue: null });
      return null;
    case 'nudge-queue':
      ledger.change(uid, { queue: ledger.player(uid).queue ?? null });
      return null;
    case 'practice':
      return startPractice(asking, request.role);
    case 'create-room':
      return createRoom(asking, request.name);
    case 'report':
      return fileReport(ledger.db, ledger.batch, uid, request, now);
    default:
      return askRoom(asking, request);
  }
}

function startPractice({ uid, ledger, rules: { ruleset, hash } }: Asking, role: RoleId | null): Outcome {
  if (role !== null && !ruleset.roles.some(({ id }) => id === role)) return 'unknown-role';
  const people = [{ uid, ...(role !== null && { role }) }];
  ledger.startGame({ ruleset, rulesetHash: hash, origin: { kind: 'practice' }, people });
  return null;
}

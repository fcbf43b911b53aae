import { required } from '@food-chain/rules-engine/core';
import {
  ANSWERS_KEPT,
  openOrNull,
  playerPath,
  REQUEST,
  requestPath,
} from '@food-chain/rules-engine/documents';
import {
  joinQueue,
  nextRequestAt,
  readRequest,
  refuseOutright,
  usedToday,
  withOneMore,
  type LobbyRequest,
  type RoomTie,
} from '@food-chain/rules-engine/lobby';
import { isAbusiveName } from '@food-chain/rules-engine/moderation';
import * as logger from 'firebase-functions/logger';
import pLimit from 'p-limit';
import { lostARace, retryOnConflict } from '../conflict.ts';
import { loadGame, stillSeated } from '../games/stored-game.ts';
import { copySanctions } from '../moderation/enforce.ts';
import { fileReport } from '../reports/file-report.ts';
import { currentRuleset } from '../rulesets/index.ts';
import type { Asking, Outcome } from './asking.ts';
import { Ledger, type Backend } from './ledger.ts';
import { afterLostGame } from './lost-game.ts';
import { startPractice } from './practice.ts';
import { markSeen } from './presence.ts';
import { askRoom, createRoom, enterListedRoom, leaveCurrentRoom } from './rooms.ts';

type Sender = Pick<Asking, 'uid' | 'now' | 'ledger'>;
type Handler = (sender: Sender, body: string) => Promise<Outcome>;

/** Answers a player's request, if there is one. Resolves to whether the queue then needs a look. */
export function requestAnswerer(backend: Backend): (uid: string) => Promise<boolean> {
  const inSingleFile = pLimit(1);

  // Those who lose a race try again in turn. Thirty who scan one QR code would otherwise race thirty times.
  function answer(handler: Handler, uid: string): Promise<boolean> {
    const attempt = (): Promise<boolean> => answerWith(backend, handler, uid);
    return attempt().catch((error: unknown) => {
      if (!lostARace(error)) throw error;
      return inSingleFile(() => retryOnConflict(attempt));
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

/** The request is deleted by the commit that carries it out, so it counts once. */
async function answerWith(backend: Backend, handler: Handler, uid: string): Promise<boolean> {
  const { db } = backend;
  const [found, record] = await db.getAll(db.doc(requestPath(uid)), db.doc(playerPath(uid)));
  if (!found?.updateTime) return false;
  const now = found.readTime.toMillis();
  const ledger = new Ledger(backend, [required(record, 'record')]);
  const { answers, mayAskAt, today: before } = ledger.player(uid);
  const today = withOneMore(usedToday(before, now), 'requests');
  ledger.change(uid, { today, mayAskAt: nextRequestAt(today, mayAskAt, now) });

  const request = ledger.faultOf(uid) === 'newer' ? null : openOrNull(REQUEST, found.data());
  // A client sends a request again when the receipt was lost.
  if (request && !answers.some(({ id }) => id === request.id)) {
    const refusal = await handler({ uid, now, ledger }, request.body);
    ledger.change(uid, { answers: [...answers, { id: request.id, refusal }].slice(-ANSWERS_KEPT) });
  }
  ledger.batch.delete(found.ref, { lastUpdateTime: found.updateTime });
  markSeen(ledger, uid, now, today.day !== before?.day);
  await ledger.commit();
  return ledger.touchesQueue;
}

const handle: Handler = async (sender, body) => {
  const read = readRequest(body);
  if (!read.ok) return read.error;
  const request = read.value;
  const { uid, now, ledger } = sender;
  const [banned, rules] = await Promise.all([
    copySanctions(ledger, uid, now),
    currentRuleset(
      ledger.db,
      request.type === 'practice' ? { practice: true, cast: request.cast } : { practice: false },
    ),
    checkSeat(sender),
  ]);
  if (request.language) ledger.change(uid, { language: request.language });

  const { currentGame, room, today } = ledger.player(uid);
  const refusal = refuseOutright(request, {
    banned,
    seated: currentGame !== null,
    paused: rules.paused,
    room: room?.code ?? null,
    today: usedToday(today, now),
  });
  return (
    refusal ??
    refuseName(request, room) ??
    carryOut({ ...sender, rules, leaving: request.leaving ?? null }, request)
  );
};

/** A member who came in under an earlier release keeps their name. */
function refuseName(request: LobbyRequest, room: RoomTie | null): Outcome {
  if (request.type !== 'create-room' && request.type !== 'enter-room' && request.type !== 'enter-listed')
    return null;
  const isMember = 'code' in request && room?.code === request.code && room.member !== null;
  return !isMember && isAbusiveName(request.name ?? '') ? 'name-abusive' : null;
}

/** Frees a player whose record names a game in which they hold no seat. */
async function checkSeat({ uid, now, ledger }: Sender): Promise<void> {
  const { currentGame } = ledger.player(uid);
  if (currentGame === null) return;
  const game = await loadGame(ledger.db, currentGame);
  if (!game) ledger.change(uid, afterLostGame(now));
  else if (!stillSeated(game).includes(uid)) ledger.change(uid, { currentGame: null });
}

async function carryOut(asking: Asking, request: LobbyRequest): Promise<Outcome> {
  const { uid, now, ledger } = asking;
  const { queue } = ledger.player(uid);
  switch (request.type) {
    case 'join-queue':
      await leaveCurrentRoom(ledger, uid, now);
      ledger.change(uid, { queue: joinQueue(queue, request.bots, now) });
      return null;
    case 'leave-queue':
      ledger.change(uid, { queue: null });
      return null;
    case 'nudge-queue':
      ledger.change(uid, { queue });
      return null;
    case 'check-in':
      return checkIn(asking, request);
    case 'practice':
      return startPractice(asking, request);
    case 'enter-listed':
      return enterListedRoom(asking, request);
    case 'create-room':
      return createRoom(asking, request.name);
    case 'report':
      // Counted whether or not it is stored, or the count would show which seats are bots.
      ledger.count(uid, 'reports', now);
      return fileReport(ledger.db, ledger.batch, uid, request, now);
    default:
      return askRoom(asking, request);
  }
}

/** Gives back a seat and a membership that a damaged record has lost, if the game and the room still know the sender. */
async function checkIn(asking: Asking, lastKnown: { game?: string; room?: string }): Promise<Outcome> {
  const { uid, ledger } = asking;
  const { currentGame, room } = ledger.player(uid);
  const game = currentGame === null && lastKnown.game ? await loadGame(ledger.db, lastKnown.game) : null;
  if (game && stillSeated(game).includes(uid)) ledger.seat(uid, game.id);
  const code = room?.code ?? lastKnown.room;
  if (code) await askRoom(asking, { type: 'enter-room', code, name: null });
  return null;
}

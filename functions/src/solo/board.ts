import { GET_DAILY_BOARD } from '@food-chain/rules-engine/calls';
import { dateOfDay, dayOf, ok } from '@food-chain/rules-engine/core';
import {
  adminQuery,
  boardId,
  DAILY_ATTEMPT,
  fingerprintOf,
  openOrNull,
  QUERIES,
} from '@food-chain/rules-engine/documents';
import type { Firestore } from 'firebase-admin/firestore';
import { anyPlayer, defineHandler } from '../calls/handler.ts';
import { sanctionsOf } from '../moderation/sanctions-of.ts';

const SHOWN = 20;

export const getDailyBoard = defineHandler({
  call: GET_DAILY_BOARD,
  who: anyPlayer,
  perDay: 200,
  async run({ db, uid, now }, { ruleset, daysAgo }) {
    const day = dateOfDay(dayOf(now) - daysAgo);
    const board = boardId(ruleset, day);
    const ranked = adminQuery(db, QUERIES.dailyBoard(board));
    const [top, all, own] = await Promise.all([
      ranked.limit(SHOWN).get(),
      ranked.count().get(),
      db.doc(DAILY_ATTEMPT.path(board, uid)).get(),
    ]);
    const finished = top.docs.flatMap((found) => {
      const attempt = openOrNull(DAILY_ATTEMPT, found.data());
      return attempt?.result ? { ...attempt.result, uid: attempt.uid, name: attempt.name } : [];
    });
    const best = finished.map(async ({ points, won, name, uid: player }) => ({
      rank: finished.findIndex((other) => other.points === points) + 1,
      points,
      won,
      // A player may have been banned or silenced for this very name.
      ...(name === null || (await sanctionsOf(db, player, now)).length > 0
        ? { name: null }
        : { name, row: fingerprintOf(player, 'leaderboard') }),
      isMine: player === uid,
    }));

    const attempt = openOrNull(DAILY_ATTEMPT, own.data());
    const { result } = attempt ?? {};
    const placing = result && {
      points: result.points,
      won: result.won,
      rank: await rankOf(db, board, result.points),
    };
    return ok({
      day,
      finishers: all.data().count,
      best: await Promise.all(best),
      mine: attempt && { runId: attempt.runId, contentHash: attempt.contentHash, placing: placing ?? null },
    });
  },
});

export async function rankOf(db: Firestore, board: string, points: number): Promise<number> {
  const ahead = await adminQuery(db, QUERIES.dailyBoardAbove(board, points)).count().get();
  return ahead.data().count + 1;
}

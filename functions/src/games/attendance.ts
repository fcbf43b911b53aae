import {
  adminQuery,
  AWAY_AFTER_MS,
  commandsPath,
  openOrNull,
  QUERIES,
  SEAT,
} from '@food-chain/rules-engine/documents';
import { isDecided } from '@food-chain/rules-engine/food-chain';
import { Timestamp, type Firestore } from 'firebase-admin/firestore';
import * as logger from 'firebase-functions/logger';
import { seatHolders, type LoadedGame } from './stored-game.ts';

export const ATTENDANCE_EVERY_MS = 5000;

/**
 * Finds the living players whose page has fallen silent, or has come back, and sends a command in their name: `away`
 * or `nudge`. So the change takes its place among their own commands. While all are there, this costs one read.
 */
export async function checkAttendance(db: Firestore, game: LoadedGame): Promise<void> {
  const playing = seatHolders(game).filter(({ player }) => !player.left && player.death === null);
  if (playing.length === 0 || isDecided(game.table.game.phase)) return;

  const since = Date.now() - AWAY_AFTER_MS;
  const seats = playing.map(({ seat }) => seat);
  const { docs } = await adminQuery(
    db,
    QUERIES.seatsUnseenSince(game.id, seats, Timestamp.fromMillis(since)),
  ).get();
  const unseen = docs.map((doc) => openOrNull(SEAT, doc.data())?.seat);

  const { phase, expireAt } = game;
  await Promise.all(
    playing.map(async ({ seat, actedAt, player }) => {
      const isSilent = unseen.includes(seat) && actedAt < since;
      if (isSilent === player.away) return;
      const command = { type: isSilent ? 'away' : 'nudge' };
      await db.collection(commandsPath(game.id)).add({ seat, phase, command, pending: true, expireAt });
    }),
  );
}

/** Checks now and then, until the returned function is called. A slow database is not sent a second check. */
export function keepCheckingAttendance(db: Firestore, currentGame: () => LoadedGame | null): () => void {
  let isChecking = false;
  const check = (): void => {
    const game = currentGame();
    if (!game || isChecking) return;
    isChecking = true;
    void checkAttendance(db, game)
      .catch((error: unknown) => logger.warn('Attendance was not checked', error, { gameId: game.id }))
      .finally(() => (isChecking = false));
  };
  check();
  const interval = setInterval(check, ATTENDANCE_EVERY_MS);
  return () => clearInterval(interval);
}

import {
  daysAfter,
  MESSAGE,
  adminQuery,
  QUERIES,
  openOrNull,
  REPORT_KEPT_DAYS,
  REPORT_VERSION,
  reportPaths,
  type ReportDoc,
  type ReportedPerson,
} from '@food-chain/rules-engine/documents';
import { cleanText, type Moment, type Seat } from '@food-chain/rules-engine/food-chain';
import type { LobbyRefusal, Report } from '@food-chain/rules-engine/lobby';
import { Timestamp, type Firestore, type WriteBatch } from 'firebase-admin/firestore';
import { loadGame, readerOf, seatHolders, type LoadedGame } from '../games/stored-game.ts';

const CONTEXT_LINES = 200;

/** Adds a report to the batch, with the chat copied by the server, so that no reporter can invent it. */
export async function fileReport(
  db: Firestore,
  batch: WriteBatch,
  uid: string,
  { gameId, seat, reason, note }: Report,
  now: Moment,
): Promise<LobbyRefusal | null> {
  const stored = await loadGame(db, gameId);
  const holders = stored ? seatHolders(stored) : [];
  const reporter = holders.find((holder) => holder.uid === uid);
  if (!stored || !reporter || reporter.seat === seat) return 'cannot-report';
  const { game } = stored.table;
  if (!game.players.some((player) => player.seat === seat)) return 'cannot-report';

  const chat = await chatReadBy(db, stored, reporter.seat);
  const places = await db.getAll(...reportPaths(gameId, reporter.seat, seat).map((path) => db.doc(path)));
  const place = places.find(({ exists }) => !exists);
  const reported = holders.find((holder) => holder.seat === seat);
  // One that is not stored is answered like any other, or reporting would show which seats are bots.
  if (!reported || !place) return null;

  const person = (who: typeof reporter): ReportedPerson => ({
    uid: who.uid,
    seat: who.seat,
    nickname: who.player.nickname.ko,
  });
  const report: ReportDoc = {
    version: REPORT_VERSION,
    gameId,
    reporter: person(reporter),
    reported: person(reported),
    reason,
    note,
    chat,
    at: Timestamp.fromMillis(now),
    expireAt: Timestamp.fromMillis(daysAfter(now, REPORT_KEPT_DAYS)),
  };
  batch.create(place.ref, report);
  return null;
}

async function chatReadBy(db: Firestore, game: LoadedGame, seat: Seat): Promise<string[]> {
  const { docs } = await adminQuery(db, QUERIES.latestMessagesTo(game.id, readerOf(game, seat)))
    .limit(CONTEXT_LINES)
    .get();
  const who = (each: Seat): string => `${each} ${game.table.game.players[each - 1]?.nickname.ko}`;
  return docs.reverse().flatMap((doc) => {
    const message = openOrNull(MESSAGE, doc.data());
    if (!message || message.kind === 'whisper-notice') return [];
    const target = message.kind === 'whisper' ? ` → ${who(message.target)}` : '';
    // On one line and in quotes, so that no words can pass for a line of someone else's.
    const words = JSON.stringify(cleanText(message.text) || message.signals);
    return `[${message.channel}] ${who(message.seat)}${target}: ${cleanText(words)}`;
  });
}

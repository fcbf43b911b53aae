import {
  adminQuery,
  MESSAGE,
  openOrNull,
  QUERIES,
  type ReportedLine,
} from '@food-chain/rules-engine/documents';
import { cleanText, type Moment, type Seat } from '@food-chain/rules-engine/food-chain';
import type { LobbyRefusal, Report } from '@food-chain/rules-engine/lobby';
import type { Firestore, WriteBatch } from 'firebase-admin/firestore';
import { loadGame, readerOf, seatHolders, type LoadedGame, type SeatHolder } from '../games/stored-game.ts';
import { addReport, placesForReports, sideOf } from './add-report.ts';

const CONTEXT_LINES = 200;

/** Adds a report of a seat to the batch, with the chat copied by the server, so that no reporter can invent it. */
export async function fileReport(
  db: Firestore,
  batch: WriteBatch,
  uid: string,
  { gameId, seat, reason, note }: Report,
  now: Moment,
): Promise<LobbyRefusal | null> {
  const game = await loadGame(db, gameId);
  const holders = game ? seatHolders(game) : [];
  const reporter = holders.find((holder) => holder.uid === uid);
  if (!game || !reporter || reporter.seat === seat) return 'cannot-report';
  if (!game.table.game.players.some((player) => player.seat === seat)) return 'cannot-report';

  const chat = await chatReadBy(db, game, reporter.seat, seat);
  const place = (await placesForReports(db, uid, `${gameId}-${seat}`)).find(({ exists }) => !exists);
  const reported = holders.find((holder) => holder.seat === seat);
  // One that is not stored is answered like any other, or reporting would show which seats are bots.
  if (!reported || !place) return null;

  const person = (who: SeatHolder): { uid: string; name: string } => ({
    uid: who.uid,
    name: seatName(game, who.seat) + (who.name ? ` (${who.name})` : ''),
  });
  const people = { reporter: person(reporter), reported: person(reported) };
  addReport(batch, place.ref, { place: 'game', gameId, ...people, reason, note, chat }, now);
  return null;
}

function seatName({ table }: LoadedGame, seat: Seat): string {
  return `${seat} ${table.game.players[seat - 1]?.nickname[table.language]}`;
}

async function chatReadBy(
  db: Firestore,
  game: LoadedGame,
  reporter: Seat,
  reported: Seat,
): Promise<ReportedLine[]> {
  const { docs } = await adminQuery(db, QUERIES.latestMessagesTo(game.id, readerOf(game, reporter)))
    .limit(CONTEXT_LINES)
    .get();
  return docs.reverse().flatMap((doc) => {
    const message = openOrNull(MESSAGE, doc.data());
    if (!message || message.kind === 'whisper-notice') return [];
    return {
      channel: message.channel,
      side: sideOf(message.seat, reporter, reported),
      speaker: seatName(game, message.seat),
      whisperedTo: message.kind === 'whisper' ? seatName(game, message.target) : null,
      text: cleanText(message.text) || cleanText(JSON.stringify(message.signals)),
    };
  });
}

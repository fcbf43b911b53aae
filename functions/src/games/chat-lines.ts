// People write their chat lines straight to the database. This is how the bots come to hear each one, once.
import { adminQuery, MESSAGE, openOrNull, QUERIES } from '@food-chain/rules-engine/documents';
import type { Moment, Seat, Signal } from '@food-chain/rules-engine/food-chain';
import { Timestamp, type Firestore, type Query, type QuerySnapshot } from 'firebase-admin/firestore';
import { seatHolders, type HeardLines, type LoadedGame } from './stored-game.ts';

export interface ChatLine {
  readonly id: string;
  readonly seat: Seat;
  readonly channel: string;
  readonly at: Moment;
  readonly text: string;
  readonly signals: readonly Signal[];
}

/** A line is stamped a little before it commits, so each pass looks this far back for lines that the last missed. */
const LATE_LINE_MS = 1000;

/** People's messages since the bots last heard. Null with no bot or no person, which spares the reads. */
export function linesQuery(db: Firestore, game: LoadedGame): Query | null {
  const speakers = seatHolders(game).flatMap(({ seat, player }) => (player.left ? [] : seat));
  if (speakers.length === 0 || game.phase === 'over' || game.table.bots.every((bot) => bot === null))
    return null;
  return adminQuery(db, QUERIES.messagesFrom(game.id, speakers, Timestamp.fromMillis(game.heard.until)));
}

export function linesIn({ docs }: Pick<QuerySnapshot, 'docs'>): ChatLine[] {
  return docs.flatMap((doc) => {
    const message = openOrNull(MESSAGE, doc.data());
    if (message?.kind !== 'chat') return [];
    const { seat, channel, text, signals } = message;
    return { id: doc.id, seat, channel, at: message.at.toMillis(), text, signals };
  });
}

/** The lines that a pass may have to hear. Those later than the game's read time wait for the next pass. */
export async function recentLines(db: Firestore, game: LoadedGame): Promise<ChatLine[]> {
  const snapshot = await linesQuery(db, game)?.get();
  return snapshot ? linesIn(snapshot).filter(({ at }) => at <= game.readTime.toMillis()) : [];
}

export function unheard({ until, ids }: HeardLines, lines: readonly ChatLine[]): ChatLine[] {
  return lines.filter(({ id, at }) => at > until && !ids.includes(id));
}

/** `lines` must be all the recent lines, heard before or not. */
export function afterHearing(heard: HeardLines, lines: readonly ChatLine[], now: Moment): HeardLines {
  const until = Math.max(heard.until, now - LATE_LINE_MS);
  return { until, ids: lines.filter(({ at }) => at > until).map(({ id }) => id) };
}

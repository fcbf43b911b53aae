import { randomUUID } from 'node:crypto';
import {
  adminQuery,
  daysAfter,
  GAME_KEPT_DAYS,
  HISTORY,
  MESSAGE,
  openOrNull,
  QUERIES,
  seatPath,
} from '@food-chain/rules-engine/documents';
import type { Seat } from '@food-chain/rules-engine/food-chain';
import { Timestamp, type Firestore, type Query } from 'firebase-admin/firestore';
import pMap from 'p-map';
import { retryOnConflict } from '../../conflict.ts';
import { loadGame, saveGame, seatHolders } from '../../games/stored-game.ts';
import { writeViews } from '../../games/views.ts';
import { eachOf } from '../../matchmaking/each-of.ts';
import type { Holding } from '../holding.ts';

interface PlayedSeat {
  readonly gameId: string;
  readonly seat: Seat;
}

/** Firestore may take a day more to delete a game that has expired. */
const DAYS_LOOKED_BACK = GAME_KEPT_DAYS + 2;

/** What the games that are still stored hold of a player. It follows the history in a merge. */
export const gameChat: Holding = {
  async export(db, uid) {
    const linesIn = async (played: PlayedSeat): Promise<object[]> =>
      (await messagesOf(db, played).get()).docs.flatMap((doc) => {
        const message = openOrNull(MESSAGE, doc.data());
        if (!message || message.kind === 'whisper-notice') return [];
        const { at, kind, channel, text } = message;
        return { game: played.gameId, at, kind, channel, text };
      });
    return (await pMap(await recentSeats(db, uid), linesIn, { concurrency: 25 })).flat();
  },
  merge: async () => undefined,
  isEmptiedByMerge: true,
  async erase(db, uid) {
    await eachOf(await recentSeats(db, uid), async (played) => {
      // A whisper's words are in its command too.
      const commands = adminQuery(db, QUERIES.commandsFrom(played.gameId, played.seat));
      for (const written of [messagesOf(db, played), commands]) {
        const batch = db.batch();
        for (const { ref } of (await written.select().get()).docs) batch.delete(ref);
        await batch.commit();
      }
      // Last, as the game cannot be found by the uid afterwards.
      await retryOnConflict(() => forgetHolder(db, played));
    });
  },
};

/** The history also knows the games that were played before a merge, but not those that were aborted. */
async function recentSeats(db: Firestore, uid: string): Promise<PlayedSeat[]> {
  const since = Timestamp.fromMillis(daysAfter(Date.now(), -DAYS_LOOKED_BACK));
  const [history, games] = await Promise.all([
    adminQuery(db, QUERIES.gamesEndedAfter(uid, since)).get(),
    adminQuery(db, QUERIES.gamesSeating(uid)).select('phase').get(),
  ]);
  const seats = new Map(history.docs.map((doc) => [doc.id, openOrNull(HISTORY, doc.data())?.seat]));
  for (const found of games.docs) {
    const game = seats.has(found.id) || found.get('phase') !== 'over' ? null : await loadGame(db, found.id);
    if (game) seats.set(game.id, seatHolders(game).find((holder) => holder.uid === uid)?.seat);
  }
  return [...seats].flatMap(([gameId, seat]) => (seat === undefined ? [] : { gameId, seat }));
}

function messagesOf(db: Firestore, { gameId, seat }: PlayedSeat): Query {
  return adminQuery(db, QUERIES.messagesFrom(gameId, [seat], Timestamp.fromMillis(0)));
}

/** Gives the seat to a uid that nobody has, and takes the player's room name out of everyone's results. */
async function forgetHolder(db: Firestore, { gameId, seat }: PlayedSeat): Promise<void> {
  const before = await loadGame(db, gameId);
  const holder = before && seatHolders(before).find((each) => each.seat === seat);
  if (!before || !holder) return;
  const people = before.people.map((person) =>
    person.uid === holder.uid ? { ...person, uid: randomUUID(), formerUids: [], name: null } : person,
  );
  const batch = db.batch().delete(db.doc(seatPath(gameId, holder.uid)));
  writeViews(db, batch, before, saveGame(db, batch, { ...before, people }));
  await batch.commit();
}

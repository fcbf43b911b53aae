import { isDeepStrictEqual } from 'node:util';
import {
  adminQuery,
  describeUnopened,
  openDocument,
  QUERIES,
  ROOM_STATE,
  roomPath,
  roomStatePath,
  type RoomDoc,
  type RoomStateDoc,
} from '@food-chain/rules-engine/documents';
import { fail, ok, required, type Result } from '@food-chain/rules-engine/core';
import type { Moment } from '@food-chain/rules-engine/food-chain';
import { emptyRoom, roomTie, roomView, uidsIn, uidsKnownTo } from '@food-chain/rules-engine/lobby';
import type { Room, RoomChange, RoomFacts } from '@food-chain/rules-engine/lobby';
import type { DocumentSnapshot, Firestore } from 'firebase-admin/firestore';
import * as logger from 'firebase-functions/logger';
import { transferSeat } from '../games/seating.ts';
import { loadGame, stillSeated, type LoadedGame } from '../games/stored-game.ts';
import { writeIfUnchanged } from '../conflict.ts';
import type { Ledger } from './ledger.ts';
import { afterLostGame } from './lost-game.ts';
import { writeListing } from './open-rooms.ts';
import { readSightings } from './presence.ts';
import { factsOfGame, sendOrder } from './room-game.ts';

export interface LoadedRoom {
  readonly stored: Room;
  readonly facts: RoomFacts;
  /** The game that the stored room is waiting on. */
  readonly game: LoadedGame | null;
  readonly state: DocumentSnapshot;
  readonly view: DocumentSnapshot;
}

/** A room is `gone` if it has closed, or its state is missing or damaged. `asker` is known to be here. */
export async function loadRoom(
  ledger: Ledger,
  code: string,
  asker?: string,
): Promise<Result<LoadedRoom, 'gone' | 'newer'>> {
  const { db } = ledger;
  const { state, view, now } = await readRoom(db, code);
  const opened = openDocument(ROOM_STATE, state.data());
  if (!opened.ok) {
    if (opened.error.kind !== 'missing') logger.warn(describeUnopened(state.ref.path, opened.error));
    return fail(opened.error.kind === 'newer' ? 'newer' : 'gone');
  }
  const stored = { ...opened.value.room, code };
  if (stored.closesAt !== null && stored.closesAt <= now) return fail('gone');

  const uids = uidsIn(stored);
  const [sightings, { game, progress }] = await Promise.all([
    readSightings(db, uids),
    lookAtGame(db, stored),
  ]);
  if (asker) sightings.set(asker, { at: now, tab: 'visible' });
  // After the game, so that nobody still seems to sit at one that was found to be over.
  await ledger.load(uids);
  const seatedElsewhere = uids.filter(
    (uid) =>
      ledger.faultOf(uid) === 'newer' || ![null, stored.gameId].includes(ledger.player(uid).currentGame),
  );
  const inOtherRooms = uids.filter((uid) => (ledger.player(uid).room?.code ?? code) !== code);
  return ok({
    stored,
    facts: { sightings, seatedElsewhere, inOtherRooms, ...progress, now },
    game,
    state,
    view,
  });
}

/** Null if the code is in use. */
export async function vacantRoom(db: Firestore, code: string, asker: string): Promise<LoadedRoom | null> {
  const { state, view, now } = await readRoom(db, code);
  if (state.exists || view.exists) return null;
  const sightings = new Map([[asker, { at: now, tab: 'visible' } as const]]);
  const facts: RoomFacts = { sightings, seatedElsewhere: [], inOtherRooms: [], game: 'over', now };
  return { stored: emptyRoom(code), facts, game: null, state, view };
}

/**
 * Writes the room, and derives from it what its members see and what their records say. Only what differs is
 * written, as even a write that changed nothing would be news. False if nothing differs.
 */
export async function saveRoom(
  ledger: Ledger,
  loaded: LoadedRoom,
  change: RoomChange,
  asker?: string,
): Promise<boolean> {
  const { stored, state, view } = loaded;
  const { room } = change;
  const uids = [...new Set([...uidsIn(stored), ...uidsIn(room), ...(asker ? [asker] : [])])];
  for (const uid of uids) updateRecord(ledger, loaded, change, uid);
  if (change.seatMove) await moveSeat(ledger, required(room.gameId, 'game'), change.seatMove);
  if (change.order && loaded.game) sendOrder(ledger, loaded.game, change.order);
  writeListing(ledger, stored, room);

  const shown: RoomDoc = { version: 1, ...roomView(room) };
  const viewDiffers = !isDeepStrictEqual(view.data(), shown);
  if (viewDiffers) ledger.batch.set(view.ref, shown);
  if (!viewDiffers && !change.order && !ledger.changesPlayers && isDeepStrictEqual(stored, room))
    return false;
  // Even when it is the same, so that nothing is derived from a state that has since changed.
  writeIfUnchanged(ledger.batch, state, {
    version: 1,
    room,
    uids: uidsKnownTo(room),
    reviewAt: room.closesAt ?? 0,
    listingId: room.listing?.id ?? null,
  } satisfies RoomStateDoc);
  return true;
}

/** For a room that is gone: frees and tells everyone whose record still names it. */
export async function releaseMembers(ledger: Ledger, code: string, now: Moment): Promise<void> {
  const { docs } = await adminQuery(ledger.db, QUERIES.playersInRoom(code)).select().get();
  await ledger.load(docs.map(({ id }) => id));
  for (const { id } of docs) {
    if (ledger.player(id).room?.code !== code) continue;
    ledger.change(id, { room: null, notice: { kind: 'room-lost', at: now, code, name: null } });
  }
}

async function readRoom(
  db: Firestore,
  code: string,
): Promise<Pick<LoadedRoom, 'state' | 'view'> & { now: Moment }> {
  const [found, view] = await db.getAll(db.doc(roomStatePath(code)), db.doc(roomPath(code)));
  const state = required(found, 'room state');
  return { state, view: required(view, 'room view'), now: state.readTime.toMillis() };
}

async function lookAtGame(
  db: Firestore,
  { gameId, playing }: Room,
): Promise<{ game: LoadedGame | null; progress: ReturnType<typeof factsOfGame> }> {
  if (gameId === null || playing.length === 0) return { game: null, progress: { game: 'over' } };
  const game = await loadGame(db, gameId);
  return { game, progress: game ? factsOfGame(game) : { game: 'lost' } };
}

function updateRecord(
  ledger: Ledger,
  { stored, facts, game }: LoadedRoom,
  change: RoomChange,
  uid: string,
): void {
  const { code } = stored;
  const { room: held, currentGame } = ledger.player(uid);
  const tie = roomTie(change.room, uid);
  if ((tie || held?.code === code) && !isDeepStrictEqual(held, tie)) ledger.change(uid, { room: tie });
  // Coming into a room gives up a place in the queue, which would otherwise pull the player away.
  if (tie && held?.code !== code) ledger.change(uid, { queue: null, notice: null });

  const { gameId } = stored;
  if (game && ledger.faultOf(uid) && currentGame === null && stillSeated(game).includes(uid))
    ledger.seat(uid, game.id);
  if (facts.game === 'lost') {
    const { notice } = afterLostGame(facts.now);
    const watched = roomTie(stored, uid)?.playing === false && currentGame === null;
    if (currentGame === gameId) ledger.change(uid, afterLostGame(facts.now));
    else if (watched) ledger.change(uid, { notice });
  }
  const told = change.notices?.findLast((notice) => notice.uid === uid);
  if (told) ledger.change(uid, { notice: { kind: told.kind, at: facts.now, code, name: told.name } });
}

/** A seat that was given up stays with its bot. Nothing shows that, so nobody learns who has left. */
async function moveSeat(
  ledger: Ledger,
  gameId: string,
  { from, to }: { from: string; to: string },
): Promise<void> {
  if (!(await transferSeat(ledger.db, ledger.batch, gameId, from, to))) return;
  ledger.change(from, { currentGame: null });
  ledger.seat(to, gameId);
}

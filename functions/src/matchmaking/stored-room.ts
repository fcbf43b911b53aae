import { isDeepStrictEqual } from 'node:util';
import {
  ROOM_VERSION,
  roomPath,
  roomStatePath,
  type RoomDoc,
  type RoomStateDoc,
} from '@food-chain/rules-engine/documents';
import { emptyRoom, reviewRoom, roomTie, roomView, uidsIn, type Room } from '@food-chain/rules-engine/lobby';
import type { DocumentSnapshot, Firestore } from 'firebase-admin/firestore';
import { loadGame } from '../games/stored-game.ts';
import { writeIfUnchanged } from '../rulesets/commit.ts';
import type { Ledger } from './ledger.ts';
import { readSightings } from './presence.ts';

export interface LoadedRoom {
  readonly snapshot: DocumentSnapshot;
  readonly stored: Room;
  /** The stored room, brought up to date with who is here and whether its game has ended. */
  readonly room: Room;
}

/** Null if there is no such room, or it has closed. `asker` is known to be here. */
export async function loadRoom(ledger: Ledger, code: string, asker?: string): Promise<LoadedRoom | null> {
  const { db } = ledger;
  const snapshot = await db.doc(roomStatePath(code)).get();
  const state = snapshot.data() as RoomStateDoc | undefined;
  if (!state) return null;
  if (state.version !== ROOM_VERSION) throw new Error(`Room format ${state.version} is unknown here`);
  const stored = state.room;
  const now = snapshot.readTime.toMillis();
  if (stored.closesAt !== null && stored.closesAt <= now) return null;

  const uids = uidsIn(stored);
  const [sightings, gameGoesOn] = await Promise.all([readSightings(db, uids), isBeingPlayed(db, stored)]);
  // After the game, so that nobody still seems to sit at one that was found to be over.
  await ledger.load(uids);
  const seatedElsewhere = uids.filter(
    (uid) => ![null, stored.gameId].includes(ledger.player(uid).currentGame),
  );
  if (asker) sightings.set(asker, { at: now, tab: 'visible' });
  return { snapshot, stored, room: reviewRoom(stored, { sightings, seatedElsewhere, gameGoesOn, now }) };
}

/** Null if the code is in use. */
export async function vacantRoom(db: Firestore, code: string): Promise<LoadedRoom | null> {
  const snapshot = await db.doc(roomStatePath(code)).get();
  return snapshot.exists ? null : { snapshot, stored: emptyRoom(code), room: emptyRoom(code) };
}

async function isBeingPlayed(db: Firestore, { gameId, playing }: Room): Promise<boolean> {
  const game = gameId !== null && playing.length > 0 ? await loadGame(db, gameId) : null;
  return game !== null && game.table.game.phase.kind !== 'over';
}

/** Writes only what differs, as even a write that changed nothing would be news. False if nothing differs. */
export async function saveRoom(
  ledger: Ledger,
  { snapshot, stored }: LoadedRoom,
  room: Room,
): Promise<boolean> {
  if (isDeepStrictEqual(stored, room)) return false;
  const state: RoomStateDoc = { version: ROOM_VERSION, room, reviewAt: room.closesAt ?? 0 };
  writeIfUnchanged(ledger.batch, snapshot, state);

  const view = roomView(room);
  if (!isDeepStrictEqual(roomView(stored), view)) {
    ledger.batch.set(ledger.db.doc(roomPath(room.code)), {
      version: ROOM_VERSION,
      ...view,
    } satisfies RoomDoc);
  }

  const affected = [...new Set([...uidsIn(stored), ...uidsIn(room)])].filter(
    (uid) => !isDeepStrictEqual(roomTie(stored, uid), roomTie(room, uid)),
  );
  await ledger.load(affected);
  for (const uid of affected) ledger.change(uid, { room: roomTie(room, uid) });
  return true;
}

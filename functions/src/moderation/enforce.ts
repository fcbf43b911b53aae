// The security rules already read a player's record for room chat, and their view for a game's. A sanction is
// copied into both, so that it needs no look-up of its own.
import { isDeepStrictEqual } from 'node:util';
import { LEADER } from '@food-chain/rules-engine/documents';
import type { Moment } from '@food-chain/rules-engine/food-chain';
import { isHost, restraintOf, sanctionAt } from '@food-chain/rules-engine/lobby';
import type { Firestore } from 'firebase-admin/firestore';
import { retryOnConflict } from '../conflict.ts';
import { loadGame, saveGame } from '../games/stored-game.ts';
import { writeViews } from '../games/views.ts';
import { Ledger, type Backend } from '../matchmaking/ledger.ts';
import { leaveCurrentRoom } from '../matchmaking/rooms.ts';
import { loadRoom, saveRoom } from '../matchmaking/stored-room.ts';
import { sanctionsOf } from './sanctions-of.ts';

/** Brings a loaded record into line with `bans/{uid}`. Resolves to whether the player is banned. */
export async function copySanctions(ledger: Ledger, uid: string, now: Moment): Promise<boolean> {
  const sanctions = await sanctionsOf(ledger.db, uid, now);
  // Even when nothing differs, so that of two commits that read different lists, one has to read again.
  ledger.change(uid, { sanctions, silencedUntil: restraintOf(sanctions).silencedUntil });
  return sanctionAt(sanctions, now)?.kind === 'ban';
}

/** Makes a player's sanctions, or the lack of any, hold wherever they are. Safe to repeat. */
export async function enforceSanctions(backend: Backend, uid: string): Promise<void> {
  await retryOnConflict(() => unlistRoom(backend, uid));
  const gameId = await retryOnConflict(async () => {
    const ledger = new Ledger(backend);
    await ledger.load([uid]);
    // A deleted account must not get a record again. A new one is checked at its first request.
    if (ledger.faultOf(uid) === 'missing') return null;
    const now = Date.now();
    if (await copySanctions(ledger, uid, now)) {
      await leaveCurrentRoom(ledger, uid, now);
      ledger.change(uid, { queue: null });
    }
    await ledger.commit();
    return ledger.player(uid).currentGame;
  });
  if (gameId) await retryOnConflict(() => restrainInGame(backend.db, gameId, uid));
  await retryOnConflict(() => showOrHideName(backend.db, uid));
}

/** A room's title is its host's words. This comes before a ban takes them out of the room. */
async function unlistRoom(backend: Backend, uid: string): Promise<void> {
  const ledger = new Ledger(backend);
  await ledger.load([uid]);
  const code = ledger.player(uid).room?.code;
  if (!code || (await sanctionsOf(backend.db, uid, Date.now())).length === 0) return;
  const loaded = await loadRoom(ledger, code);
  if (!loaded.ok || !loaded.value.stored.listing || !isHost(loaded.value.stored, uid)) return;
  await saveRoom(ledger, loaded.value, { room: { ...loaded.value.stored, listing: null } });
  await ledger.commit();
}

async function showOrHideName(db: Firestore, uid: string): Promise<void> {
  const row = await db.doc(LEADER.path(uid)).get();
  if (!row.updateTime) return;
  const named = row.get('name') !== undefined && (await sanctionsOf(db, uid, Date.now())).length === 0;
  await row.ref.update({ named }, { lastUpdateTime: row.updateTime });
}

/** Only that player's view changes, so the table learns nothing. */
async function restrainInGame(db: Firestore, gameId: string, uid: string): Promise<void> {
  const before = await loadGame(db, gameId);
  if (!before) return;
  const restraint = restraintOf(await sanctionsOf(db, uid, Date.now()));
  const people = before.people.map((person) => (person.uid === uid ? { ...person, restraint } : person));
  if (isDeepStrictEqual(people, before.people)) return;
  const batch = db.batch();
  writeViews(db, batch, before, saveGame(db, batch, { ...before, people }));
  await batch.commit();
}

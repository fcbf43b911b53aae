import { randomInt, randomUUID } from 'node:crypto';
import { refuseOrder, type Moment } from '@food-chain/rules-engine/food-chain';
import {
  afterUse,
  answerInRoom,
  drawRoomCode,
  houseRules,
  NEW_ROOM_RATE,
  roomSettings,
  roomTie,
  updateRoom,
  withGame,
  type LobbyRequest,
  type RoomChange,
  type RoomRequest,
} from '@food-chain/rules-engine/lobby';
import { isAbusiveName } from '@food-chain/rules-engine/moderation';
import { currentRuleset } from '../rulesets/index.ts';
import type { Asking, Outcome } from './asking.ts';
import type { Ledger } from './ledger.ts';
import { codeOfListing, dropListing } from './open-rooms.ts';
import { loadRoom, releaseMembers, saveRoom, vacantRoom, type LoadedRoom } from './stored-room.ts';

export async function createRoom(asking: Asking, name: string): Promise<Outcome> {
  const { uid, ledger, now } = asking;
  const { mayOpenRoomAt } = ledger.player(uid);
  if (now < mayOpenRoomAt) return 'too-many-rooms';

  let vacant: LoadedRoom | null = null;
  while (!vacant) {
    const code = drawRoomCode((limit) => randomInt(limit));
    vacant = await vacantRoom(ledger.db, code, uid);
  }
  const refusal = await carryOut(asking, vacant, { type: 'enter-room', code: vacant.stored.code, name });
  if (refusal) return refusal;
  ledger.change(uid, { mayOpenRoomAt: afterUse(NEW_ROOM_RATE, mayOpenRoomAt, now) });
  ledger.count(uid, 'rooms', now);
  return null;
}

export async function askRoom(asking: Asking, request: RoomRequest): Promise<Outcome> {
  const { uid, ledger, now } = asking;
  const isOwnRoom = ledger.player(uid).room?.code === request.code;
  if (request.type === 'leave-room' && isOwnRoom) return leaveCurrentRoom(ledger, uid, now).then(() => null);

  const loaded = await loadRoom(ledger, request.code, uid);
  if (loaded.ok) return carryOut(asking, loaded.value, request);
  if (loaded.error === 'newer') return 'failed';
  if (isOwnRoom) await releaseMembers(ledger, request.code, now);
  return 'no-such-room';
}

/** Only someone who is let in learns the room's code. */
export async function enterListedRoom(
  asking: Asking,
  { listing, name, watching }: Extract<LobbyRequest, { type: 'enter-listed' }>,
): Promise<Outcome> {
  const { uid, ledger } = asking;
  const code = await codeOfListing(ledger.db, listing);
  const loaded = code === null ? null : await loadRoom(ledger, code, uid);
  if (code !== null && loaded?.ok && loaded.value.stored.listing?.id === listing)
    return carryOut(asking, loaded.value, { type: 'enter-room', code, name, watching, listing });
  dropListing(ledger, listing);
  return 'not-listed';
}

/** Works whatever state the room is in. */
export async function leaveCurrentRoom(ledger: Ledger, uid: string, now: Moment): Promise<void> {
  const code = ledger.player(uid).room?.code;
  if (!code) return;
  const loaded = await loadRoom(ledger, code);
  if (loaded.ok) {
    const { stored, facts } = loaded.value;
    await saveRoom(ledger, loaded.value, updateRoom(stored, facts, uid), uid);
    return;
  }
  ledger.change(uid, { room: null });
  if (loaded.error === 'gone') await releaseMembers(ledger, code, now);
}

async function carryOut(asking: Asking, loaded: LoadedRoom, request: RoomRequest): Promise<Outcome> {
  const { uid, ledger, rules, leaving, now } = asking;
  const { stored, facts } = loaded;
  const room = ledger.player(uid).room?.code ?? null;
  const means = { casts: rules.casts, freshId: randomUUID() };
  const decided = answerInRoom(stored, facts, { uid, room, leaving }, request, means);
  if (!decided.ok) {
    // The asker's record may be wrong about this room, which would be why they asked.
    if (room === stored.code) await saveRoom(ledger, loaded, updateRoom(stored, facts), uid);
    return decided.error;
  }

  if (request.type === 'list-room' && request.title !== null) {
    if (ledger.player(uid).sanctions.length > 0) return 'silenced';
    if (isAbusiveName(request.title)) return 'title-abusive';
  }
  const late =
    request.type === 'order-game' && loaded.game && refuseOrder(loaded.game.table.game, request.order);
  if (late) return late;

  // A person is in one room at a time.
  if (room !== stored.code && roomTie(decided.value.room, uid)) await leaveCurrentRoom(ledger, uid, now);
  await saveRoom(ledger, loaded, await withGameStarted(asking, decided.value), uid);
  return null;
}

async function withGameStarted({ ledger, now }: Asking, change: RoomChange): Promise<RoomChange> {
  const { room, table, cast } = change;
  if (!table) return change;
  const { ruleset, hash } = await currentRuleset(ledger.db, { practice: false, cast: cast?.id });
  const gameId = ledger.startGame(
    {
      ruleset,
      rulesetHash: hash,
      changes: roomSettings(room.options, ruleset.settings),
      house: houseRules(room.options, table.length, ruleset.roles.length),
      origin: { kind: 'room', code: room.code, showNames: room.options.showNames },
      people: table.map(({ uid, name }) => ({ uid, name })),
    },
    now,
  );
  return { ...change, room: withGame(room, gameId, table) };
}

import { randomInt } from 'node:crypto';
import type { Moment } from '@food-chain/rules-engine/food-chain';
import {
  afterUse,
  answerInRoom,
  drawRoomCode,
  NEW_ROOM_RATE,
  roomSettings,
  roomTie,
  updateRoom,
  withGame,
  type RoomChange,
  type RoomRequest,
} from '@food-chain/rules-engine/lobby';
import type { Asking, Outcome } from './asking.ts';
import type { Ledger } from './ledger.ts';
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
  const decided = answerInRoom(stored, facts, { uid, room, leaving }, request, rules.ruleset.roles.length);
  if (!decided.ok) {
    // The asker's record may be wrong about this room, which would be why they asked.
    if (room === stored.code) await saveRoom(ledger, loaded, updateRoom(stored, facts), uid);
    return decided.error;
  }

  // A person is in one room at a time.
  if (room !== stored.code && roomTie(decided.value.room, uid)) await leaveCurrentRoom(ledger, uid, now);
  await saveRoom(ledger, loaded, withGameStarted(asking, decided.value), uid);
  return null;
}

function withGameStarted({ ledger, rules, now }: Asking, change: RoomChange): RoomChange {
  const { room, table } = change;
  if (!table) return change;
  const gameId = ledger.startGame(
    {
      ruleset: rules.ruleset,
      rulesetHash: rules.hash,
      changes: roomSettings(room.options),
      origin: { kind: 'room', code: room.code, showNames: room.options.showNames },
      people: table.map(({ uid, name }) => ({ uid, name })),
    },
    now,
  );
  return { ...change, room: withGame(room, gameId, table) };
}

import { randomInt } from 'node:crypto';
import { fail, ok, type Result } from '@food-chain/rules-engine/core';
import {
  afterUse,
  chooseTable,
  claimSeat,
  drawRoomCode,
  enterRoom,
  judgeClaim,
  leaveRoom,
  NEW_ROOM_RATE,
  removeMember,
  roomSettings,
  roomTie,
  setOptions,
  withGame,
  type LobbyRefusal,
  type Room,
  type RoomRequest,
} from '@food-chain/rules-engine/lobby';
import { transferSeat } from '../games/seating.ts';
import type { Asking, Outcome } from './asking.ts';
import type { Ledger } from './ledger.ts';
import { loadRoom, saveRoom, vacantRoom, type LoadedRoom } from './stored-room.ts';

type Decision = Result<Room, LobbyRefusal>;

export async function createRoom(asking: Asking, name: string): Promise<Outcome> {
  const { uid, ledger, now } = asking;
  const { mayOpenRoomAt = 0 } = ledger.player(uid);
  if (now < mayOpenRoomAt) return 'too-many-rooms';

  let vacant: LoadedRoom | null = null;
  while (!vacant)
    vacant = await vacantRoom(
      ledger.db,
      drawRoomCode((limit) => randomInt(limit)),
    );
  const refusal = await carryOut(asking, vacant, enterRoom(vacant.room, uid, name));
  if (!refusal) ledger.change(uid, { mayOpenRoomAt: afterUse(NEW_ROOM_RATE, mayOpenRoomAt, now) });
  return refusal;
}

export async function askRoom(asking: Asking, request: RoomRequest): Promise<Outcome> {
  const loaded = await loadRoom(asking.ledger, request.code, asking.uid);
  return loaded ? carryOut(asking, loaded, await decide(asking, loaded.room, request)) : 'no-such-room';
}

export async function leaveCurrentRoom(ledger: Ledger, uid: string): Promise<void> {
  const code = ledger.player(uid).room?.code;
  const loaded = code ? await loadRoom(ledger, code) : null;
  if (loaded) await saveRoom(ledger, loaded, leaveRoom(loaded.room, uid));
}

/** A person is in one room at a time, so coming into this one is also leaving the last. */
async function carryOut({ uid, ledger }: Asking, loaded: LoadedRoom, decision: Decision): Promise<Outcome> {
  if (!decision.ok) return decision.error;
  const room = decision.value;
  if (roomTie(room, uid) && ledger.player(uid).room?.code !== room.code) await leaveCurrentRoom(ledger, uid);
  await saveRoom(ledger, loaded, room);
  return null;
}

async function decide(asking: Asking, room: Room, request: RoomRequest): Promise<Decision> {
  const { uid } = asking;
  switch (request.type) {
    case 'enter-room':
      return enterRoom(room, uid, request.name);
    case 'leave-room':
      return ok(leaveRoom(room, uid));
    case 'set-options':
      return setOptions(room, uid, request.options);
    case 'remove-member':
      return removeMember(room, uid, request.member);
    case 'start-room':
      return startGame(asking, room);
    case 'claim-seat':
      return claimSeat(room, uid, request.name);
    case 'judge-claim':
      return settleClaim(asking, room, request.claim, request.approve);
  }
}

function startGame({ uid, ledger, rules }: Asking, room: Room): Decision {
  const table = chooseTable(room, uid, rules.ruleset.roles.length);
  if (!table.ok) return table;

  const gameId = ledger.startGame({
    ruleset: rules.ruleset,
    rulesetHash: rules.hash,
    changes: roomSettings(room.options),
    origin: { kind: 'room', code: room.code, showNames: room.options.showNames },
    people: table.value.map((member) => ({ uid: member.uid, name: member.name })),
  });
  return ok(withGame(room, gameId, table.value));
}

async function settleClaim(
  { uid, ledger }: Asking,
  room: Room,
  claim: number,
  approve: boolean,
): Promise<Decision> {
  const verdict = judgeClaim(room, uid, claim, approve);
  if (!verdict.ok) return verdict;
  const { handover } = verdict.value;
  if (!handover || room.gameId === null) return ok(verdict.value.room);

  const { from, to } = handover;
  if (ledger.player(to).currentGame !== null) return fail('no-such-member');
  // A seat that was given up stays with its bot. The answer is the same, so the host cannot tell.
  if (await transferSeat(ledger.db, ledger.batch, room.gameId, from, to)) {
    ledger.change(from, { currentGame: null });
    ledger.seat(to, room.gameId);
  }
  return ok(verdict.value.room);
}

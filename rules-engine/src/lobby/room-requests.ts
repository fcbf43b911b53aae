import { fail, ok, type Result } from '../core/index.ts';
import type { Cast } from '../food-chain/index.ts';
import { claimSeat, judgeClaim, settleClaims } from './claims.ts';
import {
  callHost,
  chooseTable,
  handOver,
  removeMember,
  setOptions,
  settleHostCall,
  stayHost,
} from './hosting.ts';
import { listRoom } from './listing.ts';
import { enterRoom, leaveRoom, reviewRoom, type RoomFacts } from './membership.ts';
import { absentMs } from './presence.ts';
import { answerReadyCheck, callReadyCheck, setWatching } from './ready-check.ts';
import type { LobbyRefusal, RoomRequest } from './request.ts';
import type { RoomChange } from './room-change.ts';
import { roomTie } from './room-view.ts';
import { hostOf, isHost, memberWithId, type Room } from './room.ts';

/** A slow reload makes a host seem gone for a moment, which must not end everyone's blame time. */
const HOST_GRACE_MS = 45_000;

export interface Asker {
  readonly uid: string;
  /** The code of the room that they are in now. */
  readonly room: string | null;
  /** The room that they have agreed to leave. */
  readonly leaving: string | null;
}

/** What the server brings to a request. */
export interface Means {
  /** Those that are live. */
  readonly casts: readonly Cast[];
  /** Random, for a new listing. */
  readonly freshId: string;
}

/** What time does to a room, and the going of `leaver`, if there is one. */
export function updateRoom(stored: Room, facts: RoomFacts, leaver?: string): RoomChange {
  const room = reviewRoom(stored, facts);
  return settle(stored, { room: leaver ? leaveRoom(room, leaver) : room }, facts, leaver);
}

/** What a request does to a room, together with what time has done. */
export function answerInRoom(
  stored: Room,
  facts: RoomFacts,
  asker: Asker,
  request: RoomRequest,
  means: Means,
): Result<RoomChange, LobbyRefusal> {
  const decided = decide(reviewRoom(stored, facts), facts, asker.uid, request, means);
  if (!decided.ok) return decided;
  const changesRooms = roomTie(decided.value.room, asker.uid) !== null && asker.room !== stored.code;
  if (changesRooms && asker.room !== null && asker.room !== asker.leaving) return fail('in-room');
  return ok(settle(stored, decided.value, facts, asker.uid));
}

function decide(
  room: Room,
  { now }: RoomFacts,
  uid: string,
  request: RoomRequest,
  { casts, freshId }: Means,
): Result<RoomChange, LobbyRefusal> {
  switch (request.type) {
    case 'enter-room':
      return plainChange(enterRoom(room, uid, request));
    case 'leave-room':
      return ok({ room: leaveRoom(room, uid) });
    case 'set-options':
      return plainChange(setOptions(room, uid, request.options));
    case 'remove-member': {
      const without = removeMember(room, uid, request.member);
      if (!without.ok) return without;
      const { uid: removed, name } = memberWithId(room, request.member);
      return ok({ room: without.value, notices: [{ uid: removed, kind: 'removed', name }] });
    }
    case 'hand-over':
      return plainChange(handOver(room, uid, request.member));
    case 'call-host':
      return plainChange(callHost(room, uid, now));
    case 'stay-host':
      return plainChange(stayHost(room, uid, now));
    case 'start-room': {
      const next = chooseTable(room, uid, casts);
      if (!next.ok) return next;
      const { table, cast } = next.value;
      // Nobody may hold one seat and claim another.
      const claims = room.claims.filter((claim) => !table.some((member) => member.uid === claim.uid));
      return ok({ room: { ...room, claims, hostCall: null }, table, cast });
    }
    case 'ready-check':
      return plainChange(callReadyCheck(room, uid));
    case 'answer-ready':
      return plainChange(answerReadyCheck(room, uid, request.ready));
    case 'set-watching':
      return plainChange(setWatching(room, uid, request.watching));
    case 'list-room':
      return plainChange(listRoom(room, uid, request.title, freshId, now));
    case 'order-game':
      if (!isHost(room, uid)) return fail('not-host');
      return room.gameId === request.gameId && room.playing.length > 0
        ? ok({ room, order: request.order })
        : fail('too-late');
    case 'claim-seat':
      return claimSeat(room, uid, request.name);
    case 'judge-claim':
      return judgeClaim(room, uid, request.claim, request.approve);
  }
}

function plainChange(result: Result<Room, LobbyRefusal>): Result<RoomChange, LobbyRefusal> {
  return result.ok ? ok({ room: result.value }) : result;
}

/** Ends the waits that are over, and sees that no claim ends in silence unless its own claimant ended it. */
function settle(stored: Room, decided: RoomChange, facts: RoomFacts, asker?: string): RoomChange {
  const change = settleClaims(decided, facts);
  const { room, notices = [] } = change;
  const dropped = stored.claims.filter(
    ({ uid, member }) =>
      uid !== asker &&
      !facts.inOtherRooms.includes(uid) &&
      ![...room.claims, ...notices].some((other) => other.uid === uid) &&
      !room.members.some((other) => other.uid === uid && other.id === member),
  );
  const told = dropped.map(
    ({ uid, member }) =>
      ({ uid, kind: 'claim-unanswered', name: memberWithId(stored, member).name }) as const,
  );
  // Nobody waits out a blame time for a host who has gone.
  const host = hostOf(room);
  const movesOn =
    facts.waitsForHost &&
    (!host || host.left || absentMs(facts.sightings.get(host.uid), facts.now) >= HOST_GRACE_MS);
  return {
    ...(movesOn && { order: 'move-on' }),
    ...change,
    room: settleHostCall(room, facts.now),
    notices: [...notices, ...told],
  };
}

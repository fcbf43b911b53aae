import { fail, ok, type Result } from '../core/index.ts';
import type { Cast, Moment } from '../food-chain/index.ts';
import { leaveRoom } from './membership.ts';
import { nextGame } from './next-game.ts';
import type { LobbyRefusal } from './request.ts';
import type { RoomOptions } from './room-options.ts';
import {
  hostOf,
  inLineForSeats,
  isHost,
  isPlaying,
  memberOf,
  REMEMBERED_UIDS,
  type Member,
  type MemberId,
  type Room,
} from './room.ts';

/** How long a host has to answer a member who asks to take over. */
export const HOST_ANSWER_MS = 45_000;
const HOST_PEACE_MS = 2 * 60_000;

export function setOptions(
  room: Room,
  uid: string,
  options: Partial<RoomOptions>,
): Result<Room, LobbyRefusal> {
  if (!isHost(room, uid)) return fail('not-host');
  return ok({ ...room, options: { ...room.options, ...options } });
}

export function removeMember(room: Room, uid: string, id: MemberId): Result<Room, LobbyRefusal> {
  if (!isHost(room, uid)) return fail('not-host');
  const member = room.members.find((other) => other.id === id && other.uid !== uid);
  if (!member) return fail('no-such-member');
  if (isPlaying(room, member)) return fail('game-running');
  return ok({
    ...leaveRoom(room, member.uid),
    removed: [...room.removed, member.uid].slice(-REMEMBERED_UIDS),
  });
}

export function handOver(room: Room, uid: string, id: MemberId): Result<Room, LobbyRefusal> {
  if (!isHost(room, uid)) return fail('not-host');
  // In mid-game, a host who could or could not be named would show who had dropped out.
  if (room.playing.length > 0) return fail('game-running');
  const member = room.members.find((other) => other.id === id);
  if (!member) return fail('no-such-member');
  return member.away ? fail('member-away') : ok(withHost(room, member));
}

/** Asks to take over from a host who does not answer. */
export function callHost(room: Room, uid: string, now: Moment): Result<Room, LobbyRefusal> {
  const [member, host] = [memberOf(room, uid), hostOf(room)];
  if (!member || !host) return fail('no-such-member');
  if (room.playing.length > 0) return fail('game-running');
  if (member === host || room.hostCall) return ok(room);
  if (now < room.mayCallHostAt) return fail('host-is-here');
  return ok({ ...room, hostCall: { host: host.id, by: member.id, until: now + HOST_ANSWER_MS } });
}

export function stayHost(room: Room, uid: string, now: Moment): Result<Room, LobbyRefusal> {
  if (!isHost(room, uid)) return fail('not-host');
  return ok(room.hostCall ? { ...room, hostCall: null, mayCallHostAt: now + HOST_PEACE_MS } : room);
}

/** Ends a call that no longer applies, and makes its asker the host if its time is up. */
export function settleHostCall(room: Room, now: Moment): Room {
  const call = room.hostCall;
  if (!call) return room;
  const asker = room.members.find(({ id, away }) => id === call.by && !away);
  if (!asker || hostOf(room)?.id !== call.host || room.playing.length > 0) return { ...room, hostCall: null };
  return now < call.until ? room : withHost(room, asker);
}

function withHost(room: Room, host: Member): Room {
  const members = [host, ...room.members.filter((member) => member !== host)];
  return { ...room, members, hostCall: null, mayCallHostAt: 0 };
}

/** The next game's cast, and who sits at it. */
export function chooseTable(
  room: Room,
  uid: string,
  casts: readonly Cast[],
): Result<{ cast: Cast; table: Member[] }, LobbyRefusal> {
  if (!isHost(room, uid)) return fail('not-host');
  if (room.playing.length > 0) return fail('game-running');
  const next = nextGame(inLineForSeats(room.members), room.options, casts);
  return next.table.length > 0 ? ok(next) : fail('nobody-playing');
}

export function withGame(room: Room, gameId: string, table: readonly Member[]): Room {
  const gamesPlayed = room.gamesPlayed + 1;
  const playing = table.map(({ id }) => id);
  const members = room.members.map((member) =>
    playing.includes(member.id)
      ? { ...member, gamesPlayed: member.gamesPlayed + 1, lastPlayed: gamesPlayed }
      : member,
  );
  return {
    ...room,
    gameId,
    gamesPlayed,
    playing,
    members,
    moved: [],
    movedEarlier: room.moved,
    readyCheck: null,
  };
}

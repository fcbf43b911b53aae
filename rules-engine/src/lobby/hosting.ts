import { fail, ok, type Result } from '../core/index.ts';
import { leaveRoom } from './membership.ts';
import type { LobbyRefusal } from './request.ts';
import type { RoomOptions } from './room-options.ts';
import {
  hostOf,
  inLineForSeats,
  isPlaying,
  memberOf,
  type Member,
  type MemberId,
  type Room,
} from './room.ts';

/** Bounds the size of a room's document. */
export const REMEMBERED_UIDS = 200;

function isHost(room: Room, uid: string): boolean {
  const member = memberOf(room, uid);
  return member !== undefined && member === hostOf(room);
}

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

/** Who sits at the next game. */
export function chooseTable(room: Room, uid: string, seats: number): Result<Member[], LobbyRefusal> {
  if (!isHost(room, uid)) return fail('not-host');
  if (room.playing.length > 0) return fail('game-running');
  return ok(nextTable(inLineForSeats(room.members), seats));
}

/** Those at the head of a line who are here. */
export function nextTable<Waiting extends Pick<Member, 'away'>>(
  line: readonly Waiting[],
  seats: number,
): Waiting[] {
  return line.filter(({ away }) => !away).slice(0, seats);
}

export function withGame(room: Room, gameId: string, table: readonly Member[]): Room {
  const gamesPlayed = room.gamesPlayed + 1;
  const playing = table.map(({ id }) => id);
  const members = room.members.map((member) =>
    playing.includes(member.id)
      ? { ...member, gamesPlayed: member.gamesPlayed + 1, lastPlayed: gamesPlayed }
      : member,
  );
  // Nobody may hold one seat and claim another.
  const claims = room.claims.filter((claim) => !table.some(({ uid }) => uid === claim.uid));
  return { ...room, gameId, gamesPlayed, playing, members, claims };
}

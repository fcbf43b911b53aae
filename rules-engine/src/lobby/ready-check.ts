import { fail, ok, type Result } from '../core/index.ts';
import type { LobbyRefusal } from './request.ts';
import { isHost, isPlaying, memberOf, withMember, type Member, type Room } from './room.ts';

/** Asks everyone but the host. Calling again asks them afresh. The host may start whatever they answer. */
export function callReadyCheck(room: Room, uid: string): Result<Room, LobbyRefusal> {
  const host = memberOf(room, uid);
  if (!host || !isHost(room, uid)) return fail('not-host');
  if (room.playing.length > 0) return fail('game-running');
  return ok({ ...room, readyCheck: { ready: [host.id], unready: [] } });
}

/** An answer that comes after the game has started changes nothing. */
export function answerReadyCheck(room: Room, uid: string, isReady: boolean): Result<Room, LobbyRefusal> {
  const member = memberOf(room, uid);
  if (!member) return fail('no-such-member');
  if (!room.readyCheck) return ok(room);
  const listed = (ids: readonly number[], isIn: boolean): number[] => [
    ...ids.filter((id) => id !== member.id && room.members.some((other) => other.id === id)),
    ...(isIn ? [member.id] : []),
  ];
  const { ready, unready } = room.readyCheck;
  return ok({ ...room, readyCheck: { ready: listed(ready, isReady), unready: listed(unready, !isReady) } });
}

export function owesAnswer({ readyCheck }: Room, { id, watching }: Member): boolean {
  return readyCheck !== null && !watching && ![...readyCheck.ready, ...readyCheck.unready].includes(id);
}

/** A player cannot change this in mid-game, or the room would learn who had left the table. */
export function setWatching(room: Room, uid: string, watching: boolean): Result<Room, LobbyRefusal> {
  const member = memberOf(room, uid);
  if (!member) return fail('no-such-member');
  return isPlaying(room, member) ? fail('game-running') : ok(withMember(room, member.id, { watching }));
}

import { DAY_MS, fail, ok, type Result } from '../core/index.ts';
import type { Moment } from '../food-chain/index.ts';
import { isShutOut } from './listing.ts';
import { isSameName, readName } from './names.ts';
import { withTakings, type Takings } from './night-score.ts';
import { absentMs, isHere, type Sighting } from './presence.ts';
import type { Entry, LobbyRefusal } from './request.ts';
import { isPlaying, memberOf, REMEMBERED_UIDS, ROOM_SIZE, withMember, withoutMember } from './room.ts';
import type { Member, Room } from './room.ts';

/** A member who has been gone this long loses their place. */
const MEMBER_KEPT_MS = 30 * 60_000;
/** An empty room waits this long, so that an invitation can be sent well ahead. */
const EMPTY_ROOM_KEPT_MS = DAY_MS;

/** Without a name, this only knocks: a stranger learns whether they could come in, and a member is let be. */
export function enterRoom(
  room: Room,
  uid: string,
  { name: typedName, watching = false, listing }: Entry,
): Result<Room, LobbyRefusal> {
  if (room.removed.includes(uid)) return fail('removed');
  if (isShutOut(room, uid)) return fail('not-listed');
  const known = room.members.find((member) => member.uid === uid);
  if (known?.left && typedName === null) return fail('name-needed');
  if (known) return ok(withMember(room, known.id, { away: false, left: false }));
  if (typedName === null && room.claims.some((claim) => claim.uid === uid)) return ok(room);
  if (room.members.length >= ROOM_SIZE) return fail('room-full');

  const name = readName(typedName ?? '');
  if (!name.ok) return name;
  if (room.members.some((member) => isSameName(member.name, name.value))) return fail('name-taken');
  const id = room.pastMembers.find((past) => past.uid === uid)?.id ?? room.nextId;
  const isStranger = listing !== undefined && id === room.nextId;
  const newcomer = { id, uid, name: name.value, away: false, left: false, watching, formerUids: [] };
  return ok({
    ...leaveRoom(room, uid),
    members: [...room.members, { ...newcomer, readsFrom: room.listedAt, gamesPlayed: 0, lastPlayed: 0 }],
    strangers: [...room.strangers, ...(isStranger ? [id] : [])].slice(-REMEMBERED_UIDS),
    nextId: room.nextId + 1,
    closesAt: null,
  });
}

export function leaveRoom(room: Room, uid: string): Room {
  const rest = { ...room, claims: room.claims.filter((claim) => claim.uid !== uid) };
  const member = memberOf(room, uid);
  if (!member) return rest;
  return isPlaying(room, member) ? withMember(rest, member.id, { left: true }) : withoutMember(rest, member);
}

/** What a room cannot know by itself. */
export interface RoomFacts {
  readonly sightings: ReadonlyMap<string, Sighting>;
  /** The uids with a seat in a game that is not this room's. */
  readonly seatedElsewhere: readonly string[];
  /** The uids whose records name another room. */
  readonly inOtherRooms: readonly string[];
  /** A lost game was deleted or damaged. */
  readonly game: 'running' | 'over' | 'lost';
  /** What each person took from a game that is over, in the order of `playing`. None if it was aborted. */
  readonly takings?: readonly Takings[];
  /** Whether the running game is in a blame time that waits for the host. */
  readonly waitsForHost?: boolean;
  readonly now: Moment;
}

/** Brings a room up to date with what has happened outside it. */
export function reviewRoom(stored: Room, facts: RoomFacts): Room {
  const { sightings, seatedElsewhere, inOtherRooms, game, takings = [], now } = facts;
  const current = inOtherRooms.reduce(
    leaveRoom,
    game === 'running' ? stored : afterGame(withTakings(stored, takings), game),
  );
  const hasGone = (member: Member): boolean =>
    !isPlaying(current, member) &&
    (member.left || absentMs(sightings.get(member.uid), now) >= MEMBER_KEPT_MS);
  const room = current.members.filter(hasGone).reduce(withoutMember, current);

  const isAway = (member: Member): boolean =>
    !isHere(sightings.get(member.uid), now) ||
    (seatedElsewhere.includes(member.uid) && !isPlaying(room, member));
  return {
    ...room,
    members: room.members.map((member) => ({ ...member, away: isAway(member) })),
    claims: room.claims.filter(
      ({ uid }) => isHere(sightings.get(uid), now) && !seatedElsewhere.includes(uid),
    ),
    ...(room.members.length === 0 && { readyCheck: null, scores: [], listing: null }),
    closesAt: room.members.length > 0 ? null : (room.closesAt ?? now + EMPTY_ROOM_KEPT_MS),
  };
}

function afterGame(room: Room, game: 'over' | 'lost'): Room {
  const members = room.members.map((member) =>
    isPlaying(room, member) ? { ...member, formerUids: [] } : member,
  );
  return { ...room, members, playing: [], gameId: game === 'lost' ? null : room.gameId };
}

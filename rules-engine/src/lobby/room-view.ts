import { owesAnswer } from './ready-check.ts';
import type { RoomOptions } from './room-options.ts';
import { hostOf, inLineForSeats, judgeOf, isPlaying, looksAway, memberOf, memberWithId } from './room.ts';
import type { Claim, HostCall, Member, MemberId, ReadyCheck, Room, Score } from './room.ts';

export interface MemberView {
  readonly id: MemberId;
  readonly name: string;
  readonly away: boolean;
  readonly watching: boolean;
}

/** What every member sees. During a game, nothing that a player does changes it. */
export interface RoomView {
  readonly options: RoomOptions;
  readonly host: MemberId | null;
  /** In the order in which they will be seated. */
  readonly members: readonly MemberView[];
  readonly gameId: string | null;
  /** Empty between games. */
  readonly playing: readonly MemberId[];
  /** The members whose place has lately moved to another device. A move in mid-game shows once it ends. */
  readonly moved: readonly MemberId[];
  readonly hostCall: HostCall | null;
  readonly readyCheck: ReadyCheck | null;
  /** Of the games that are over. */
  readonly scores: readonly Score[];
  /** Set while the room is public. */
  readonly title: string | null;
}

export interface NamedClaim {
  readonly id: number;
  readonly name: string;
}

export type OwnMember = Pick<Member, 'id' | 'name' | 'readsFrom'>;

/** What one person alone is told of a room. */
export interface RoomTie {
  readonly code: string;
  /** Null for someone who only waits on a claim. */
  readonly member: OwnMember | null;
  /** Whether the member was dealt into the room's running game. */
  readonly playing: boolean;
  readonly claiming: NamedClaim | null;
  /** Claims to this member's own place, and claims to others' that this member is asked to vouch for. */
  readonly toJudge: readonly NamedClaim[];
  /** For the host: the name of a member who asks to take over. */
  readonly calledBy: string | null;
  /** Whether a ready check waits for this member's answer. */
  readonly askedIfReady: boolean;
}

export function roomView(room: Room): RoomView {
  return {
    options: room.options,
    host: hostOf(room)?.id ?? null,
    members: inLineForSeats(room.members).map((member) => ({
      id: member.id,
      name: member.name,
      away: looksAway(room, member),
      watching: member.watching,
    })),
    gameId: room.gameId,
    playing: room.playing,
    moved: [...new Set([...room.movedEarlier, ...(room.playing.length > 0 ? [] : room.moved)])],
    hostCall: room.hostCall,
    readyCheck: room.readyCheck,
    scores: room.scores,
    title: room.listing?.title ?? null,
  };
}

export function roomTie(room: Room, uid: string): RoomTie | null {
  const member = memberOf(room, uid);
  const claim = room.claims.find((other) => other.uid === uid);
  if (!member && !claim) return null;
  return {
    code: room.code,
    member: member ? { id: member.id, name: member.name, readsFrom: member.readsFrom } : null,
    playing: member !== undefined && isPlaying(room, member),
    claiming: claim ? named(room, claim) : null,
    toJudge: room.claims
      .filter((other) => other.member === member?.id || (!other.vouched && judgeOf(room, other)?.uid === uid))
      .map((other) => named(room, other)),
    askedIfReady: member !== undefined && owesAnswer(room, member),
    calledBy:
      room.hostCall && room.hostCall.host === member?.id ? memberWithId(room, room.hostCall.by).name : null,
  };
}

export function uidsIn(room: Room): string[] {
  return [...new Set([...room.members, ...room.claims].map(({ uid }) => uid))];
}

function named(room: Room, claim: Claim): NamedClaim {
  return { id: claim.id, name: memberWithId(room, claim.member).name };
}

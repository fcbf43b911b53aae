import { required } from '../core/index.ts';
import type { RoomOptions } from './room-options.ts';
import { hostOf, inLineForSeats, judgeOf, looksAway, memberOf } from './room.ts';
import type { Claim, MemberId, Room } from './room.ts';

export interface MemberView {
  readonly id: MemberId;
  readonly name: string;
  readonly away: boolean;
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
}

export interface NamedClaim {
  readonly id: number;
  readonly name: string;
}

/** What one person alone is told of a room. */
export interface RoomTie {
  readonly code: string;
  /** Null for someone who only waits on a claim. */
  readonly member: { readonly id: MemberId; readonly name: string } | null;
  readonly claiming: NamedClaim | null;
  readonly toJudge: readonly NamedClaim[];
}

export function roomView(room: Room): RoomView {
  const { pace, rules, showNames } = room.options;
  return {
    options: { pace, rules, showNames },
    host: hostOf(room)?.id ?? null,
    members: inLineForSeats(room.members).map((member) => ({
      id: member.id,
      name: member.name,
      away: looksAway(room, member),
    })),
    gameId: room.gameId,
    playing: room.playing,
  };
}

export function roomTie(room: Room, uid: string): RoomTie | null {
  const member = memberOf(room, uid);
  const claim = room.claims.find((other) => other.uid === uid);
  if (!member && !claim) return null;
  return {
    code: room.code,
    member: member ? { id: member.id, name: member.name } : null,
    claiming: claim ? named(room, claim) : null,
    toJudge: room.claims
      .filter((other) => judgeOf(room, other)?.uid === uid)
      .map((other) => named(room, other)),
  };
}

export function uidsIn(room: Room): string[] {
  return [...new Set([...room.members, ...room.claims].map(({ uid }) => uid))];
}

function named(room: Room, claim: Claim): NamedClaim {
  const member = room.members.find(({ id }) => id === claim.member);
  return { id: claim.id, name: required(member, 'claimed member').name };
}

import type { Moment } from '../food-chain/index.ts';
import { DEFAULT_OPTIONS, type RoomOptions } from './room-options.ts';

export const ROOM_SIZE = 30;

/** Stands for a member in all that other members read. Never reused within a room. */
export type MemberId = number;

export interface Member {
  readonly id: MemberId;
  readonly uid: string;
  readonly name: string;
  /** Has gone quiet, or is at another table. */
  readonly away: boolean;
  /** Has left while holding a seat, and stays on the list until that game ends. */
  readonly left: boolean;
  readonly gamesPlayed: number;
  /** The room's count of games when this member last played. */
  readonly lastPlayed: number;
}

/** Someone on another device who says that they are `member`. */
export interface Claim {
  readonly id: number;
  readonly uid: string;
  readonly member: MemberId;
}

/** The whole truth about a room, which only the server reads. */
export interface Room {
  readonly code: string;
  readonly options: RoomOptions;
  /** In order of arrival. */
  readonly members: readonly Member[];
  readonly claims: readonly Claim[];
  readonly nextId: number;
  /** The game being played, or else the last one. */
  readonly gameId: string | null;
  /** Empty between games. */
  readonly playing: readonly MemberId[];
  readonly gamesPlayed: number;
  /** The uids that the host removed. */
  readonly removed: readonly string[];
  /** A uid for each claim made since that device last had one approved. */
  readonly claimants: readonly string[];
  /** Set while the room is empty. */
  readonly closesAt: Moment | null;
}

export function emptyRoom(code: string): Room {
  return {
    code,
    options: DEFAULT_OPTIONS,
    members: [],
    claims: [],
    nextId: 1,
    gameId: null,
    playing: [],
    gamesPlayed: 0,
    removed: [],
    claimants: [],
    closesAt: null,
  };
}

export function memberOf(room: Room, uid: string): Member | undefined {
  return room.members.find((member) => member.uid === uid && !member.left);
}

export function isPlaying(room: Room, member: Member): boolean {
  return room.playing.includes(member.id);
}

/** A player who is seen to drop out could be matched to the nickname that fell silent. */
export function looksAway(room: Room, member: Member): boolean {
  return member.away && !isPlaying(room, member);
}

/** The longest-standing member who seems to be here. So a host who comes back is the host again. */
export function hostOf(room: Room): Member | undefined {
  return room.members.find((member) => !looksAway(room, member)) ?? room.members[0];
}

/** The host, or whoever is next in line if the host has dropped out of a game unannounced. */
export function judgeOf(room: Room, claim: Claim): Member | undefined {
  return room.members.find(({ uid, away, left }) => !away && !left && uid !== claim.uid);
}

/** Those who have waited longest for a game come first, then those who have played least. */
export function inLineForSeats(members: readonly Member[]): Member[] {
  return [...members].sort((a, b) => a.lastPlayed - b.lastPlayed || a.gamesPlayed - b.gamesPlayed);
}

export function withMember(room: Room, id: MemberId, changes: Partial<Member>): Room {
  const members = room.members.map((member) => (member.id === id ? { ...member, ...changes } : member));
  return { ...room, members };
}

export function withoutMember(room: Room, id: MemberId): Room {
  return {
    ...room,
    members: room.members.filter((member) => member.id !== id),
    claims: room.claims.filter((claim) => claim.member !== id),
  };
}

// What a room remembers of people who are no longer in it, for when an account is merged or deleted.
import type { MemberId, Room } from './room.ts';

export function uidsKnownTo({ members, claims, pastMembers, removed, claimants }: Room): string[] {
  const named = [...members, ...claims, ...pastMembers].map(({ uid }) => uid);
  return [
    ...new Set([...named, ...members.flatMap(({ formerUids }) => formerUids), ...removed, ...claimants]),
  ];
}

/** The ids under which `uid` has written in the room's chat. */
export function memberIdsOf({ members, pastMembers }: Room, uid: string): MemberId[] {
  const ids = [...members, ...pastMembers].flatMap((member) => (member.uid === uid ? member.id : []));
  return [...new Set(ids)];
}

/** For someone who is not a member. Their past place goes to `heir`, if there is one. */
export function withoutTracesOf(room: Room, uid: string, heir: string | null): Room {
  const others = (uids: readonly string[]): string[] => uids.filter((other) => other !== uid);
  return {
    ...room,
    members: room.members.map((member) => ({ ...member, formerUids: others(member.formerUids) })),
    pastMembers: room.pastMembers.flatMap((past) =>
      past.uid !== uid ? past : heir ? { ...past, uid: heir } : [],
    ),
    removed: others(room.removed),
    claimants: others(room.claimants),
  };
}

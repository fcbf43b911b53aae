import type { InRoom } from '@food-chain/rules-engine/calls';
import { adminQuery, openOrNull, QUERIES, ROOM_LINE, ROOM_STATE } from '@food-chain/rules-engine/documents';
import type { Room } from '@food-chain/rules-engine/lobby';
import type { Caller } from '../calls/handler.ts';

type Member = Room['members'][number];

/** Null unless the caller is a member of the room. */
export async function ownRoom({ db, uid }: Caller, code: string): Promise<{ room: Room; me: Member } | null> {
  const room = openOrNull(ROOM_STATE, (await db.doc(ROOM_STATE.path(code)).get()).data())?.room;
  const me = room?.members.find((member) => member.uid === uid && !member.left);
  return room && me ? { room, me } : null;
}

/** Another member of the caller's room. One who has left is known by the name on their last line. */
export async function fellowMember(
  caller: Caller,
  { code, member }: InRoom,
): Promise<{ room: Room; me: Member; them: Pick<Member, 'id' | 'uid' | 'name'> } | null> {
  const found = await ownRoom(caller, code);
  if (!found || found.me.id === member) return null;
  const { room, me } = found;
  const present = room.members.find(({ id }) => id === member);
  if (present) return { room, me, them: present };
  const past = room.pastMembers.find(({ id }) => id === member);
  if (!past) return null;
  const { docs } = await adminQuery(caller.db, QUERIES.roomLinesFrom(code, member)).limit(1).get();
  return { room, me, them: { ...past, name: openOrNull(ROOM_LINE, docs[0]?.data())?.name ?? '' } };
}

import { REPORT_MEMBER } from '@food-chain/rules-engine/calls';
import { fail, ok } from '@food-chain/rules-engine/core';
import { adminQuery, openOrNull, QUERIES, ROOM_LINE } from '@food-chain/rules-engine/documents';
import { cleanText } from '@food-chain/rules-engine/food-chain';
import { DAILY_LIMITS, isHost } from '@food-chain/rules-engine/lobby';
import { anyPlayer, defineHandler } from '../calls/handler.ts';
import { fellowMember } from '../moderation/own-room.ts';
import { fileOnce, sideOf } from './add-report.ts';

const CONTEXT_LINES = 100;

export const reportMember = defineHandler({
  call: REPORT_MEMBER,
  who: anyPlayer,
  perDay: DAILY_LIMITS.reports,
  async run(caller, { reason, note, ...target }) {
    const found = await fellowMember(caller, target);
    if (!found) return fail('no-such-player');
    const { room, me, them } = found;
    const title = room.listing && isHost(room, them.uid) ? ` (“${room.listing.title}”)` : '';
    const { docs } = await adminQuery(caller.db, QUERIES.latestRoomLines(target.code))
      .limit(CONTEXT_LINES)
      .get();
    const lines = docs.reverse().flatMap((stored) => openOrNull(ROOM_LINE, stored.data()) ?? []);
    await fileOnce(caller, `${target.code}-${them.uid}`, {
      place: 'room',
      gameId: null,
      reporter: { uid: me.uid, name: me.name },
      reported: { uid: them.uid, name: them.name + title },
      reason,
      note: cleanText(note),
      chat: lines.map(({ member, name, text }) => ({
        channel: 'room',
        side: sideOf(member, me.id, them.id),
        speaker: name,
        whisperedTo: null,
        text: cleanText(text),
      })),
    });
    return ok(null);
  },
});

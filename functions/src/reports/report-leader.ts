import { REPORT_LEADER } from '@food-chain/rules-engine/calls';
import { fail, ok } from '@food-chain/rules-engine/core';
import { adminQuery, openOrNull, PROFILE, QUERIES } from '@food-chain/rules-engine/documents';
import { cleanText } from '@food-chain/rules-engine/food-chain';
import { displayNameOf } from '../accounts/holdings/profile.ts';
import { anyPlayer, defineHandler } from '../calls/handler.ts';
import { fileOnce } from './add-report.ts';

export const reportLeader = defineHandler({
  call: REPORT_LEADER,
  who: anyPlayer,
  perDay: 10,
  async run(caller, { row, reason, note }) {
    const { db, uid } = caller;
    const [profile] = (await adminQuery(db, QUERIES.profileOfLeader(row)).limit(1).get()).docs;
    const name = openOrNull(PROFILE, profile?.data())?.name;
    if (!profile || !name || profile.id === uid) return fail('no-such-player');
    await fileOnce(caller, row, {
      place: 'leaderboard',
      gameId: null,
      reporter: { uid, name: (await displayNameOf(db, uid)) ?? '' },
      reported: { uid: profile.id, name },
      reason,
      note: cleanText(note),
      chat: [],
    });
    return ok(null);
  },
});

import { DOWNLOAD_DATA } from '@food-chain/rules-engine/calls';
import { ok } from '@food-chain/rules-engine/core';
import { Timestamp } from 'firebase-admin/firestore';
import { anyPlayer, defineHandler } from '../calls/handler.ts';
import { HOLDINGS } from './holdings/index.ts';

export const downloadData = defineHandler({
  call: DOWNLOAD_DATA,
  who: anyPlayer,
  perDay: 10,
  async run({ db, uid, now }) {
    const sections = await Promise.all(
      Object.entries(HOLDINGS).map(async ([name, holding]) => [name, await holding.export(db, uid)]),
    );
    const file = { version: 1, downloadedAt: new Date(now), ...Object.fromEntries(sections) };
    return ok(JSON.stringify(file, withDates));
  },
});

function withDates(_key: string, value: unknown): unknown {
  return value instanceof Timestamp ? value.toDate().toISOString() : value;
}

import { SYNC_SAVE } from '@food-chain/rules-engine/calls';
import { canonicalJson, fail, ok } from '@food-chain/rules-engine/core';
import { partsOf, withDeviceNews } from '@food-chain/rules-engine/solo';
import { anyPlayer, defineHandler } from '../calls/handler.ts';
import { retryOnConflict } from '../conflict.ts';
import { StoredCopy } from './stored-copy.ts';

export const syncSave = defineHandler({
  call: SYNC_SAVE,
  who: anyPlayer,
  perDay: 1500,
  longestInput: 600_000,
  run: ({ db, uid }, { account, ruleset, have, ...news }) =>
    retryOnConflict(async () => {
      // A browser whose account was deleted elsewhere is now a new player, who has not asked for a copy.
      if (account !== uid) return fail('signed-out');
      const stored = await StoredCopy.read(db, uid, ruleset);
      if (stored.isNewer) return fail('newer');
      const next = withDeviceNews(stored.copy, news);
      if (canonicalJson(next) !== canonicalJson(stored.copy))
        await stored.replacing(next, news.parts).commit();
      const parts = await stored.readParts([...partsOf(next)].filter((part) => !have.includes(part)));
      const { id, records, runs, endings } = next;
      return ok({ copy: { id, records, runs, endings }, parts });
    }),
});

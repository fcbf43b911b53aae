import { CANCEL_CODE, MAKE_CODE, PREVIEW_CODE, REDEEM_CODE } from '@food-chain/rules-engine/calls';
import { fail, ok } from '@food-chain/rules-engine/core';
import { getAuth } from 'firebase-admin/auth';
import { anyPlayer, defineHandler } from '../calls/handler.ts';
import { retryOnConflict } from '../conflict.ts';
import { cancelTransferCodes, findCode, storeNewCode } from './stored-codes.ts';
import { refuseMerge, summaryOf } from './summary.ts';

export const makeCode = defineHandler({
  call: MAKE_CODE,
  who: anyPlayer,
  perDay: 30,
  async run(caller, { email }) {
    if (email === undefined) await cancelTransferCodes(caller.db, caller.uid);
    return ok(await storeNewCode(caller, email));
  },
});

export const cancelCode = defineHandler({
  call: CANCEL_CODE,
  who: anyPlayer,
  perDay: 60,
  run: ({ db, uid }) => cancelTransferCodes(db, uid).then(() => ok(null)),
});

export const previewCode = defineHandler({
  call: PREVIEW_CODE,
  who: anyPlayer,
  perDay: 30,
  async run(caller, { code }) {
    const found = await findCode(caller, code);
    if (!found.ok) return found;
    const { maker } = found.value;
    return ok({ ...(await summaryOf(caller.db, maker)), isOwn: maker === caller.uid });
  },
});

export const redeemCode = defineHandler({
  call: REDEEM_CODE,
  who: anyPlayer,
  perDay: 10,
  run: (caller, { code }) =>
    retryOnConflict(async () => {
      const found = await findCode(caller, code);
      if (!found.ok) return found;
      const { maker, isForEmail, snapshot } = found.value;
      if (isForEmail) return fail('wrong-code');
      if (maker === caller.uid) return fail('own-code');
      const refusal = await refuseMerge(caller.db, caller.uid);
      if (refusal) return fail(refusal);
      await snapshot.ref.update({ usedBy: caller.uid }, { lastUpdateTime: snapshot.updateTime });
      return ok(await getAuth().createCustomToken(maker));
    }),
});

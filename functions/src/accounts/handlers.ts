import { DELETE_ACCOUNT, GET_ACCOUNT } from '@food-chain/rules-engine/calls';
import { fail, ok } from '@food-chain/rules-engine/core';
import { anyPlayer, defineHandler } from '../calls/handler.ts';
import { leaveSanctionsWaiting, takeWaitingSanctions } from '../moderation/outlasting.ts';
import { claimEmail } from './claim-email.ts';
import { depart } from './departures.ts';
import { downloadData } from './download.ts';
import { mergePlayer } from './merge.ts';
import { setName } from './name.ts';
import { accountOf, isPlaying } from './summary.ts';
import { cancelCode, makeCode, previewCode, redeemCode } from './transfer.ts';

const getAccount = defineHandler({
  call: GET_ACCOUNT,
  who: anyPlayer,
  perDay: 300,
  async run({ db, uid }) {
    const account = await accountOf(db, uid);
    // Google is linked with no call of ours, but every way of signing in ends with this one.
    if (account.email) await takeWaitingSanctions(db, uid, account.email);
    return ok(account);
  },
});

const deleteAccount = defineHandler({
  call: DELETE_ACCOUNT,
  who: anyPlayer,
  perDay: 20,
  async run(caller) {
    const { db, uid, now } = caller;
    if (await isPlaying(db, uid)) return fail('in-game');
    await leaveSanctionsWaiting(caller);
    await depart(db, uid, null, now);
    return ok(null);
  },
});

export const ACCOUNT_HANDLERS = [
  getAccount,
  setName,
  makeCode,
  cancelCode,
  previewCode,
  redeemCode,
  claimEmail,
  mergePlayer,
  downloadData,
  deleteAccount,
];

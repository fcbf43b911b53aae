import { DELETE_ACCOUNT, GET_ACCOUNT } from '@food-chain/rules-engine/calls';
import { fail, ok } from '@food-chain/rules-engine/core';
import { anyPlayer, defineHandler } from '../calls/handler.ts';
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
  run: async ({ db, uid }) => ok(await accountOf(db, uid)),
});

const deleteAccount = defineHandler({
  call: DELETE_ACCOUNT,
  who: anyPlayer,
  perDay: 20,
  async run({ db, uid, now }) {
    if (await isPlaying(db, uid)) return fail('in-game');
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

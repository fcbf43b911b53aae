import type { Caller, Guard } from '../calls/handler.ts';
import { sanctionsOf } from '../moderation/sanctions-of.ts';

async function isBanned({ db, uid, now }: Caller): Promise<boolean> {
  return (await sanctionsOf(db, uid, now)).some(({ kind }) => kind === 'ban');
}

export const notBanned: Guard = async (caller) => ((await isBanned(caller)) ? 'banned' : null);

import { banPath, openSanctions } from '@food-chain/rules-engine/documents';
import { sanctionAt } from '@food-chain/rules-engine/lobby';
import type { Caller, Guard } from '../calls/handler.ts';

export async function isBanned({ db, uid, now }: Caller): Promise<boolean> {
  return sanctionAt(openSanctions((await db.doc(banPath(uid)).get()).data()), now)?.kind === 'ban';
}

export const notBanned: Guard = async (caller) => ((await isBanned(caller)) ? 'banned' : null);

import type { Account, MergeRefusal, PlayerSummary } from '@food-chain/rules-engine/calls';
import { playerPath, salvagePlayer, staffPath, type PlayerDoc } from '@food-chain/rules-engine/documents';
import type { Firestore } from 'firebase-admin/firestore';
import { loadGame, stillSeated } from '../games/stored-game.ts';
import { displayNameOf } from './holdings/profile.ts';
import { emailOf, findUser, hasSignIn } from './users.ts';

async function recordOf(db: Firestore, uid: string): Promise<PlayerDoc> {
  return salvagePlayer((await db.doc(playerPath(uid)).get()).data());
}

export async function summaryOf(db: Firestore, uid: string): Promise<PlayerSummary> {
  const [name, { record }] = await Promise.all([displayNameOf(db, uid), recordOf(db, uid)]);
  return { name, games: Object.values(record).reduce((sum, { games }) => sum + games, 0) };
}

/** It asks the game, so that a record which names a lost one traps nobody. */
export async function isPlaying(db: Firestore, uid: string): Promise<boolean> {
  const { currentGame } = await recordOf(db, uid);
  const game = currentGame === null ? null : await loadGame(db, currentGame);
  return game !== null && stillSeated(game).includes(uid);
}

export async function accountOf(db: Firestore, uid: string): Promise<Account> {
  const [summary, user] = await Promise.all([summaryOf(db, uid), findUser(uid)]);
  return {
    ...summary,
    email: emailOf(user),
    hasGoogle: user?.providerData.some(({ providerId }) => providerId === 'google.com') ?? false,
  };
}

export async function refuseMerge(db: Firestore, uid: string): Promise<MergeRefusal | null> {
  if (hasSignIn(await findUser(uid))) return 'has-sign-in';
  if ((await db.doc(staffPath(uid)).get()).exists) return 'is-staff';
  return (await isPlaying(db, uid)) ? 'in-game' : null;
}

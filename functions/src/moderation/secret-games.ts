import { gamePath } from '@food-chain/rules-engine/documents';
import { hasSecrets } from '@food-chain/rules-engine/operations';
import type { Firestore } from 'firebase-admin/firestore';

/** Those of the games that are still undecided. It reads their phase, and never their state. */
export async function gamesWithSecrets(db: Firestore, gameIds: readonly unknown[]): Promise<Set<string>> {
  const ids = [...new Set(gameIds)].filter((id) => typeof id === 'string');
  if (ids.length === 0) return new Set();
  const games = await db.getAll(...ids.map((id) => db.doc(gamePath(id))), { fieldMask: ['phase'] });
  return new Set(games.filter((game) => hasSecrets(game.get('phase'))).map(({ id }) => id));
}

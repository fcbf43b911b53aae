import { isDeepStrictEqual } from 'node:util';
import {
  BLOCKS,
  describeUnopened,
  openDocument,
  openOrNull,
  playerPath,
  type Block,
} from '@food-chain/rules-engine/documents';
import type { Firestore } from 'firebase-admin/firestore';
import { retryOnConflict, writeIfUnchanged } from '../conflict.ts';
import { gamesWithSecrets } from './secret-games.ts';

export async function blocksOf(db: Firestore, uid: string): Promise<readonly Block[]> {
  return openOrNull(BLOCKS, (await db.doc(BLOCKS.path(uid)).get()).data())?.blocks ?? [];
}

/** `change` gets the list with `gameId` cleared wherever that game has been decided. Resolves to what it gives. */
export function changeBlocks(
  db: Firestore,
  uid: string,
  change: (blocks: readonly Block[]) => readonly Block[],
): Promise<readonly Block[]> {
  return retryOnConflict(async () => {
    const stored = await db.doc(BLOCKS.path(uid)).get();
    const opened = openDocument(BLOCKS, stored.data());
    if (!opened.ok && opened.error.kind === 'newer')
      throw new Error(describeUnopened(stored.ref.path, opened.error));
    const before = opened.ok ? opened.value.blocks : [];
    const secret = await gamesWithSecrets(
      db,
      before.map(({ gameId }) => gameId),
    );
    const blocks = change(
      before.map((block) => (secret.has(block.gameId ?? '') ? block : { ...block, gameId: null })),
    );
    if (isDeepStrictEqual(blocks, before)) return blocks;
    const uids = blocks.flatMap((block) => block.uid ?? []);
    const batch = writeIfUnchanged(db.batch(), stored, { version: BLOCKS.version, blocks, uids });
    await batch.set(db.doc(playerPath(uid)), { blockCount: blocks.length }, { merge: true }).commit();
    return blocks;
  });
}

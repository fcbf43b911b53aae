import * as z from 'zod/mini';
import type { Moment } from '../food-chain/index.ts';
import { defineFormat } from './format.ts';

export const BLOCKS_PATH = 'blocks';
export const MAX_BLOCKS = 200;

export interface Block {
  readonly id: string;
  /** Null for a bot, which is blocked like anyone else so that blocking does not show it to be one. */
  readonly uid: string | null;
  /** What the blocker knew them as. */
  readonly name: string;
  readonly at: Moment;
  /** The game in which it was made, for as long as that game has secrets. */
  readonly gameId: string | null;
}

/** Only the server reads it. It is stored with `uids`, by which a player is found in others' lists. */
export const BLOCKS = defineFormat<{ readonly blocks: readonly Block[] }, [uid: string]>({
  path: (uid) => `${BLOCKS_PATH}/${uid}`,
  version: 1,
  schema: z.object({
    blocks: z.array(
      z.object({
        id: z.string(),
        uid: z.nullable(z.string()),
        name: z.string(),
        at: z.number(),
        gameId: z.nullable(z.string()),
      }),
    ),
  }),
});

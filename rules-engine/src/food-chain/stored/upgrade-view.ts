import * as z from 'zod/mini';
import type { Memories } from '../model/ability-types.ts';

const choicesV1 = z.looseObject({ disguise: z.nullable(z.string()), prediction: z.nullable(z.int()) });

const viewV1 = z.looseObject({
  results: z.nullable(z.array(choicesV1)),
  me: z.optional(choicesV1),
  legal: z.optional(z.looseObject({ disguise: z.array(z.string()), predict: z.array(z.int()) })),
});

/** Turns a player's or a spectator's view of version 1 into today's, keeping any other fields. Throws if it is damaged. */
export function upgradeViewV1(stored: unknown): Record<string, unknown> {
  const { me, legal, results, ...rest } = z.parse(viewV1, stored);
  const publicPart = { ...rest, results: results?.map(withAbilities) ?? null };
  if (!me || !legal) return publicPart;
  const { disguise, predict: prediction, ...actions } = legal;
  const use = { ...(disguise.length > 0 && { disguise }), ...(prediction.length > 0 && { prediction }) };
  return { ...publicPart, me: { ...withAbilities(me), away: false }, legal: { ...actions, use } };
}

/** Version 1 gave every player a `disguise` and a `prediction`, null unless its role had that ability. */
export function withAbilities(player: unknown): { abilities: Memories } {
  const { disguise, prediction, ...rest } = z.parse(choicesV1, player);
  return {
    ...rest,
    abilities: { ...(disguise !== null && { disguise }), ...(prediction !== null && { prediction }) },
  };
}

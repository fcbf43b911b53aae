import * as z from 'zod/mini';
import type { Sanction } from '../lobby/sanctions.ts';

/** Holds a player's bans and silences. One made in the console, with any fields, is a ban for good. */
export const banPath = (uid: string): string => `bans/${uid}`;

export const sanctionsField: z.ZodMiniType<readonly Sanction[]> = z.array(
  z.object({
    id: z.string(),
    kind: z.enum(['silence', 'ban']),
    reason: z.string(),
    until: z.nullable(z.number()),
  }),
);

/** Its fields are the operator's own notes, so none of them is shown to the player. */
const CONSOLE_BAN: Sanction = { id: 'console', kind: 'ban', reason: '', until: null };

/** Opens what `snapshot.data()` gave. Some of the sanctions may have run out: ask `sanctionAt`. */
export function openSanctions(data: Readonly<Record<string, unknown>> | undefined): readonly Sanction[] {
  if (data === undefined) return [];
  return z.safeParse(sanctionsField, data.sanctions).data ?? [CONSOLE_BAN];
}

import * as z from 'zod/mini';
import type { Sanction } from '../lobby/sanctions.ts';

export const BANS_PATH = 'bans';
/** Holds a player's bans and silences. One made in the console, with any fields, is a ban for good. */
export const banPath = (uid: string): string => `${BANS_PATH}/${uid}`;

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

type Fields = Readonly<Record<string, unknown>>;

/** Opens what `snapshot.data()` gave. Some of the sanctions may have run out: ask `sanctionAt`. */
export function openSanctions(data: Fields | undefined): readonly Sanction[] {
  if (data === undefined) return [];
  return z.safeParse(sanctionsField, data.sanctions).data ?? [CONSOLE_BAN];
}

interface Snapshot<Ref, Time> {
  readonly ref: Ref;
  readonly updateTime?: Time;
}

interface Batch<Ref, Time> {
  create(ref: Ref, fields: Fields): unknown;
  update(ref: Ref, fields: Fields, precondition: { lastUpdateTime: Time }): unknown;
  delete(ref: Ref, precondition: { lastUpdateTime: Time }): unknown;
}

/**
 * Adds a player's new list to a batch of the Admin SDK, which then commits only if `read` is still as it was.
 * An operator's own fields stay. `stamp` makes the SDK's timestamp, for the TTL policy.
 */
export function writeSanctions<Ref, Time>(
  batch: Batch<NoInfer<Ref>, NoInfer<Time>>,
  { ref, updateTime }: Snapshot<Ref, Time>,
  sanctions: readonly Sanction[],
  stamp: (moment: number) => unknown,
): void {
  const ends = sanctions.map(({ until }) => until ?? Infinity);
  const fields = { sanctions, endsAt: ends.includes(Infinity) ? null : stamp(Math.max(0, ...ends)) };
  if (sanctions.length === 0) {
    if (updateTime) batch.delete(ref, { lastUpdateTime: updateTime });
  } else if (updateTime) batch.update(ref, fields, { lastUpdateTime: updateTime });
  else batch.create(ref, fields);
}

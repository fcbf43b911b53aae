import { signalsSchema, type Command, type Seat } from '@food-chain/rules-engine/food-chain';
import * as z from 'zod/mini';
import type { Message } from '#lib/food-chain/table/link.ts';
import { tabShelf } from '#lib/ui/tab-shelf.ts';
import { readEntries, type Entry } from '../outbox.ts';

/** The id that it is written under. It is null until the first write. */
const slot = z.nullable(z.string());
const command = z.custom<Command>((value) => z.safeParse(z.object({ type: z.string() }), value).success);

const line = z.object({
  kind: z.literal('chat'),
  slot,
  channel: z.string(),
  text: z.string(),
  signals: signalsSchema,
});
const order = z.object({
  kind: z.literal('command'),
  slot,
  phase: z.string(),
  command,
  text: z.nullable(z.string()),
  nonce: z.int(),
});

/** What a seat sends, as its outbox keeps it. */
export const postSchema = z.discriminatedUnion('kind', [line, order]);
export type Post = z.infer<typeof postSchema>;
export type ChatPost = z.infer<typeof line>;
export type CommandPost = z.infer<typeof order>;

export const outboxName = (gameId: string): string => `outbox:${gameId}`;

/** How many lines and whispers an earlier page of this tab left waiting. It needs no connection. */
export function waitingLines(gameId: string): number {
  const entries = readEntries(tabShelf(outboxName(gameId)), postSchema);
  return entries.filter(({ item, isUnsent }) => item.text !== null && !isUnsent).length;
}

/** A line or a whisper as its writer sees it before it is delivered. Other commands are not in the log. */
export function messageFor({ key, item, at, isUnsent }: Entry<Post>, seat: Seat): Message | null {
  const shown = { id: key, seat, at, delivery: isUnsent ? 'unsent' : 'waiting' } as const;
  if (item.kind === 'chat')
    return { ...shown, kind: 'chat', target: null, text: item.text, signals: item.signals };
  if (item.command.type !== 'whisper') return null;
  const { target, signals } = item.command;
  return { ...shown, kind: 'whisper', target, text: item.text ?? '', signals };
}

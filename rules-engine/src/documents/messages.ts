import * as z from 'zod/mini';
import { signalsSchema, type Signal } from '../food-chain/model/signal.ts';
import type { Seat } from '../food-chain/model/state.ts';
import { GRAVEYARD } from '../food-chain/model/statement.ts';
import type { Stamp } from './common.ts';
import { stampField } from './fields.ts';
import { defineFormat } from './format.ts';
import { readerField, SLOTS, type Reader } from './games.ts';

export const messagesPath = (gameId: string): string => `games/${gameId}/messages`;

/** How many lines one seat may write in a channel. */
export function slotsInChannel(channel: string): number {
  return channel === GRAVEYARD ? SLOTS.graveyardMessages : SLOTS.messagesPerChannel;
}

interface Envelope {
  readonly seat: Seat;
  readonly channel: string;
  readonly to: readonly Reader[];
  /** The server's time of the write. */
  readonly at: Stamp;
  readonly expireAt: Stamp;
}

interface Words {
  /** Empty only where signals were sent without words. */
  readonly text: string;
  readonly signals: readonly Signal[];
}

/** A person's page writes its own chat lines. The server writes the bots' lines alike, and all whispers. */
export type MessageDoc = Envelope &
  (
    | ({ readonly kind: 'chat' } & Words)
    | ({ readonly kind: 'whisper'; readonly target: Seat } & Words)
    | { readonly kind: 'whisper-notice'; readonly target: Seat }
  );

const envelope = {
  seat: z.int(),
  channel: z.string(),
  to: z.array(readerField),
  at: stampField,
  expireAt: stampField,
};
// The rules check only the size of a line's signals. If they make no sense, the words are still read.
const words = { text: z.string(), signals: z.catch(signalsSchema, []) };

/** The first release stored no kind, and at most one signal, which could come without text. */
function withKind(fields: Record<string, unknown>): unknown {
  if ('kind' in fields) return fields;
  const { target, text, signal } = fields;
  const kind = target === undefined ? 'chat' : text || signal ? 'whisper' : 'whisper-notice';
  return { ...fields, kind, text: text ?? '', signals: signal ? [signal] : [] };
}

/** A message carries no `version`, so that a line is as small as it can be. */
export const MESSAGE = defineFormat<MessageDoc, [gameId: string, id: string]>({
  path: (gameId, id) => `${messagesPath(gameId)}/${id}`,
  version: 1,
  schema: z.pipe(
    z.pipe(z.looseObject({}), z.transform(withKind)),
    z.discriminatedUnion('kind', [
      z.object({ kind: z.literal('chat'), ...envelope, ...words }),
      z.object({ kind: z.literal('whisper'), ...envelope, ...words, target: z.int() }),
      z.object({ kind: z.literal('whisper-notice'), ...envelope, target: z.int() }),
    ]),
  ),
});

import * as z from 'zod/mini';
import type { Command, Seat } from '../food-chain/index.ts';
import { upgradeCommandV1 } from '../food-chain/stored/upgrade-command.ts';
import type { Stamp } from './common.ts';
import { stampField } from './fields.ts';
import { defineFormat } from './format.ts';

export const GAMES_PATH = 'games';
export const gamePath = (gameId: string): string => `${GAMES_PATH}/${gameId}`;
export const seatsPath = (gameId: string): string => `games/${gameId}/seats`;
export const seatPath = (gameId: string, uid: string): string => `${seatsPath(gameId)}/${uid}`;
export const commandsPath = (gameId: string): string => `games/${gameId}/commands`;
export const replayPath = (gameId: string): string => `replays/${gameId}`;

/** A game, with its views, commands and chat, is deleted this long after it starts. Its replay stays. */
export const GAME_KEPT_DAYS = 7;

/**
 * How much one seat may write. Security rules cannot count documents, so they cap the `n` in a create-only id.
 * `firestore.rules` repeats these figures, and its tests hold the two together.
 */
export const SLOTS = {
  commandsPerPhase: 50,
  whispers: 50,
  messagesPerChannel: 80,
  graveyardMessages: 300,
  heartbeats: 2000,
} as const;

/** Whispers have slots of their own, so that talk never uses up a seat's moves and attacks. */
export const WHISPER_SCOPE = 'whisper';

/**
 * The id of a command (`scope` is its phase), a whisper or a chat line (`scope` is its channel). A writer picks an
 * unused `n` at random, so that two tabs rarely collide and an id says nothing of how much was sent before.
 */
export function slotId(scope: string, seat: Seat, n: number): string {
  return `${scope}-${seat}-${n}`;
}

/** The seat that the server sends a host's orders from. The security rules let no client write it. */
export const HOST_SEAT = 0;

export type Origin =
  | { readonly kind: 'queue' | 'practice' }
  | { readonly kind: 'room'; readonly code: string; readonly showNames: boolean };

export const originField: z.ZodMiniType<Origin> = z.union([
  z.object({ kind: z.enum(['queue', 'practice']) }),
  z.object({ kind: z.literal('room'), code: z.string(), showNames: z.boolean() }),
]);

/**
 * What stands for a seat in a message's `to`, for the whole game. It is a token that the security rules can work
 * out from the first holder's uid, with no look-up. In a game of format 1 it is the seat's number.
 */
export type Reader = string | Seat;
export const readerField: z.ZodMiniType<Reader> = z.union([z.string(), z.int()]);

/** A living player's page sends a heartbeat this often. */
export const HEARTBEAT_MS = 20_000;
/** A bot minds the seat of a page that has been silent for this long. */
export const AWAY_AFTER_MS = 30_000;

/** Who holds a seat now. The holder's page writes its heartbeats here, and reads the server's time back. */
export const SEAT = defineFormat({
  path: seatPath,
  version: 1,
  schema: z.object({
    seat: z.int(),
    /** For the rules to look up, once the seat has moved to another device. */
    reader: z.optional(readerField),
    seenAt: z._default(z.nullable(stampField), null),
    beats: z._default(z.int(), 0),
    expireAt: stampField,
  }),
});

export interface CommandDoc {
  readonly seat: Seat;
  readonly phase: string;
  /** A nudge asks for nothing but a look at the clock, and shows that its sender is there. */
  readonly command: Command | { readonly type: 'nudge' };
  /** The words of a whisper. */
  readonly text: string | null;
  /** A random integer. A tab tells by it whether the command that took an id was its own or another tab's. */
  readonly nonce: number;
  readonly pending: boolean;
  /** Copied from the sender's view. */
  readonly expireAt: Stamp;
}

/** Only the envelope. The engine reads `command` and `text`, so that it can tell the sender what was wrong. */
export const COMMAND = defineFormat({
  path: (gameId: string, id: string) => `${commandsPath(gameId)}/${id}`,
  version: 1,
  schema: z.object({
    seat: z.int(),
    phase: z.string(),
    // A command states no version, and one from the last release may still be pending after a deploy.
    command: z.optional(z.transform(upgradeCommandV1)),
    text: z.optional(z.unknown()),
    nonce: z.catch(z.nullable(z.number()), null),
  }),
});

import type { Chat, Command, PublicView, Refusal, Replay, Seat, Signal, View } from '../food-chain/index.ts';
import type { Stamp } from './common.ts';

export const gamePath = (gameId: string): string => `games/${gameId}`;
export const seatPath = (gameId: string, uid: string): string => `games/${gameId}/seats/${uid}`;
export const viewPath = (gameId: string, uid: string): string => `games/${gameId}/views/${uid}`;
export const commandsPath = (gameId: string): string => `games/${gameId}/commands`;
export const messagesPath = (gameId: string): string => `games/${gameId}/messages`;
export const replayPath = (gameId: string): string => `replays/${gameId}`;
export const spectatorPath = (code: string, gameId: string): string => `rooms/${code}/tables/${gameId}`;

/** A game, with its views, commands and chat, is deleted this long after it starts. Its replay stays. */
export const GAME_KEPT_DAYS = 7;

/**
 * Security rules cannot count, so they cap the `n` in a create-only id. `firestore.rules` repeats these
 * figures, and its tests hold the two together.
 */
export const SLOTS = { commandsPerPhase: 50, messagesPerChannel: 80, graveyardMessages: 300 } as const;

/**
 * The id of a command (`scope` is its phase) or a chat line (`scope` is its channel). A client picks an unused
 * `n` at random, so that two tabs rarely collide and an id says nothing of how much was sent before.
 */
export function slotId(scope: string, seat: Seat, n: number): string {
  return `${scope}-${seat}-${n}`;
}

export type Origin =
  | { readonly kind: 'queue' | 'practice' }
  | { readonly kind: 'room'; readonly code: string; readonly showNames: boolean };

export const VIEW_VERSION = 1;

interface TableDoc {
  readonly version: typeof VIEW_VERSION;
  /** The roles are not repeated in every view: they are in `rulesets/{rulesetHash}`. */
  readonly rulesetHash: string;
  readonly origin: Origin;
  /** A room's display names by seat, from seat 1; null until they may be shown. */
  readonly names: readonly (string | null)[] | null;
  readonly expireAt: Stamp;
}

/** How a command ended. */
export interface Answer {
  readonly id: string;
  /** As it was sent. */
  readonly nonce: number | null;
  readonly refusal: Refusal | null;
}

export interface ViewDoc extends TableDoc, Omit<View, 'roles'> {
  readonly phaseId: string;
  /** The answers to this player's latest commands, oldest first. */
  readonly answers: readonly Answer[];
}

export interface SpectatorDoc extends TableDoc, Omit<PublicView, 'roles'> {}

export interface CommandDoc {
  readonly seat: Seat;
  readonly phase: string;
  /** A nudge asks for nothing but a look at the clock. */
  readonly command: Command | { readonly type: 'nudge' };
  readonly text: string | null;
  /** A random integer. A tab tells by it whether the command that took an id was its own or another tab's. */
  readonly nonce: number;
  readonly pending: boolean;
  /** Copied from the sender's view. */
  readonly expireAt: Stamp;
}

/**
 * Plain chat has only `text`, and the client writes it. The rest come from commands: a signal, with the
 * words that it was typed as, if any; a whisper, with `target`; and a whisper's public notice, with `target`
 * and neither text nor signal.
 */
export interface MessageDoc extends Chat {
  readonly seat: Seat;
  readonly text?: string;
  readonly signal?: Signal;
  readonly target?: Seat;
  /** The server's time. */
  readonly at: Stamp;
  /** Copied from the sender's view. */
  readonly expireAt: Stamp;
}

export interface ReplayDoc extends Replay {
  readonly endedAt: Stamp;
}

import type { Snippet } from 'svelte';
import type { Command, Moment, Refusal, Seat, Signal, View } from '@food-chain/rules-engine/food-chain';
import type { Health } from '#lib/firebase/health.ts';

/** A `waiting` line may still arrive. An `unsent` one never will. Only their writer sees either. */
export type Delivery = 'sent' | 'waiting' | 'unsent';

export interface Message {
  readonly id: string;
  readonly kind: 'chat' | 'whisper' | 'whisper-notice';
  readonly seat: Seat;
  /** Who is whispered to. Null in open chat. */
  readonly target: Seat | null;
  /** Empty in a whisper's notice, as are the signals. */
  readonly text: string;
  readonly signals: readonly Signal[];
  /** When the server took it, or else when it was written. */
  readonly at: Moment;
  readonly delivery: Delivery;
}

/** Why something was not done: the rules refused it, or the seat has sent all that it may. */
export type Failure = Refusal | 'too-many';

/** All that the game screen needs of a game, whether it runs on a server or in this page. Its fields are reactive. */
export interface TableLink {
  readonly view: View;
  /** A room's display names by seat, from seat 1, once they may be shown. */
  readonly names: readonly (string | null)[] | null;
  /** The whole game's, oldest first, and then this player's lines that have not been delivered. */
  readonly messages: readonly Message[];
  readonly health: Health;
  /** The time by the game's clock. */
  now(): Moment;
  /** Resolves to null once the command has taken effect. `text` is the words of a whisper. */
  send(command: Command, text?: string): Promise<Failure | null>;
  /** Posts a line in `channel`, and never in another. */
  chat(channel: string, text: string, signals: readonly Signal[]): Promise<Failure | null>;
}

/** What the page around the game offers. The screen leaves out a control whose part is missing. */
export interface Venue {
  /** Called once the player has left the game for good. */
  readonly onleft?: () => void;
  /** The same, for a player who wants another game. */
  readonly onrequeue?: () => void;
  /** What the game has earned the player, shown with the results. */
  readonly rewards?: Snippet;
  /** Shown under the results' cards, so that it keeps none of them out of sight. */
  readonly footnote?: Snippet;
  /** The ways on from the results. `leave` gives up the seat, and then calls back. */
  readonly afterwards?: Snippet<[leave: (then: () => void) => void]>;
  /** For a room's host: their controls. `isBrief` asks only for the one that gets the game going again. */
  readonly hosting?: Snippet<[isBrief: boolean, done?: () => void]>;
  /** A room's score for the night, which heads the results. */
  readonly score?: Snippet;
  readonly onreport?: (seat: Seat, nickname: string) => void;
  readonly onblock?: (seat: Seat, nickname: string) => void;
}

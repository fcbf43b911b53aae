import type { Snippet } from 'svelte';
import type { MessageDoc } from '@food-chain/rules-engine/documents';
import type { Command, Moment, Refusal, Seat, View } from '@food-chain/rules-engine/food-chain';

export interface Message extends Pick<MessageDoc, 'seat' | 'text' | 'signal' | 'target'> {
  readonly id: string;
  /** Null while this player's own line is still on its way. */
  readonly at: Moment | null;
}

/** Why something was not done: the rules refused it, or the seat has sent all that it may. */
export type Failure = Refusal | 'too-many';

export type Connection = 'live' | 'behind' | 'offline';

/** All that the game screen needs of a game, whether it runs on a server or in this page. Its fields are reactive. */
export interface TableLink {
  readonly view: View;
  /** A room's display names by seat, from seat 1, once they may be shown. */
  readonly names: readonly (string | null)[] | null;
  readonly messages: readonly Message[];
  readonly connection: Connection;
  /** The time by the game's clock. */
  now(): Moment;
  /** Resolves to null once the command has taken effect. `text` is the typed words of a whisper or a claim. */
  send(command: Command, text?: string): Promise<Failure | null>;
  /** Posts plain words in `channel`, and never in another. */
  chat(channel: string, text: string): Promise<Failure | null>;
}

/** What the page around the game offers. The screen leaves out a control whose part is missing. */
export interface Venue {
  /** Called once the player has left the game for good. */
  readonly onleft?: () => void;
  /** The same, for a player who wants another game. */
  readonly onrequeue?: () => void;
  /** The ways on from the results. `leave` gives up the seat, and then calls back. */
  readonly afterwards?: Snippet<[leave: (then: () => void) => void]>;
  readonly onreport?: (seat: Seat, nickname: string) => void;
}

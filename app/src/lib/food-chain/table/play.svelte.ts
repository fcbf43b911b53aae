import { createContext } from 'svelte';
import {
  roleOf,
  type AbilityId,
  type Command,
  type Moment,
  type Role,
  type RoleId,
  type Seat,
  type View,
} from '@food-chain/rules-engine/food-chain';
import { possibleRoles } from '@food-chain/rules-engine/food-chain/bots';
import { describeChoice } from '#lib/food-chain/abilities.ts';
import { m } from '#lib/paraglide/messages.js';
import { Stored } from '#lib/ui/stored.svelte.ts';
import { heardMessages } from './chat/heard.ts';
import type { Failure, Message, TableLink } from './link.ts';
import { entryFor, type Entry } from './notebook.ts';
import { Notes } from './notes.svelte.ts';
import { namingAt, nicknameAt } from './words/events.ts';
import { describeFailure, TELLING_FAILURES } from './words/failures.ts';
import { describeGoal } from './words/roles.ts';

export type OpenSheet =
  | { readonly kind: 'card' | 'notebook' | 'reserve' | 'menu' | 'rules' | 'leave' | 'bet' }
  | { readonly kind: 'ability'; readonly ability: AbilityId }
  | { readonly kind: 'player'; readonly seat: Seat }
  | { readonly kind: 'signal'; readonly whisperTo: Seat | null };

/** A line for this player alone. Its words are a function, so that they follow the language. */
export interface Notice {
  readonly at: Moment;
  readonly words: () => string;
}

const secrets = new Stored('secrets', 'shown', ['shown', 'hidden']);

/** A view that no deal fits must cost the player only the notebook's deductions, and not the game's page. */
function deduceOrRuleOutNothing(view: View): RoleId[][] {
  try {
    return possibleRoles(view);
  } catch (error) {
    console.error(error);
    return view.players.map(() => view.roles.map(({ id }) => id));
  }
}

/** One player's game as the screen holds it: the link, and what the player has open, typed and noted. */
export class Play {
  readonly link: TableLink;
  /** Null for a game that is not stored, such as the tutorial's. */
  readonly gameId: string | null;
  readonly notes: Notes;
  sheet: OpenSheet | null = $state.raw(null);
  draft = $state('');
  /** Whether the draft is to be sent without the meaning that was read into it. */
  isReadingDropped = $state(false);
  /** Sent, and not yet answered. */
  pending: readonly Command[] = $state.raw([]);
  notices: readonly Notice[] = $state.raw([]);
  chatBox: HTMLInputElement | undefined;

  readonly #possibleRoles = $derived(deduceOrRuleOutNothing(this.view));

  readonly messages: readonly Message[];

  constructor(link: TableLink, gameId: string | null) {
    this.link = link;
    this.gameId = gameId;
    this.notes = new Notes(gameId);
    this.messages = $derived(heardMessages(link.messages, link.view, this.notes.current.muted));
  }

  get view(): View {
    return this.link.view;
  }

  get role(): Role {
    return roleOf(this.view, this.view.me.role);
  }

  get goal(): string {
    const { prediction, wager } = this.view.me.abilities;
    const named = this.role.win.kind === 'wager' ? wager : prediction;
    return describeGoal(this.view, this.role, named ? describeChoice(named, namingAt(this.view)) : undefined);
  }

  /** Whether secrets are kept off the screen, for a player who is streaming or overlooked. */
  get discreet(): boolean {
    return secrets.current === 'hidden';
  }

  set discreet(hidden: boolean) {
    secrets.current = hidden ? 'hidden' : 'shown';
  }

  nickname(seat: Seat): string {
    return nicknameAt(this.view, seat);
  }

  entry(seat: Seat): Entry {
    const { view, messages } = this;
    return entryFor(seat, {
      view,
      messages,
      possibleRoles: this.#possibleRoles,
      guesses: this.notes.current.guesses,
    });
  }

  isSending(type: Command['type']): boolean {
    return this.pending.some((command) => command.type === type);
  }

  /** Closes any sheet and sends a command. Resolves to whether it took effect; if not, the player is told why. */
  async act(command: Command, text?: string): Promise<boolean> {
    this.sheet = null;
    this.pending = [...this.pending, command];
    const failure = await this.link.send(command, text);
    this.pending = this.pending.filter((other) => other !== command);
    if (failure) this.refuse(failure, command.type);
    return failure === null;
  }

  async leave(then: () => void): Promise<void> {
    if (await this.act({ type: 'leave' })) then();
  }

  refuse(failure: Failure, attempt?: Command['type']): void {
    const isTelling = TELLING_FAILURES.includes(failure) || (attempt === 'peek' && failure === 'wrong-phase');
    this.tell(() =>
      isTelling && this.discreet ? m.table_refused_secretly() : describeFailure(failure, attempt),
    );
  }

  tell(words: Notice['words']): void {
    // Never above a line that is already there, even if the clock is a little behind.
    const latest = [this.view.events.at(-1), this.link.messages.at(-1), this.notices.at(-1)].map(
      (line) => line?.at ?? 0,
    );
    this.notices = [...this.notices, { at: Math.max(this.link.now(), ...latest), words }];
  }
}

export const [getPlay, setPlay] = createContext<Play>();

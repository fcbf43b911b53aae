import type { Moment } from '@food-chain/rules-engine/food-chain';
import * as z from 'zod/mini';
import type { Shelf } from '#lib/ui/tab-shelf.ts';
import { Cell } from './cell.ts';

export interface Entry<Item> {
  readonly key: string;
  readonly item: Item;
  /** When the player sent it. */
  readonly at: Moment;
  /** It was refused, and will never arrive. */
  readonly isUnsent: boolean;
}

/** How one kind of thing gets to the server. */
export interface Courier<Item, Failure> {
  readonly schema: z.core.$ZodType<Item>;
  /** Items of one lane go one at a time, in order. With no lane, an item goes at once. */
  laneOf(item: Item): string | null;
  /** Whether it stays after a failure, for the player to see. */
  keepsUnsent(item: Item): boolean;
  /**
   * Resolves only when the outcome is certain. It runs again after a reload, so before each write it must `keep`
   * whatever makes a repeat of that write harmless.
   */
  deliver(entry: Entry<Item>, keep: (item: Item) => void): Promise<Failure | null>;
}

/** Holds what a player has sent until its outcome is known, through breaks in the line and reloads. */
export class Outbox<Item, Failure> {
  /** Oldest first. */
  readonly entries: Cell<readonly Entry<Item>[]>;
  readonly #shelf: Shelf;
  readonly #courier: Courier<Item, Failure>;
  readonly #lanes = new Map<string, Promise<unknown>>();
  #isClosed = false;

  constructor(shelf: Shelf, courier: Courier<Item, Failure>) {
    this.#shelf = shelf;
    this.#courier = courier;
    this.entries = new Cell(readEntries(shelf, courier.schema));
    for (const entry of this.entries.current) if (!entry.isUnsent) void this.#dispatch(entry);
  }

  /** Resolves to null once the item has taken effect, or to why it never will. */
  send(item: Item, at: Moment): Promise<Failure | null> {
    const entry = { key: randomId(), item, at, isUnsent: false };
    this.#store([...this.entries.current, entry]);
    return this.#dispatch(entry);
  }

  /** Leaves what is undecided on the shelf, for the next outbox to take up. */
  close(): void {
    this.#isClosed = true;
  }

  #dispatch(entry: Entry<Item>): Promise<Failure | null> {
    const lane = this.#courier.laneOf(entry.item);
    if (lane === null) return this.#deliver(entry);
    const delivery = (this.#lanes.get(lane) ?? Promise.resolve()).then(() => this.#deliver(entry));
    this.#lanes.set(lane, delivery.catch(console.error));
    return delivery;
  }

  async #deliver(entry: Entry<Item>): Promise<Failure | null> {
    const change = (edit: (stored: Entry<Item>) => Entry<Item> | []): void =>
      this.#store(
        this.entries.current.flatMap((stored) => (stored.key === entry.key ? edit(stored) : stored)),
      );
    const keep = (item: Item): void => {
      // A write whose slot is not on the shelf would be made again by the next outbox, in another slot.
      if (this.#isClosed) throw new Closed();
      change((stored) => ({ ...stored, item }));
    };
    try {
      const failure = await this.#courier.deliver(entry, keep);
      const stays = failure !== null && this.#courier.keepsUnsent(entry.item);
      change((stored) => (stays ? { ...stored, isUnsent: true } : []));
      return failure;
    } catch (error) {
      if (error instanceof Closed) return new Promise(() => undefined);
      throw error;
    }
  }

  #store(entries: readonly Entry<Item>[]): void {
    if (this.#isClosed) return;
    this.#shelf.write(entries.length > 0 ? JSON.stringify(entries) : '');
    this.entries.current = entries;
  }
}

class Closed extends Error {}

/** What a shelf holds. An entry that cannot be opened is left out. */
export function readEntries<Item>(shelf: Shelf, item: z.core.$ZodType<Item>): readonly Entry<Item>[] {
  const entry = z.object({ key: z.string(), item, at: z.number(), isUnsent: z.boolean() });
  try {
    const stored = z.parse(z.array(z.unknown()), JSON.parse(shelf.read() || '[]'));
    return stored.flatMap((each) => (z.safeParse(entry, each).data as Entry<Item> | undefined) ?? []);
  } catch {
    return [];
  }
}

export function randomId(): string {
  return crypto.getRandomValues(new Uint32Array(2)).join('-');
}

import { rememberedHash, type Save, type SoloTypes } from '@food-chain/rules-engine/solo';
import { pack, unpack } from './packing.ts';

export type Store = Pick<Storage, 'getItem' | 'setItem' | 'removeItem'>;

export const SAVE_KEY_PREFIX = 'food-chain:solo:';

/** It cannot match inside a JSON string, where the quotation marks would be escaped. */
const PART = /\{"part":"([0-9a-f]{16})"\}/g;

/**
 * Lays a save out in browser storage. Its large parts, which never change, are the run's content and each record of
 * the history. Each is compressed under a key of its own, so an action rewrites only the head, which names them.
 *
 * Every method throws where storage is blocked or full.
 */
export class SaveStorage {
  readonly #key: string;
  readonly #store: () => Store;
  /** The parts that the latest head names and that are known to be readable. */
  #stored = new Set<string>();

  constructor(id: string, store: () => Store) {
    this.#key = SAVE_KEY_PREFIX + id;
    this.#store = store;
  }

  readHead(): string | null {
    return this.#store().getItem(this.#key);
  }

  /** The whole save's text. A part that is missing or unreadable stays a name, which no schema accepts. */
  withParts(head: string): string {
    this.#stored = new Set();
    return head.replace(PART, (name, hash: string) => {
      try {
        const text = unpack(this.#store().getItem(this.#partKey(hash)) ?? '');
        JSON.parse(text);
        this.#stored.add(hash);
        return text;
      } catch {
        return name;
      }
    });
  }

  /** Gives the new head. New parts go in before it and old ones out after it, so a failure loses nothing. */
  write<T extends SoloTypes>(save: Save<T>, mark: unknown): string {
    const parts = new Map<string, object>();
    const named = (value: object): { part: string } => {
      parts.set(rememberedHash(value), value);
      return { part: rememberedHash(value) };
    };
    const current = save.current?.content
      ? { ...save.current, content: named(save.current.content) }
      : save.current;
    const head = JSON.stringify({ ...save, current, history: save.history.map(named), mark });

    const added = [...parts.keys()].filter((hash) => !this.#stored.has(hash));
    try {
      for (const hash of added)
        this.#store().setItem(this.#partKey(hash), pack(JSON.stringify(parts.get(hash))));
      this.#store().setItem(this.#key, head);
    } catch (refusal) {
      const inUse = this.readHead() ?? '';
      this.#remove(added.filter((hash) => !inUse.includes(hash)));
      throw refusal;
    }
    this.#remove([...this.#stored].filter((hash) => !parts.has(hash)));
    this.#stored = new Set(parts.keys());
    return head;
  }

  /** Copies a head that cannot be opened to a key of its own. The parts that it names stay where they are. */
  keep(head: string): void {
    this.#store().setItem(`${this.#key}:kept:${Date.now()}`, head);
    this.#stored = new Set();
  }

  #remove(hashes: readonly string[]): void {
    for (const hash of hashes) this.#store().removeItem(this.#partKey(hash));
  }

  #partKey(hash: string): string {
    return `${this.#key}:part:${hash}`;
  }
}

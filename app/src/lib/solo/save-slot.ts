import { fail, ok, type Result } from '@food-chain/rules-engine/core';
import {
  EMPTY_SAVE,
  mergeSaves,
  readSave,
  saveDocument,
  withCurrentRun,
  type RunRecord,
  type Save,
  type SavedRun,
  type SaveFault,
  type SoloRuleset,
  type SoloTypes,
} from '@food-chain/rules-engine/solo';
import { createSubscriber } from 'svelte/reactivity';
import { SaveStorage, type Store } from './save-storage.ts';

/**
 * - `damaged`, `newer`: the stored data cannot be opened, and nothing is written until it is set aside.
 * - `unsaved`: storage is full or blocked, so play goes on in memory and every action tries again.
 */
type SaveProblem = 'damaged' | 'newer' | 'unsaved';

/** What the screens that look after a save need of it, whichever game it is of. */
export type AnySlot = Pick<
  SaveSlot<SoloTypes>,
  'id' | 'problem' | 'unreadable' | 'endings' | 'export' | 'import' | 'wouldReplaceRun' | 'setAside'
>;

/** The store is fetched on use, because merely naming `localStorage` throws where it is blocked. */
const browserStore = (): Store => localStorage;

interface Held<T extends SoloTypes> {
  readonly storage: SaveStorage;
  save: Save<T>;
  problem: SaveProblem | null;
  /** The stored head that `save` grew from. Anything else in storage is another tab's progress. */
  head: string | null;
  /** Where `save` stands with the account's copy. It is stored in the head, so that the two can never disagree. */
  mark: unknown;
  readonly watchers: Set<() => void>;
}

/** Kept for the page's life, so that a run which storage has refused outlives a visit to another screen. */
const HELD = new WeakMap<() => Store, Map<string, unknown>>();

function heldFor<T extends SoloTypes>(id: string, store: () => Store): Held<T> {
  const games = HELD.get(store) ?? new Map<string, unknown>();
  const held = games.get(id) ?? {
    storage: new SaveStorage(id, store),
    save: EMPTY_SAVE,
    problem: null,
    head: null,
    mark: undefined,
    watchers: new Set(),
  };
  HELD.set(store, games.set(id, held));
  return held as Held<T>;
}

/** A solo ruleset's save in this browser. Its getters are reactive, and follow other tabs. */
export class SaveSlot<T extends SoloTypes> {
  readonly id: string;
  readonly #ruleset: SoloRuleset<T>;
  readonly #held: Held<T>;

  readonly #track = createSubscriber((changed) => {
    this.#held.watchers.add(changed);
    const follow = (): void => void this.#followStorage();
    const listening = new AbortController();
    addEventListener('storage', follow, { signal: listening.signal });
    // A page that comes back from the back-forward cache has missed its storage events.
    addEventListener('pageshow', follow, { signal: listening.signal });
    queueMicrotask(follow);
    return () => {
      this.#held.watchers.delete(changed);
      listening.abort();
    };
  });

  constructor(ruleset: SoloRuleset<T>, store = browserStore) {
    this.id = ruleset.save.id;
    this.#ruleset = ruleset;
    this.#held = heldFor(this.id, store);
    this.#followStorage();
  }

  get current(): SavedRun<T> | null {
    this.#track();
    return this.#held.save.current;
  }

  get history(): readonly RunRecord<T>[] {
    this.#track();
    return this.#held.save.history;
  }

  get endings(): Readonly<Record<string, number>> {
    this.#track();
    return this.#held.save.endings;
  }

  get problem(): SaveProblem | null {
    this.#track();
    return this.#held.problem;
  }

  get unreadable(): boolean {
    return this.problem === 'damaged' || this.problem === 'newer';
  }

  /** False if another tab got there first: nothing is stored, and `current` is now that tab's. */
  commit(current: SavedRun<T>): boolean {
    return this.#change((save) => withCurrentRun(this.#ruleset, save, current, Date.now()));
  }

  clear(): boolean {
    return this.#change((save) => ({ ...save, current: null }));
  }

  /** For syncing: the save and its mark as storage has them now. */
  latest(): { readonly save: Save<T>; readonly mark: unknown } {
    this.#followStorage();
    return { save: this.#held.save, mark: this.#held.mark };
  }

  /** Stores what syncing has made of `latest()`. */
  commitSynced(save: Save<T>, mark: unknown): boolean {
    return this.#change(() => save, mark);
  }

  /** Data that cannot be opened is exported as it is stored. */
  export(): string {
    const { storage, save, head } = this.#held;
    if (this.unreadable && head !== null) return storage.withParts(head);
    return JSON.stringify(saveDocument(this.#ruleset, save, Date.now()));
  }

  /** Whether importing this text would take the place of the current run. */
  wouldReplaceRun(text: string): boolean {
    if (!this.current) return false;
    const imported = readSave(this.#ruleset, text);
    return imported.ok && imported.value.current !== null;
  }

  import(text: string): Result<null, SaveFault | 'not-stored'> {
    const imported = readSave(this.#ruleset, text);
    if (!imported.ok) return fail(imported.error.fault);
    const merge = (save: Save<T>): Save<T> => mergeSaves(this.#ruleset, save, imported.value, Date.now());
    return this.setAside() && this.#change(merge) ? ok(null) : fail('not-stored');
  }

  /** Keeps unreadable data under a key of its own, and carries on with whatever of it could be read. */
  setAside(): boolean {
    this.#followStorage();
    if (!this.unreadable) return true;
    try {
      this.#held.storage.keep(this.#held.head ?? '');
    } catch {
      return false;
    }
    this.#held.problem = null;
    return this.#change((save) => save);
  }

  #change(update: (save: Save<T>) => Save<T>, mark = this.#held.mark): boolean {
    if (this.#followStorage() || this.unreadable) return false;
    this.#held.save = update(this.#held.save);
    this.#held.mark = mark;
    this.#held.problem = this.#write() ? null : 'unsaved';
    this.#changed();
    return true;
  }

  #changed(): void {
    for (const changed of this.#held.watchers) changed();
  }

  #write(): boolean {
    const { storage, save, head, mark } = this.#held;
    try {
      if (storage.readHead() !== head) return false;
      this.#held.head = storage.write<T>(saveDocument(this.#ruleset, save, Date.now()), mark);
      return true;
    } catch {
      return false;
    }
  }

  /** Takes up what another tab has stored, unless that would drop progress held only in memory. */
  #followStorage(): boolean {
    const held = this.#held;
    if (held.problem === 'unsaved') return false;
    let head: string | null;
    try {
      head = held.storage.readHead();
    } catch {
      held.problem = 'unsaved';
      return false;
    }
    if (head === held.head) return false;

    const text = held.storage.withParts(head ?? '');
    const read = head === null ? ok(EMPTY_SAVE) : readSave(this.#ruleset, text);
    held.head = head;
    held.save = read.ok ? read.value : read.error.salvaged;
    held.mark = read.ok && head !== null ? JSON.parse(head.trim()).mark : undefined;
    held.problem = read.ok ? null : read.error.fault === 'newer' ? 'newer' : 'damaged';
    this.#changed();
    return true;
  }
}

import {
  EMPTY_SAVE,
  fail,
  mergeSaves,
  ok,
  readSave,
  recordEnding,
  required,
  writeSave,
  type Result,
  type RunRecord,
  type Save,
  type SaveFault,
  type SoloGame,
} from '@food-chain/rules-engine/core';
import { createSubscriber } from 'svelte/reactivity';
import { newSeed } from './seeds.ts';

/**
 * - `damaged`, `newer`: the stored data cannot be opened, and nothing is written until it is set aside.
 * - `unsaved`: storage is full or blocked, so play goes on in memory and every action tries again.
 */
export type SaveProblem = 'damaged' | 'newer' | 'unsaved';

type Store = Pick<Storage, 'getItem' | 'setItem'>;

/** The store is fetched on use, because merely naming `localStorage` throws where it is blocked. */
const browserStore = (): Store => localStorage;

interface Held<Run, Summary> {
  save: Save<Run, Summary>;
  problem: SaveProblem | null;
  /** The stored text that `save` grew from. Anything else in storage is another tab's progress. */
  seen: string | null;
}

/** Kept for the page's life, so that a run which storage has refused outlives a visit to another screen. */
const HELD = new WeakMap<() => Store, Map<string, Held<unknown, unknown>>>();

function heldFor<Run, Summary>({ id }: SoloGame<Run, Summary>, store: () => Store): Held<Run, Summary> {
  const games = HELD.get(store) ?? new Map<string, Held<unknown, unknown>>();
  const held = games.get(id) ?? { save: EMPTY_SAVE, problem: null, seen: null };
  HELD.set(store, games.set(id, held));
  return held as Held<Run, Summary>;
}

/**
 * A solo game's save in this browser. Its getters are reactive, and follow other tabs.
 *
 * Resolve an action with the engine, `commit` the new state, and animate only if that returns true.
 */
export class SaveSlot<Run, Summary> {
  readonly game: SoloGame<Run, Summary>;
  readonly #key: string;
  readonly #store: () => Store;
  readonly #held: Held<Run, Summary>;
  #changed: (() => void) | undefined;

  readonly #track = createSubscriber((changed) => {
    this.#changed = changed;
    const follow = (): void => void this.#followStorage();
    const listening = new AbortController();
    addEventListener('storage', follow, { signal: listening.signal });
    // A page that comes back from the back-forward cache has missed its storage events.
    addEventListener('pageshow', follow, { signal: listening.signal });
    queueMicrotask(follow);
    return () => listening.abort();
  });

  constructor(game: SoloGame<Run, Summary>, store = browserStore) {
    this.game = game;
    this.#key = `food-chain:solo:${game.id}`;
    this.#store = store;
    this.#held = heldFor(game, store);
    this.#followStorage();
  }

  /** A run that has ended stays here until `clear` or `begin`, so that a reload shows its ending. */
  get run(): Run | null {
    this.#track();
    return this.#held.save.current?.run ?? null;
  }

  get history(): readonly RunRecord<Summary>[] {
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

  begin(seed: string, run: Run): boolean {
    return this.#change((save) => ({ ...save, current: { runId: newSeed(), seed, run } }));
  }

  /** False if another tab got there first: the action is dropped, and `run` is now that tab's. */
  commit(run: Run): boolean {
    return this.#change((save) => ({ ...save, current: { ...required(save.current, 'run'), run } }));
  }

  clear(): boolean {
    return this.#change((save) => ({ ...save, current: null }));
  }

  /** Data that cannot be opened is exported exactly as it is stored. */
  export(): string {
    return (this.unreadable ? this.#held.seen : null) ?? writeSave(this.game, this.#held.save, Date.now());
  }

  import(text: string): Result<null, SaveFault | 'not-stored'> {
    const imported = readSave(this.game, text);
    if (!imported.ok) return fail(imported.error.fault);
    this.#followStorage();
    const stored = this.setAside() && this.#change((save) => mergeSaves(this.game, save, imported.value));
    return stored ? ok(null) : fail('not-stored');
  }

  /** Copies unreadable data to a key of its own, and carries on with whatever of it could be read. */
  setAside(): boolean {
    this.#followStorage();
    if (!this.unreadable) return true;
    try {
      this.#store().setItem(`${this.#key}:kept:${Date.now()}`, this.#held.seen ?? '');
    } catch {
      return false;
    }
    this.#held.problem = null;
    return this.#change((save) => save);
  }

  #change(update: (save: Save<Run, Summary>) => Save<Run, Summary>): boolean {
    if (this.#followStorage() || this.unreadable) return false;
    const now = Date.now();
    this.#held.save = recordEnding(this.game, update(this.#held.save), now);
    this.#held.problem = this.#write(writeSave(this.game, this.#held.save, now)) ? null : 'unsaved';
    this.#changed?.();
    return true;
  }

  #write(text: string): boolean {
    try {
      if (this.#store().getItem(this.#key) !== this.#held.seen) return false;
      this.#store().setItem(this.#key, text);
      this.#held.seen = text;
      return true;
    } catch {
      return false;
    }
  }

  /** Takes up what another tab has stored, unless that would drop progress held only in memory. */
  #followStorage(): boolean {
    if (this.#held.problem === 'unsaved') return false;
    let text: string | null;
    try {
      text = this.#store().getItem(this.#key);
    } catch {
      this.#held.problem = 'unsaved';
      return false;
    }
    if (text === this.#held.seen) return false;

    const read = text === null ? ok(EMPTY_SAVE) : readSave(this.game, text);
    this.#held.seen = text;
    this.#held.save = read.ok ? read.value : read.error.salvaged;
    this.#held.problem = read.ok ? null : read.error.fault === 'newer' ? 'newer' : 'damaged';
    this.#changed?.();
    return true;
  }
}

import { createSubscriber } from 'svelte/reactivity';

export type Stop = () => void;

/** A value that components react to. Unlike a rune it needs no compiler, so the same code runs in Node. */
export class Cell<Value> {
  #value: Value;
  readonly #listeners = new Set<() => void>();
  readonly #track = createSubscriber((update) => this.subscribe(update));

  constructor(value: Value) {
    this.#value = value;
  }

  get current(): Value {
    this.#track();
    return this.#value;
  }

  set current(value: Value) {
    if (value === this.#value) return;
    this.#value = value;
    for (const listener of [...this.#listeners]) listener();
  }

  subscribe(listener: () => void): Stop {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }
}

/** Resolves to true once `isMet`, which is tried whenever one of `cells` changes, or to false after `withinMs`. */
export function until(
  cells: readonly Pick<Cell<unknown>, 'subscribe'>[],
  isMet: () => unknown,
  withinMs?: number,
): Promise<boolean> {
  return new Promise((resolve) => {
    const finish = (met: boolean): void => {
      clearTimeout(giveUp);
      for (const stop of stops) stop();
      resolve(met);
    };
    const check = (): void => void (isMet() && finish(true));
    const giveUp = withinMs === undefined ? undefined : setTimeout(finish, withinMs, false);
    const stops = cells.map((cell) => cell.subscribe(check));
    check();
  });
}

export function pause(ms: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, ms));
}

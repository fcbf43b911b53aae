import { persistentAtom } from '@nanostores/persistent';
import { createSubscriber } from 'svelte/reactivity';

/**
 * A piece of text that this browser remembers. `current` is reactive, and follows other tabs. Where storage is
 * blocked or full, it holds until the page closes. Make one for each name, at the top of a module.
 */
export class Stored<Value extends string = string> {
  readonly #atom;
  readonly #fallback: Value;
  readonly #allowed: readonly Value[] | undefined;
  readonly #follow = createSubscriber((changed) => this.#atom.listen(changed));
  #unsaved: Value | undefined = $state();

  /** Reads as `fallback` while nothing is stored, or something that is not `allowed`. */
  constructor(name: string, fallback: NoInfer<Value>, allowed?: readonly Value[]) {
    this.#atom = persistentAtom<Value | undefined>(`food-chain:${name}`);
    this.#fallback = fallback;
    this.#allowed = allowed;
  }

  get current(): Value {
    this.#follow();
    const value = this.#unsaved ?? this.#atom.get();
    return value === undefined || this.#allowed?.includes(value) === false ? this.#fallback : value;
  }

  set current(value: Value) {
    try {
      this.#atom.set(value);
      this.#unsaved = undefined;
    } catch {
      this.#unsaved = value;
    }
  }
}

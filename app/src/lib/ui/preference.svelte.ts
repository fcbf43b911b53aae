/** A small setting that this browser remembers. It still works for the visit where storage is blocked. */
export class Preference<Value extends string> {
  readonly #key: string;
  #value: Value;

  constructor(name: string, allowed: readonly Value[], fallback: Value) {
    this.#key = `food-chain:${name}`;
    const stored = this.#read();
    this.#value = $state(allowed.find((value) => value === stored) ?? fallback);
  }

  get current(): Value {
    return this.#value;
  }

  set current(value: Value) {
    this.#value = value;
    try {
      localStorage.setItem(this.#key, value);
    } catch {
      // The choice holds until the page closes.
    }
  }

  #read(): string | null {
    try {
      return localStorage.getItem(this.#key);
    } catch {
      return null;
    }
  }
}

type Shelf = 'localStorage' | 'sessionStorage';

/** A note that the browser keeps. Where storage is blocked it is forgotten, and nothing else goes wrong. */
class Remembered {
  readonly key: string;
  readonly #shelf: Shelf;

  constructor(shelf: Shelf, name: string) {
    this.#shelf = shelf;
    this.key = `food-chain:${name}`;
  }

  read(): string {
    try {
      return window[this.#shelf].getItem(this.key) ?? '';
    } catch {
      return '';
    }
  }

  write(value: string): void {
    try {
      if (value) window[this.#shelf].setItem(this.key, value);
      else window[this.#shelf].removeItem(this.key);
    } catch {
      // Forgotten.
    }
  }
}

/** Set while the player has a place anywhere. Without it, pages that need no server never load Firebase. */
export const hasPlace = new Remembered('localStorage', 'has-place');
/** Set in a tab that has waited in the queue, so that only such a tab rejoins it. */
export const tabWasQueued = new Remembered('sessionStorage', 'queued');
export const displayName = new Remembered('localStorage', 'display-name');
export const dismissedResult = new Remembered('localStorage', 'dismissed-result');

/** One text that outlasts a reload. */
export interface Shelf {
  read(): string;
  write(text: string): void;
}

/** A text that only this tab keeps. Where storage is blocked or full it is forgotten, and nothing else goes wrong. */
export function tabShelf(name: string): Shelf {
  const key = `food-chain:${name}`;
  return {
    read() {
      try {
        return sessionStorage.getItem(key) ?? '';
      } catch {
        return '';
      }
    },
    write(text) {
      try {
        if (text) sessionStorage.setItem(key, text);
        else sessionStorage.removeItem(key);
      } catch {
        // Forgotten.
      }
    },
  };
}

import { sha256 } from '@noble/hashes/sha2.js';
import { utf8ToBytes } from '@noble/hashes/utils.js';
import { required } from './result.ts';

/** A generator's position, as plain JSON. */
export type Stream = readonly [number, number, number, number];

/**
 * Each stream starts from a hash of the seed and its name, so someone who recovers one stream from its
 * outputs has learnt nothing of the seed or of any other stream.
 */
export function openStream(seed: string, name: string): Stream {
  const digest = sha256(utf8ToBytes(JSON.stringify([seed, name])));
  const words = new DataView(digest.buffer, digest.byteOffset);
  return [words.getInt32(0), words.getInt32(4), words.getInt32(8), words.getInt32(12)];
}

/** Draws from a stream with the sfc32 generator. Store `stream` afterwards to carry on from there. */
export class Random {
  #a: number;
  #b: number;
  #c: number;
  #counter: number;

  constructor(stream: Stream) {
    [this.#a, this.#b, this.#c, this.#counter] = stream;
  }

  get stream(): Stream {
    return [this.#a, this.#b, this.#c, this.#counter];
  }

  /** Uniform in [0, 1). */
  next(): number {
    const output = (this.#a + this.#b + this.#counter) | 0;
    this.#counter = (this.#counter + 1) | 0;
    this.#a = this.#b ^ (this.#b >>> 9);
    this.#b = (this.#c + (this.#c << 3)) | 0;
    this.#c = (((this.#c << 21) | (this.#c >>> 11)) + output) | 0;
    return (output >>> 0) / 2 ** 32;
  }

  /** A whole number from `min` to `max`, both included. */
  int(min: number, max: number): number {
    return min + Math.floor(this.next() * (max - min + 1));
  }

  chance(probability: number): boolean {
    return this.next() < probability;
  }

  pick<Item>(items: readonly Item[]): Item {
    return required(items[this.int(0, items.length - 1)], 'item to pick');
  }

  weighted<Item>(items: readonly Item[], weightOf: (item: Item) => number): Item {
    const candidates = items.filter((item) => weightOf(item) > 0);
    let remaining = this.next() * candidates.reduce((sum, item) => sum + weightOf(item), 0);
    const drawn = candidates.find((item) => (remaining -= weightOf(item)) < 0);
    return required(drawn ?? candidates.at(-1), 'item with a positive weight');
  }

  shuffle<Item>(items: readonly Item[]): Item[] {
    const pool = [...items];
    return items.flatMap(() => pool.splice(this.int(0, pool.length - 1), 1));
  }
}

import type { Moment } from '@food-chain/rules-engine/food-chain';
import { Cell } from './cell.ts';

const GOOD_SPAN_MS = 400;

/** The server's time, so that a device whose own clock is wrong counts down like the others. */
export class ServerClock {
  /** How far the server is ahead of this device. Null until the first reading. */
  readonly offset = new Cell<{ readonly least: number; readonly most: number } | null>(null);
  /** Of the latest reading. */
  roundTripMs = 0;
  #guess = 0;

  now(): Moment {
    const offset = this.offset.current;
    return Date.now() + (offset ? Math.round((offset.least + offset.most) / 2) : this.#guess);
  }

  get isGood(): boolean {
    const offset = this.offset.current;
    return offset !== null && offset.most - offset.least <= GOOD_SPAN_MS;
  }

  /** The server's clock showed `at` at some moment between two of this device's. */
  read(at: Moment, sentAt: Moment, answeredAt: Moment): void {
    this.roundTripMs = Math.max(0, answeredAt - sentAt);
    const reading = { least: at - answeredAt, most: at - sentAt };
    const known = this.offset.current ?? reading;
    const [least, most] = [Math.max(known.least, reading.least), Math.min(known.most, reading.most)];
    // Readings that cannot both be true mean that the device's clock has been changed.
    this.offset.current = least <= most ? { least, most } : reading;
  }

  /** Until there is a reading, takes the time to lie within a phase that the server has just sent. */
  guess(from: Moment, to: Moment): void {
    this.#guess = Date.now() >= from && Date.now() <= to ? 0 : from - Date.now();
  }
}

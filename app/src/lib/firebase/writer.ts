import {
  doc,
  increment,
  serverTimestamp,
  setDoc,
  Timestamp,
  updateDoc,
  type Firestore,
} from 'firebase/firestore';
import * as lite from 'firebase/firestore/lite';
import { until, type Cell } from './cell.ts';
import { AVOID_STREAM_MS, BLINK_MS, retryMs } from './timing.ts';

export interface Write {
  readonly path: string;
  /** An update changes only the fields that it names. */
  readonly kind: 'set' | 'update';
  readonly fields?: Readonly<Record<string, unknown>>;
  /** A field to give the server's time, and one to add 1 to. */
  readonly stamp?: string;
  readonly count?: string;
}

const REFUSALS = ['permission-denied', 'not-found', 'invalid-argument', 'failed-precondition'];

/**
 * Gets writes to the server by plain requests, which take one round trip. The SDK's write stream takes four to open,
 * which a line that keeps breaking may never give it.
 *
 * A request whose answer is lost is made again. So a refusal does not prove that a write never landed.
 */
export class Writer {
  readonly #db: Firestore;
  readonly #plain: lite.Firestore;
  readonly #restarts: Cell<number>;
  #avoidStreamUntil = 0;
  #isClosed = false;

  /** A request that hangs is made again when `restarts` changes. */
  constructor(db: Firestore, plain: lite.Firestore, restarts: Cell<number>) {
    this.#db = db;
    this.#plain = plain;
    this.#restarts = restarts;
  }

  close(): void {
    this.#isClosed = true;
  }

  /** Resolves to whether the server took it. */
  async write(write: Write): Promise<boolean> {
    const fields = fieldsOf(write, lite.serverTimestamp(), lite.increment(1));
    for (const [name, value] of Object.entries(fields))
      if (value instanceof Timestamp) fields[name] = new lite.Timestamp(value.seconds, value.nanoseconds);
    const place = lite.doc(this.#plain, write.path);
    const attempt = async (): Promise<void> =>
      write.kind === 'set' ? lite.setDoc(place, fields) : lite.updateDoc(place, fields);
    return (await this.#insist(attempt)) !== 'refused';
  }

  /**
   * Tries the stream first, which is quicker while it is open. The SDK cannot take a write back, so this is only for
   * those that are harmless however late a copy arrives.
   */
  async writeQuickly(write: Write): Promise<boolean> {
    if (performance.now() < this.#avoidStreamUntil) return this.write(write);
    const fields = fieldsOf(write, serverTimestamp(), increment(1));
    const place = doc(this.#db, write.path);
    const attempt = async (): Promise<void> =>
      write.kind === 'set' ? setDoc(place, fields) : updateDoc(place, fields);
    const streamed = attempt().then(
      () => true,
      () => false,
    );
    return new Promise((resolve) => {
      const overdue = setTimeout(() => {
        this.#avoidStreamUntil = performance.now() + AVOID_STREAM_MS;
        void this.write(write).then(resolve);
      }, retryMs(0));
      void streamed.then(resolve).then(() => clearTimeout(overdue));
    });
  }

  /** What a document holds now, for finding out whether a refused write had landed before. */
  async lookUp(path: string): Promise<{ readonly data: unknown } | 'refused'> {
    return this.#insist(async () => ({ data: (await lite.getDoc(lite.doc(this.#plain, path))).data() }));
  }

  async #insist<Answer>(attempt: () => Promise<Answer>): Promise<Answer | 'refused'> {
    for (let failures = 0; !this.#isClosed; failures++) {
      const before = this.#restarts.current;
      const outcome = await new Promise<{ answer: Answer | 'refused' } | null>((resolve) => {
        const stop = this.#restarts.subscribe(() => resolve(null));
        attempt()
          .then(
            (answer) => resolve({ answer }),
            ({ code }: lite.FirestoreError) =>
              resolve(REFUSALS.includes(code) ? { answer: 'refused' } : null),
          )
          .finally(stop);
      });
      if (outcome) return outcome.answer;
      await until(
        [this.#restarts],
        () => this.#restarts.current !== before,
        Math.min(retryMs(failures - 1), BLINK_MS),
      );
    }
    return new Promise(() => undefined);
  }
}

/** Each SDK knows only its own placeholders and timestamps. */
function fieldsOf({ fields, stamp, count }: Write, time: unknown, oneMore: unknown): lite.DocumentData {
  return { ...fields, ...(stamp && { [stamp]: time }), ...(count && { [count]: oneMore }) };
}

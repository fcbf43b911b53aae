import { MESSAGE, QUERIES, type MessageDoc, type Reader } from '@food-chain/rules-engine/documents';
import type { Moment } from '@food-chain/rules-engine/food-chain';
import { endBefore, query, startAt, Timestamp, type Query } from 'firebase/firestore';
import type { Message } from '#lib/food-chain/table/link.ts';
import { Cell, type Stop } from '../cell.ts';
import type { Connection, WithId } from '../connection.ts';
import { clientQuery } from '../query.ts';
import { ANSWER_MS } from '../timing.ts';

/** A message is stamped a little before it is committed, so one may appear behind a later one. */
export const OVERLAP_MS = 2000;
/** The SDK can reconnect without a word, and all that the query then holds is billed again. */
const RENEW_AFTER = 50;

/** Every message that one seat has been sent in a game. After a break it reads only what is new. */
export class MessageLog {
  /** Oldest first. */
  readonly messages = new Cell<readonly Message[]>([]);
  /** Whether the server has sent what was said so far. */
  readonly isLoaded = new Cell(false);
  readonly #connection: Connection;
  readonly #mine: Query;
  readonly #byId = new Map<string, Message>();
  /** The times of those that the listener has brought. */
  readonly #storedAt = new Map<string, Moment>();
  #stop: Stop | undefined;
  #recount: ReturnType<typeof setTimeout> | undefined;
  /** Where the running query starts. */
  #from: Moment = 0;
  #newestAt: Moment = 0;
  /** At the last count. A damaged message is missing at every count, and is no reason to read all again. */
  #missing = 0;

  constructor(connection: Connection, gameId: string, reader: Reader) {
    this.#connection = connection;
    this.#mine = clientQuery(connection.db, QUERIES.messagesTo(gameId, reader));
    this.#listen();
  }

  get(id: string): Message | undefined {
    return this.#byId.get(id);
  }

  /** Shows a line that the server has taken, until the listener brings the stored one. */
  expect(message: Message): void {
    if (!this.#byId.has(message.id)) this.#put([message]);
  }

  close(): void {
    this.#stop?.();
    this.#stop = undefined;
    clearTimeout(this.#recount);
  }

  #listen(): void {
    let isNew = true;
    const news = this.#connection.query(MESSAGE, () => {
      isNew = true;
      this.#from = this.#nextStart();
      return query(this.#mine, startAt(Timestamp.fromMillis(this.#from)));
    });
    this.#stop?.();
    this.#stop = news(({ current }) => {
      if (!current) return;
      if (isNew) this.#recountSoon();
      isNew = false;
      this.#receive(current);
    });
  }

  /** Never in the future, where one damaged date would hide every later message. */
  #nextStart(): Moment {
    return Math.max(0, Math.min(this.#newestAt, this.#connection.clock.now()) - OVERLAP_MS);
  }

  #receive(docs: readonly WithId<MessageDoc>[]): void {
    const fresh = docs.filter(({ id }) => !this.#storedAt.has(id)).map(messageOf);
    for (const { id, at } of fresh) this.#storedAt.set(id, at);
    this.#newestAt = Math.max(this.#newestAt, docs.at(-1)?.at.toMillis() ?? 0);
    const start = this.#nextStart();
    if (docs.filter(({ at }) => at.toMillis() < start).length >= RENEW_AFTER) this.#listen();
    if (fresh.length > 0) this.#put(fresh);
    this.isLoaded.current = true;
  }

  /** A commit can be held up for longer than the overlap. Counting the older messages finds that out, for one read. */
  #recountSoon(): void {
    clearTimeout(this.#recount);
    const from = this.#from;
    if (from === 0) return;
    this.#recount = setTimeout(async () => {
      const stored = await this.#connection.count(query(this.#mine, endBefore(Timestamp.fromMillis(from))));
      if (!this.#stop) return;
      if (stored === null) return this.#recountSoon();
      const missingBefore = this.#missing;
      this.#missing = stored - [...this.#storedAt.values()].filter((at) => at < from).length;
      if (this.#missing <= missingBefore) return;
      this.#newestAt = 0;
      this.#listen();
    }, ANSWER_MS);
  }

  #put(messages: readonly Message[]): void {
    for (const message of messages) this.#byId.set(message.id, message);
    this.messages.current = [...this.#byId.values()].sort((a, b) => a.at - b.at);
  }
}

function messageOf(doc: WithId<MessageDoc>): Message {
  const { id, kind, seat, at } = doc;
  const { text, signals } = doc.kind === 'whisper-notice' ? { text: '', signals: [] } : doc;
  const target = doc.kind === 'chat' ? null : doc.target;
  return { id, kind, seat, target, text, signals, at: at.toMillis(), delivery: 'sent' };
}

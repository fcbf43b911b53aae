import { MESSAGE, QUERIES, type MessageDoc, type Reader } from '@food-chain/rules-engine/documents';
import type { Moment } from '@food-chain/rules-engine/food-chain';
import { query, startAt, Timestamp } from 'firebase/firestore';
import type { Message } from '#lib/food-chain/table/link.ts';
import { Cell, type Stop } from '../cell.ts';
import type { Connection, WithId } from '../connection.ts';
import { clientQuery } from '../query.ts';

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
  readonly #byId = new Map<string, Message>();
  readonly #listen: () => Stop;
  #stop: Stop;
  #newestAt: Moment = OVERLAP_MS;
  #sinceRenewal = 0;

  constructor(connection: Connection, gameId: string, reader: Reader) {
    const mine = clientQuery(connection.db, QUERIES.messagesTo(gameId, reader));
    const news = connection.query(MESSAGE, () => {
      this.#sinceRenewal = 0;
      return query(mine, startAt(Timestamp.fromMillis(this.#newestAt - OVERLAP_MS)));
    });
    this.#listen = () => news(({ current }) => current && this.#receive(current));
    this.#stop = this.#listen();
  }

  get(id: string): Message | undefined {
    return this.#byId.get(id);
  }

  /** Shows a line that the server has taken, until the listener brings the stored one. */
  expect(message: Message): void {
    if (!this.#byId.has(message.id)) this.#put([message]);
  }

  close(): void {
    this.#stop();
  }

  #receive(docs: readonly WithId<MessageDoc>[]): void {
    const fresh = docs.filter(({ id, at }) => this.#byId.get(id)?.at !== at.toMillis()).map(messageOf);
    this.#newestAt = Math.max(this.#newestAt, docs.at(-1)?.at.toMillis() ?? 0);
    this.#sinceRenewal += fresh.length;
    if (this.#sinceRenewal >= RENEW_AFTER) {
      this.#stop();
      this.#stop = this.#listen();
    }
    if (fresh.length > 0) this.#put(fresh);
    this.isLoaded.current = true;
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

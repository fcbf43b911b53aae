import { MESSAGE, messagesPath, openOrNull, type ViewDoc } from '@food-chain/rules-engine/documents';
import type { Command, Moment, Role, Signal, View } from '@food-chain/rules-engine/food-chain';
import {
  collection,
  disableNetwork,
  enableNetwork,
  limitToLast,
  onSnapshot,
  orderBy,
  query,
  where,
  type Firestore,
  type QueryDocumentSnapshot,
} from 'firebase/firestore';
import type { Failure, Message, TableLink } from '#lib/food-chain/table/link.ts';
import type { Health } from './health.ts';
import { serverClock } from './server-clock.ts';
import { Outbox, type Inbox } from './table-outbox.ts';

/** What a refresh reads again, at most. */
const LATEST_MESSAGES = 300;
const WATCH_MS = 500;
const OVERDUE_MS = 2500;
/** Silence this long counts as being offline. `navigator.onLine` is no guide: it is false on a laptop that hosts its own game. */
const OFFLINE_MS = 5000;
/** The wait between attempts to catch up starts here and doubles, so that a slow line gets time to finish. */
const FIRST_RETRY_MS = 4000;
const LONGEST_RETRY_MS = 30_000;

/** A seat in a game on the server. `receive` feeds it the player's view. */
export class FirestoreLink implements TableLink, Inbox {
  doc: ViewDoc;
  messages: readonly Message[] = $state.raw([]);
  readonly view: View;
  readonly now: () => Moment;

  readonly #db: Firestore;
  readonly #gameId: string;
  readonly #outbox: Outbox;
  // eslint-disable-next-line svelte/prefer-svelte-reactivity -- nothing is drawn from it
  readonly #waiters = new Set<() => void>();
  readonly #closing = new AbortController();
  #staleSince: Moment | null = $state(null);
  #isOffline = $state(false);
  #isOverdue = $state(false);
  #unanswered: readonly { readonly at: Moment }[] = [];
  #retry = { at: 0, waitMs: FIRST_RETRY_MS };
  #stopMessages: (() => void) | null = null;

  constructor(db: Firestore, gameId: string, first: ViewDoc, roles: readonly Role[]) {
    this.#db = db;
    this.#gameId = gameId;
    this.doc = $state.raw(first);
    this.view = $derived({ ...this.doc, roles });
    this.now = serverClock(first.phase);
    this.#outbox = new Outbox(db, gameId, this);
    this.#listenToMessages();

    const { signal } = this.#closing;
    const watch = setInterval(() => this.#watch(), WATCH_MS);
    signal.addEventListener('abort', () => clearInterval(watch));
    // The SDK does not notice that its stream died while the phone slept.
    document.addEventListener('visibilitychange', () => document.hidden || this.#restartStream(), { signal });
  }

  get names(): ViewDoc['names'] {
    return this.doc.names;
  }

  get health(): Health {
    if (this.#isOffline) return 'offline';
    return this.#staleSince !== null || this.#isOverdue ? 'behind' : 'live';
  }

  receive(doc: ViewDoc, fromCache: boolean): void {
    this.#staleSince = fromCache ? (this.#staleSince ?? Date.now()) : null;
    this.#isOffline &&= fromCache;
    this.doc = doc;
    this.#isOverdue &&= this.#hasOverdue();
    for (const check of this.#waiters) check();
  }

  close(): void {
    this.#closing.abort();
    this.#stopMessages?.();
  }

  send(command: Command, text?: string): Promise<Failure | null> {
    return this.#timed(this.#outbox.send(command, text ?? null));
  }

  chat(channel: string, text: string, signals: readonly Signal[]): Promise<Failure | null> {
    return this.#timed(this.#outbox.chat(channel, text, signals));
  }

  hasMessage(id: string): boolean {
    return this.messages.some((message) => message.id === id);
  }

  until(test: (view: ViewDoc) => boolean, withinMs?: number): Promise<void> {
    return new Promise((resolve) => {
      const finish = (): void => {
        this.#waiters.delete(check);
        resolve();
      };
      const check = (): void => void (test(this.doc) && finish());
      this.#waiters.add(check);
      if (withinMs !== undefined) setTimeout(finish, withinMs);
      check();
    });
  }

  /** A dead line often shows only as an answer that does not come. */
  #timed(sending: Promise<Failure | null>): Promise<Failure | null> {
    const sent = { at: Date.now() };
    this.#unanswered = [...this.#unanswered, sent];
    return sending.finally(() => (this.#unanswered = this.#unanswered.filter((other) => other !== sent)));
  }

  #listenToMessages(): void {
    const mine = where('to', 'array-contains', this.doc.reader);
    const latest = query(
      collection(this.#db, messagesPath(this.#gameId)),
      mine,
      orderBy('at'),
      limitToLast(LATEST_MESSAGES),
    );
    this.#stopMessages = onSnapshot(
      latest,
      (snapshot) => (this.messages = snapshot.docs.flatMap(messageOf)),
      () => (this.#stopMessages = null),
    );
  }

  #hasOverdue(): boolean {
    const { kind, peekOpensAt, deadline } = this.doc.phase;
    const isClockLate = kind !== 'over' && this.now() > (peekOpensAt ?? deadline) + OVERDUE_MS;
    return isClockLate || this.#unanswered.some(({ at }) => Date.now() > at + OVERDUE_MS);
  }

  #watch(): void {
    this.#isOverdue = this.#hasOverdue();
    this.#isOffline = this.#staleSince !== null && Date.now() > this.#staleSince + OFFLINE_MS;
    if (this.health === 'live' && this.#stopMessages) {
      this.#retry = { at: 0, waitMs: FIRST_RETRY_MS };
      return;
    }
    const { at, waitMs } = this.#retry;
    if (Date.now() < at) return;
    this.#retry = { at: Date.now() + waitMs, waitMs: Math.min(waitMs * 2, LONGEST_RETRY_MS) };

    if (!this.#stopMessages) this.#listenToMessages();
    if (this.health === 'live') return;
    // Most often the server is slow. Only when a nudge brings nothing is the stream to blame.
    if (at > 0) this.#restartStream();
    if (this.#staleSince === null) this.#outbox.nudge();
  }

  /** The listeners resume where they were, so nothing is read twice. */
  #restartStream(): void {
    void disableNetwork(this.#db).then(() => enableNetwork(this.#db));
  }
}

function messageOf(snapshot: QueryDocumentSnapshot): Message[] {
  const message = openOrNull(MESSAGE, snapshot.data({ serverTimestamps: 'estimate' }));
  if (!message) return [];
  const delivery = snapshot.metadata.hasPendingWrites ? 'waiting' : 'sent';
  return [
    { id: snapshot.id, target: null, text: '', signals: [], ...message, at: message.at.toMillis(), delivery },
  ];
}

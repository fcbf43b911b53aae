import { openDocument, openOrNull, type Format } from '@food-chain/rules-engine/documents';
import {
  disableNetwork,
  doc,
  enableNetwork,
  getCountFromServer,
  onSnapshot,
  type DocumentSnapshot,
  type Firestore,
  type Query,
  type QuerySnapshot,
} from 'firebase/firestore';
import type { Firestore as PlainFirestore } from 'firebase/firestore/lite';
import type { Shelf } from '#lib/ui/tab-shelf.ts';
import { Cell, pause, type Stop } from './cell.ts';
import { ServerClock } from './clock.ts';
import { HealthMonitor, type Health } from './health.ts';
import { Listener, type Attach } from './listener.ts';
import { Rest, type Tokens } from './rest.ts';
import { ANSWER_MS, retryMs } from './timing.ts';
import { Writer, type Write } from './writer.ts';

/** What the server last said of a document or a query. */
export interface Watched<Value> {
  /** Undefined until the server has given it, and null if there is no such document, or it cannot be opened. */
  readonly current: Value | null | undefined;
  readonly problem: 'damaged' | 'newer' | 'denied' | null;
}

export type WithId<Doc> = Doc & { readonly id: string };

/** Something that can be watched. It gives only what the server has confirmed. */
export type Source<Value> = (onChange: (watched: Watched<Value>) => void) => Stop;

export interface ConnectionOptions {
  readonly db: Firestore;
  /** The same database through the Lite SDK, which makes plain requests. */
  readonly plain: PlainFirestore;
  readonly uid: string;
  readonly tokens: Tokens;
  /** Storage that outlasts a reload of this tab. */
  readonly shelf: (name: string) => Shelf;
}

/** Anyone may read it, and it never exists. Were it watched, the SDK would answer a probe from its cache. */
const PROBE_PATH = 'status/probe';
const CLOCK_READINGS = 3;
const DENIED = { current: undefined, problem: 'denied' } as const;

/** One signed-in player's line to Firestore. It uses nothing of the browser, so tests and the benchmark run it in Node. */
export class Connection {
  readonly db: Firestore;
  readonly uid: string;
  readonly shelf: (name: string) => Shelf;
  readonly rest: Rest;
  readonly clock = new ServerClock();
  readonly monitor = new HealthMonitor({
    probe: () => this.#probe(),
    knock: (withinMs) => this.#readClock(withinMs),
    restart: () => void this.#restart(),
  });
  /** True once a document turns out to be of a later release than this page. */
  readonly isOutdated = new Cell(false);
  /** This client's operations as Google counts them, without the security rules' look-ups. */
  readonly billed = { reads: 0, writes: 0 };
  /** How often the streams have been dropped and opened again. */
  readonly restarts = new Cell(0);

  readonly #writer: Writer;
  readonly #listeners = new Set<Pick<Listener<never>, 'reattach' | 'stop'>>();
  #isClosed = false;

  constructor({ db, plain, uid, tokens, shelf }: ConnectionOptions) {
    this.db = db;
    this.uid = uid;
    this.shelf = shelf;
    this.rest = new Rest(db, tokens);
    this.#writer = new Writer(db, plain, this.restarts);
    void this.#setClock();
  }

  get health(): Health {
    return this.monitor.health.current;
  }

  close(): void {
    this.#isClosed = true;
    this.monitor.stop();
    this.#writer.close();
    for (const listener of this.#listeners) listener.stop();
  }

  document<Doc, Ids extends readonly unknown[]>(format: Format<Doc, Ids>, ...ids: Ids): Source<Doc> {
    return (onChange) =>
      this.#snapshots(format.path(...ids))((snapshot) =>
        onChange(snapshot ? this.#open(format, snapshot) : DENIED),
      );
  }

  /** `build` is called again at each reconnect, so it can ask for only what is new. A damaged document is left out. */
  query<Doc>(format: Format<Doc>, build: () => Query): Source<readonly WithId<Doc>[]> {
    return (onChange) => {
      let opened = new Map<string, WithId<Doc> | null>();
      const attach: Attach<QuerySnapshot> = (next, error) =>
        onSnapshot(build(), { includeMetadataChanges: true }, next, error);
      return this.#listen(attach, (snapshot, isFirst) => {
        if (!snapshot) return onChange(DENIED);
        const changes = snapshot.docChanges({ includeMetadataChanges: true });
        const changed = changes.flatMap((change) => (change.type === 'removed' ? [] : change.doc));
        const fresh = (isFirst ? snapshot.docs : changed).filter(
          ({ metadata }) => !metadata.hasPendingWrites,
        );
        if (!isFirst && fresh.length === 0 && changed.length === changes.length) return;
        if (isFirst || fresh.length > 0) this.monitor.heard();
        this.billed.reads += Math.max(fresh.length, Number(isFirst));
        for (const found of fresh) {
          const { current } = this.#open(format, found);
          opened.set(found.id, current ? { ...current, id: found.id } : null);
        }
        opened = new Map(snapshot.docs.map(({ id }) => [id, opened.get(id) ?? null]));
        onChange({ current: [...opened.values()].filter((found) => found !== null), problem: null });
      });
    };
  }

  /** Resolves to whether the server took it, however long that takes. False does not prove that no repeat landed. */
  write(write: Write): Promise<boolean> {
    return this.#awaitWrite(this.#writer.write(write));
  }

  /** The same, for a game's writes, which are in a hurry and which the rules refuse if they come late. */
  writeQuickly(write: Write): Promise<boolean> {
    return this.#awaitWrite(this.#writer.writeQuickly(write));
  }

  /** What the server holds now, or null if the player can see nothing there. It waits while the database is closed. */
  async read<Doc, Ids extends readonly unknown[]>(
    format: Format<Doc, Ids>,
    ...ids: Ids
  ): Promise<Doc | null> {
    for (;;) {
      const found = await this.monitor.expecting(this.#writer.lookUp(format.path(...ids)));
      if (found !== 'refused') {
        this.billed.reads++;
        return openOrNull(format, found.data);
      }
      // Anyone may read this, so its refusal means that the first one said nothing of the document.
      if ((await this.monitor.expecting(this.#writer.lookUp(PROBE_PATH))) !== 'refused') {
        this.billed.reads++;
        return null;
      }
      this.monitor.refused();
      await pause(ANSWER_MS);
    }
  }

  /** How many documents match, or null if the server could not be asked. */
  async count(matching: Query): Promise<number | null> {
    const counted = await getCountFromServer(matching).catch(() => null);
    if (counted) this.billed.reads++;
    return counted?.data().count ?? null;
  }

  /** Resolves once the listeners have heard all that has happened so far. */
  catchUp(): Promise<void> {
    return this.monitor.expecting(this.#probe());
  }

  async #awaitWrite(writing: Promise<boolean>): Promise<boolean> {
    const isWritten = await this.monitor.expecting(writing);
    if (isWritten) this.billed.writes++;
    return isWritten;
  }

  #open<Doc>(format: Format<Doc>, snapshot: DocumentSnapshot): Watched<Doc> {
    const opened = openDocument(format, snapshot.data());
    if (opened.ok) return { current: opened.value, problem: null };
    const { kind } = opened.error;
    if (kind === 'newer') this.isOutdated.current = true;
    if (kind === 'damaged') console.warn(snapshot.ref.path, opened.error.problem);
    return { current: null, problem: kind === 'missing' ? null : kind };
  }

  /** A document's confirmed snapshots, and null whenever the rules refuse it. */
  #snapshots(path: string): (onChange: (snapshot: DocumentSnapshot | null) => void) => Stop {
    const attach: Attach<DocumentSnapshot> = (next, error) =>
      onSnapshot(doc(this.db, path), { includeMetadataChanges: true }, next, error);
    return (onChange) =>
      this.#listen(attach, (snapshot) => {
        if (snapshot?.metadata.hasPendingWrites) return;
        this.monitor.heard();
        if (snapshot) this.billed.reads++;
        onChange(snapshot);
      });
  }

  #probe(): Promise<void> {
    return new Promise((resolve) => {
      const stop = this.#snapshots(PROBE_PATH)(() => {
        stop();
        resolve();
      });
    });
  }

  #listen<Snapshot extends DocumentSnapshot | QuerySnapshot>(
    attach: Attach<Snapshot>,
    onChange: (snapshot: Snapshot | null, isFirst: boolean) => void,
  ): Stop {
    if (this.#isClosed) return () => undefined;
    const listener = new Listener(this.monitor, attach, onChange);
    this.#listeners.add(listener);
    return () => {
      this.#listeners.delete(listener);
      listener.stop();
    };
  }

  async #restart(): Promise<void> {
    this.restarts.current++;
    await disableNetwork(this.db);
    if (this.#isClosed) return;
    for (const listener of this.#listeners) listener.reattach();
    await enableNetwork(this.db);
  }

  /** The first reading pays for opening a connection, so a second is often closer. */
  async #setClock(): Promise<void> {
    let [readings, failures] = [0, 0];
    while (!this.#isClosed && !this.clock.isGood && readings < CLOCK_READINGS) {
      const answer = await this.#readClock(ANSWER_MS + retryMs(failures + 2)).catch(() => null);
      if (answer === 'open') readings++;
      else await pause(retryMs(failures++));
    }
  }

  async #readClock(withinMs: number): Promise<'open' | 'closed'> {
    const sentAt = Date.now();
    const at = await this.rest.readTime(PROBE_PATH, withinMs);
    if (at === 'denied') return 'closed';
    this.billed.reads++;
    this.clock.read(at, sentAt, Date.now());
    return 'open';
  }
}

import { HEARTBEAT_MS, SEAT, type ViewDoc } from '@food-chain/rules-engine/documents';
import {
  isDecided,
  PAUSE_MS,
  type Command,
  type Moment,
  type Role,
  type Signal,
  type View,
} from '@food-chain/rules-engine/food-chain';
import type { Failure, Message, TableLink } from '#lib/food-chain/table/link.ts';
import { Cell, until, type Stop } from '../cell.ts';
import type { Connection } from '../connection.ts';
import type { Health } from '../health.ts';
import { Outbox } from '../outbox.ts';
import { BLINK_MS, QUIET_MS, retryMs, TICK_MS } from '../timing.ts';
import { SeatCourier } from './courier.ts';
import { MessageLog } from './message-log.ts';
import { messageFor, outboxName, type Post } from './posts.ts';

/** A seat in a game on the server. `receive` feeds it the player's view. */
export class SeatLink implements TableLink {
  readonly #connection: Connection;
  readonly #gameId: string;
  readonly #roles: readonly Role[];
  readonly #doc: Cell<ViewDoc>;
  readonly #view: Cell<View>;
  readonly #messages = new Cell<readonly Message[]>([]);
  readonly #log: MessageLog;
  readonly #courier: SeatCourier;
  readonly #outbox: Outbox<Post, Failure>;
  readonly #stops: Stop[];
  readonly #stopChecking: Stop;
  #overdue: { readonly endWait: Stop; nudges: number; nudgeAt: number } | null = null;
  #nextBeatAt = 0;

  constructor(connection: Connection, gameId: string, first: ViewDoc, roles: readonly Role[]) {
    const { clock, monitor } = connection;
    this.#connection = connection;
    this.#gameId = gameId;
    this.#roles = roles;
    this.#doc = new Cell(first);
    this.#view = new Cell<View>({ ...first, roles });
    const { openedAt, deadline, pausedUntil } = first.phase;
    clock.guess(pausedUntil === undefined ? openedAt : pausedUntil - PAUSE_MS, deadline);
    this.#log = new MessageLog(connection, gameId, first.reader);
    this.#courier = new SeatCourier(connection, gameId, this.#doc, this.#log);
    this.#outbox = new Outbox(connection.shelf(outboxName(gameId)), this.#courier);

    const ticker = setInterval(() => this.#tick(), TICK_MS);
    this.#stopChecking = monitor.keepChecking(QUIET_MS);
    this.#stops = [
      this.#stopChecking,
      () => clearInterval(ticker),
      () => this.#overdue?.endWait(),
      this.#log.messages.subscribe(() => this.#showMessages()),
      this.#outbox.entries.subscribe(() => this.#showMessages()),
      monitor.isVisible.subscribe(() => monitor.isVisible.current && this.#beat()),
    ];
    this.#showMessages();
    this.#tick();
    this.#takeBackSeat();
  }

  get doc(): ViewDoc {
    return this.#doc.current;
  }

  get view(): View {
    return this.#view.current;
  }

  get names(): ViewDoc['names'] {
    return this.doc.names;
  }

  get messages(): readonly Message[] {
    return this.#messages.current;
  }

  get health(): Health {
    return this.#connection.health;
  }

  /** Whether `messages` holds what was said before this page sat down. */
  get hasHistory(): boolean {
    return this.#log.isLoaded.current;
  }

  get isLeaving(): boolean {
    return this.#outbox.entries.current.some(
      ({ item }) => item.kind === 'command' && item.command.type === 'leave',
    );
  }

  now(): Moment {
    return this.#connection.clock.now();
  }

  send(command: Command, text?: string): Promise<Failure | null> {
    const nonce = Math.floor(Math.random() * 2 ** 32);
    const { phaseId: phase } = this.doc;
    return this.#outbox.send(
      { kind: 'command', slot: null, phase, command, text: text || null, nonce },
      this.now(),
    );
  }

  chat(channel: string, text: string, signals: readonly Signal[]): Promise<Failure | null> {
    return this.#outbox.send({ kind: 'chat', slot: null, channel, text, signals }, this.now());
  }

  /** Resolves once `isMet`, which is tried at each change of the view, the messages or the line's health. */
  until(isMet: (link: this) => unknown): Promise<boolean> {
    return until([this.#view, this.#messages, this.#log.isLoaded, this.#connection.monitor.health], () =>
      isMet(this),
    );
  }

  receive(doc: ViewDoc): void {
    const wasAway = this.doc.me.away;
    this.#doc.current = doc;
    if (!wasAway) this.#takeBackSeat();
    this.#view.current = { ...doc, roles: this.#roles };
    this.#tick();
  }

  close(why: 'closed' | 'seat-gone' = 'closed'): void {
    if (why === 'closed') this.#outbox.close();
    this.#courier.end(why);
    this.#log.close();
    for (const stop of this.#stops) stop();
  }

  #showMessages(): void {
    const undelivered = this.#outbox.entries.current.flatMap((entry) => {
      const message = messageFor(entry, this.doc.me.seat);
      const stored = entry.item.slot === null ? undefined : this.#log.get(entry.item.slot);
      // The listener can bring a line before its receipt comes.
      return !message || (stored?.kind === message.kind && stored.text === message.text) ? [] : message;
    });
    const delivered = this.#log.messages.current;
    this.#messages.current = undelivered.length > 0 ? [...delivered, ...undelivered] : delivered;
  }

  #tick(): void {
    const { phase, me } = this.doc;
    const isFinished = phase.kind === 'over' || me.left;
    if (isFinished) this.#stopChecking();
    if (performance.now() >= this.#nextBeatAt) this.#beat();
    // A pause's end and a peek's opening are announced by a new view, as a deadline is.
    if (!isFinished && this.now() > (phase.pausedUntil ?? phase.peekOpensAt ?? phase.deadline) + BLINK_MS)
      return this.#chaseServer();
    this.#overdue?.endWait();
    this.#overdue = null;
  }

  /** The server owes a new view. Its timer may be lost, and any command makes it look at the clock. */
  #chaseServer(): void {
    const overdue = (this.#overdue ??= {
      endWait: this.#connection.monitor.expect(0),
      nudges: 0,
      nudgeAt: 0,
    });
    if (this.health === 'offline' || this.health === 'closed' || performance.now() < overdue.nudgeAt) return;
    overdue.nudgeAt = performance.now() + retryMs(2 + overdue.nudges++);
    this.#courier.nudge();
  }

  /** A heartbeat would do it too, but only at the server's next look. */
  #takeBackSeat(): void {
    const { me, phaseId } = this.doc;
    if (me.away && !me.left && phaseId !== 'over') this.#courier.nudge();
  }

  /** Keeps a bot from minding the seat. One that cannot get through is tried until it does, and no other meanwhile. */
  #beat(): void {
    const { phase, me } = this.doc;
    if (this.#nextBeatAt === Infinity || me.death || me.left || isDecided(phase)) return;
    this.#nextBeatAt = Infinity;
    const path = SEAT.path(this.#gameId, this.#connection.uid);
    void this.#connection
      .writeQuickly({ kind: 'update', path, stamp: 'seenAt', count: 'beats' })
      .then(() => (this.#nextBeatAt = performance.now() + HEARTBEAT_MS));
  }
}

import { Cell, type Stop } from './cell.ts';
import { ANSWER_MS, LONG_QUIET_MS, openingMs, PATIENT_KNOCK_MS, retryMs, TICK_MS } from './timing.ts';

/**
 * `behind`: the server owes an answer. `offline`: it cannot be reached at all. `closed`: it refuses every client,
 * because the owner has closed the database.
 */
export type Health = 'live' | 'behind' | 'offline' | 'closed';

/** What the monitor can do to the line. */
export interface Wire {
  /** Makes a round trip on the listeners' own stream. Resolves when it is answered, however long that takes. */
  probe(): Promise<unknown>;
  /** Makes a request of its own, beside the streams. Rejects if it gets no answer. */
  knock(withinMs: number): Promise<'open' | 'closed'>;
  /** Drops the streams and opens new ones. */
  restart(): void;
}

interface Wait {
  readonly since: number;
  readonly lateAt: number;
}

/**
 * Judges the line by the answers that the server owes, and mends it. While one is late it knocks, and it restarts
 * the streams only when a knock shows that they have had time to answer. So a slow line is left to finish, and a
 * dead one is mended as soon as the network is back.
 */
export class HealthMonitor {
  readonly health = new Cell<Health>('live');
  readonly isVisible = new Cell(true);

  readonly #wire: Wire;
  readonly #ticker = setInterval(() => this.#tick(), TICK_MS);
  readonly #waits = new Set<Wait>();
  readonly #checks = new Set<{ readonly quietMs: number }>();
  #heardAt = performance.now();
  #isProbing = false;
  #isKnockingPatiently = false;
  #suspectsClosure = false;
  #isClosed = false;
  #isStopped = false;
  #nextKnockAt = 0;
  /** When the first of the knocks since the last answered one was sent. */
  #unansweredSince: number | null = null;
  #restarts = { count: 0, at: -Infinity };

  constructor(wire: Wire) {
    this.#wire = wire;
  }

  stop(): void {
    this.#isStopped = true;
    clearInterval(this.#ticker);
  }

  /** The listeners' stream has brought something. */
  heard(): void {
    this.#heardAt = performance.now();
  }

  /** Counts an answer as owed until the returned function is called. */
  expect(withinMs = ANSWER_MS): Stop {
    const since = performance.now();
    const wait = { since, lateAt: since + withinMs };
    this.#waits.add(wait);
    return () => {
      if (this.#waits.delete(wait) && this.health.current !== 'live') this.#judge();
    };
  }

  expecting<Answer>(answer: Promise<Answer>, withinMs?: number): Promise<Answer> {
    return answer.finally(this.expect(withinMs));
  }

  /** Probes after each `quietMs` of silence. A probe costs a read, so only pages that need it ask for this. */
  keepChecking(quietMs: number): Stop {
    const check = { quietMs };
    this.#checks.add(check);
    return () => void this.#checks.delete(check);
  }

  /** A phone's streams may have died while it slept, so a page that returns is behind until it hears otherwise. */
  setVisible(isVisible: boolean): void {
    this.isVisible.current = isVisible;
    if (!isVisible) return;
    this.#nextKnockAt = 0;
    this.#probe(0);
    this.#tick();
  }

  /** A read was refused. Knocks until it is known whether the whole database is closed. */
  refused(): void {
    this.#suspectsClosure = true;
  }

  async #knock(): Promise<void> {
    const sentAt = performance.now();
    this.#unansweredSince ??= sentAt;
    this.#nextKnockAt = sentAt + retryMs(0);
    const isPatient = !this.#isKnockingPatiently;
    this.#isKnockingPatiently = true;
    const answer = await this.#wire.knock(isPatient ? PATIENT_KNOCK_MS : ANSWER_MS).catch(() => null);
    if (isPatient) this.#isKnockingPatiently = false;
    if (answer === null || this.#isStopped) return;

    const now = performance.now();
    const hasReopened = this.#isClosed && answer === 'open';
    this.#isClosed = answer === 'closed';
    this.#suspectsClosure = false;
    this.#unansweredSince = null;
    // Only a knock that arrives costs anything, so only then do they thin out.
    this.#nextKnockAt = now + (this.#isClosed ? ANSWER_MS : retryMs(Math.max(0, this.#restarts.count - 1)));
    if (hasReopened || (!this.#isClosed && this.#haveStreamsFailed(now - sentAt))) {
      this.#restarts = { count: this.#restarts.count + 1, at: now };
      this.#wire.restart();
    }
    this.#judge();
  }

  #haveStreamsFailed(roundTripMs: number): boolean {
    const { count, at } = this.#restarts;
    const waitingSince = Math.max(at, Math.min(...this.#lateWaits().map(({ since }) => since)));
    return performance.now() - waitingSince >= Math.max(openingMs(roundTripMs), retryMs(count));
  }

  #lateWaits(): Wait[] {
    const now = performance.now();
    return [...this.#waits].filter(({ lateAt }) => lateAt <= now);
  }

  #tick(): void {
    const now = performance.now();
    const shortest = Math.min(...[...this.#checks].map(({ quietMs }) => quietMs));
    const quietMs = this.isVisible.current ? shortest : Math.max(shortest, LONG_QUIET_MS);
    if (now - this.#heardAt >= quietMs) this.#probe(ANSWER_MS);
    this.#judge();
    // A line that is still bringing things is only slow, and more knocks would slow it further.
    const isCrowding = this.#isKnockingPatiently && now - this.#heardAt < ANSWER_MS;
    const isInDoubt = this.health.current !== 'live' || this.#suspectsClosure;
    if (isInDoubt && !isCrowding && now >= this.#nextKnockAt) void this.#knock();
  }

  #probe(withinMs: number): void {
    if (this.#isProbing) return;
    this.#isProbing = true;
    void this.expecting(this.#wire.probe(), withinMs).then(() => {
      this.#isProbing = false;
      this.heard();
    });
  }

  #judge(): void {
    if (this.#isClosed) this.health.current = 'closed';
    else if (this.#lateWaits().length === 0) {
      this.#restarts = { ...this.#restarts, count: 0 };
      this.#nextKnockAt = Math.min(this.#nextKnockAt, performance.now() + retryMs(0));
      this.#unansweredSince = null;
      this.health.current = 'live';
    } else {
      const silentSince = Math.max(this.#unansweredSince ?? Infinity, this.#heardAt);
      this.health.current = performance.now() - silentSince >= ANSWER_MS ? 'offline' : 'behind';
    }
  }
}

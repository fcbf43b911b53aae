import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { HOST, TEST_PORTS } from '../../scripts/emulators/addresses.ts';

/** A line between one player and the Firestore emulator, on loopback, that a test can slow, cut or silence. */
export class BadLine {
  /** Half of it is added in each direction. */
  roundTripMs = 0;
  #state = 'up';
  #links = new Set();
  #server = createServer({ noDelay: true }, (client) => this.#accept(client));
  #flapping;

  static async open(roundTripMs = 0) {
    const line = new BadLine();
    line.roundTripMs = roundTripMs;
    await once(line.#server.listen(0, HOST), 'listening');
    return line;
  }

  get port() {
    return this.#server.address().port;
  }

  /** As in flight mode: connections break, with whatever was on its way, and new ones are refused. */
  cut() {
    this.#state = 'cut';
    for (const link of this.#links) link.reset();
  }

  /**
   * As in a tunnel: nothing gets through and nobody is told. The connections never recover. Once the line is back,
   * the client learns that only by sending on one, as when a carrier has forgotten it.
   */
  silence() {
    this.#state = 'silent';
    for (const link of this.#links) link.isDead = true;
  }

  /** What the client sends still arrives, but no answer does. */
  loseAnswers() {
    this.#state = 'one-way';
  }

  restore() {
    if (this.#state === 'one-way') this.cut();
    clearTimeout(this.#flapping);
    // A real one would never have opened, and its client would by now have tried again.
    for (const link of this.#links) if (link.isStillborn) link.reset();
    this.#state = 'up';
  }

  /** Cuts the line for `downMs` after each `upMs`, until `restore`. */
  flap(upMs, downMs) {
    this.restore();
    this.#flapping = setTimeout(() => {
      this.cut();
      this.#flapping = setTimeout(() => this.flap(upMs, downMs), downMs);
    }, upMs);
  }

  close() {
    this.restore();
    this.cut();
    this.#server.close();
  }

  #accept(client) {
    const server = connect({ host: HOST, port: TEST_PORTS.firestore, noDelay: true });
    const link = {
      isDead: this.#state === 'silent',
      isStillborn: this.#state === 'silent',
      reset: () => {
        this.#links.delete(link);
        client.destroy();
        server.destroy();
      },
    };
    this.#links.add(link);
    this.#relay(link, client, server, () => true);
    server.on('close', () => this.#state === 'one-way' && link.reset());
    this.#relay(link, server, client, () => this.#state !== 'one-way');
    client.on('data', () => link.isDead && this.#state === 'up' && link.reset());
    client.on('close', () => link.isDead && link.reset());
    if (this.#state === 'cut') link.reset();
  }

  #relay(link, from, to, isCarried) {
    // A chain keeps the bytes in order when the delay changes.
    let sent = Promise.resolve();
    const later = (deliver) => {
      const due = this.roundTripMs && new Promise((resolve) => setTimeout(resolve, this.roundTripMs / 2));
      sent = sent.then(() => due).then(() => !link.isDead && isCarried() && deliver());
    };
    from.on('data', (bytes) => later(() => to.destroyed || to.write(bytes)));
    from.on('close', () => later(() => to.end(link.reset)));
    from.on('error', () => undefined);
  }
}

import { PLAYER, REQUEST, type PlayerDoc, type RequestDoc } from '@food-chain/rules-engine/documents';
import type { LobbyRefusal } from '@food-chain/rules-engine/lobby';
import * as z from 'zod/mini';
import { pause, until, type Cell } from './cell.ts';
import type { Connection } from './connection.ts';
import { Outbox, randomId, type Entry } from './outbox.ts';
import { BLINK_MS, openingMs, REQUEST_MS, retryMs } from './timing.ts';

/** Why a request was not carried out. It never will be. */
export type Problem = LobbyRefusal | 'offline' | 'closed' | 'too-fast';

const requestSchema = z.object({ id: z.string(), body: z.string(), sendBy: z.nullable(z.number()) });
type Request = z.infer<typeof requestSchema>;

/** The rules refuse a `sendBy` that is a minute ahead. A request that has waited this long for its turn is dropped. */
const LONGEST_MS = 50_000;

/** Sends a player's lobby requests, one at a time and in order. */
export class Requests {
  readonly #connection: Connection;
  readonly #player: Cell<PlayerDoc | null | undefined>;
  readonly #outbox: Outbox<Request, Problem>;

  constructor(connection: Connection, player: Cell<PlayerDoc | null | undefined>) {
    this.#connection = connection;
    this.#player = player;
    this.#outbox = new Outbox(connection.shelf(`requests:${connection.uid}`), {
      schema: requestSchema,
      laneOf: () => 'requests',
      keepsUnsent: () => false,
      deliver: (entry, keep) => this.#deliver(entry, keep),
    });
  }

  ask(body: object): Promise<Problem | null> {
    return this.#outbox.send({ id: randomId(), body: JSON.stringify(body), sendBy: null }, Date.now());
  }

  async #deliver({ item, at }: Entry<Request>, keep: (item: Request) => void): Promise<Problem | null> {
    const connection = this.#connection;
    const { clock, monitor, uid } = connection;
    if (item.sendBy === null) {
      const obstacle = await this.#obstacle();
      if (obstacle || Date.now() > at + LONGEST_MS) return obstacle ?? 'offline';
    }
    const sendBy =
      item.sendBy ?? clock.now() + Math.min(REQUEST_MS + openingMs(clock.roundTripMs), LONGEST_MS);
    const request: RequestDoc = { ...item, sendBy };
    keep(request);

    const answerIn = (player: PlayerDoc | null | undefined): PlayerDoc['answers'][number] | undefined =>
      player?.answers.find(({ id }) => id === item.id);
    const answer = (): ReturnType<typeof answerIn> => answerIn(this.#player.current);
    const answered = until([this.#player], answer);
    // The server deletes a request in the commit that answers it. Read in this order, one that landed always shows.
    const hasLanded = async (): Promise<boolean> =>
      (await connection.read(REQUEST, uid))?.id === item.id ||
      answerIn(await connection.read(PLAYER, uid)) !== undefined;

    // The rules also refuse it while another tab's request is being answered, or if the player asks too often.
    for (let refusals = 0; !answer(); refusals++) {
      const writing = connection.write({ kind: 'set', path: REQUEST.path(uid), fields: { ...request } });
      const isWritten = await Promise.race([writing, answered]);
      const hasExpired = clock.now() > sendBy;
      if (isWritten || (await hasLanded())) await monitor.expecting(answered);
      else if (hasExpired) return refusals > 1 ? 'too-fast' : 'offline';
      else await pause(retryMs(0));
    }
    return answer()?.refusal ?? null;
  }

  /** A request that is never written has certainly failed, so a line that is known to be down gets a quick answer. */
  async #obstacle(): Promise<Problem | null> {
    const { clock, monitor } = this.#connection;
    const cells = [this.#player, clock.offset, monitor.health];
    const isDown = (): boolean => monitor.health.current === 'offline' || monitor.health.current === 'closed';
    const isReady = (): boolean =>
      !isDown() && this.#player.current !== undefined && clock.offset.current !== null;
    await until(cells, () => isReady() || isDown(), LONGEST_MS);
    if (await until(cells, isReady, BLINK_MS)) return null;
    return monitor.health.current === 'closed' ? 'closed' : 'offline';
  }
}

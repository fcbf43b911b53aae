import { playerPath, type PlayerDoc } from '@food-chain/rules-engine/documents';
import type { LobbyRefusal, LobbyRequest } from '@food-chain/rules-engine/lobby';
import type { LobbyLink } from '#lib/firebase/lobby.ts';
import { language } from '#lib/ui/language.svelte.ts';

export type Problem = LobbyRefusal | 'offline' | 'too-fast';

/** A shorter break in the connection is not worth telling of. */
export const BLINK_MS = 2000;

const RECONNECT_MS = 5000;
const LOOK_AGAIN_MS = 3000;
const DEAD_STREAM_MS = 10_000;
const PATIENCE_MS = 30_000;
/** The rules refuse a request while another tab's is being answered, which a cold start makes take seconds. */
const RESEND = { times: 10, everyMs: 700 };

const pause = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

/** This browser's player, as the server knows them, on every page of the site. */
class Lobby {
  started = $state(false);
  link: LobbyLink | undefined = $state.raw();
  /** Undefined until the server has been heard, and null for someone who has never asked for anything. */
  player: PlayerDoc | null | undefined = $state.raw();
  offline = $state(false);
  /** How far the server's clock is ahead of this device's. */
  clockOffset = $state(0);
  readonly isLive = $derived(this.player !== undefined && !this.offline);

  #stopListening: (() => void) | undefined;
  #lastRequest: Promise<unknown> = Promise.resolve();

  /** Loads Firebase and signs in, in the background, and keeps trying. */
  async start(): Promise<void> {
    if (this.started) return;
    this.started = true;
    while (!this.link) {
      try {
        const { openLobbyLink } = await import('#lib/firebase/lobby.ts');
        this.link = await openLobbyLink();
      } catch {
        this.offline = true;
        await pause(RECONNECT_MS);
      }
    }
    this.#listen();
  }

  /** Resolves to what stood in the way, or to null. Requests go one at a time, in order. */
  ask(request: LobbyRequest): Promise<Problem | null> {
    const answered = this.#lastRequest.then(() => this.#send(request));
    this.#lastRequest = answered.catch(() => undefined);
    return answered;
  }

  /** Resolves to whether `isMet` came true in good time. */
  until(isMet: () => unknown, patienceMs = PATIENCE_MS): Promise<boolean> {
    void this.start();
    return new Promise((resolve) => {
      const finish = (met: boolean): void => {
        clearInterval(lookAgain);
        clearTimeout(giveUp);
        stop();
        resolve(met);
      };
      // A listener can miss a write that lands while it is attaching.
      const lookAgain = setInterval(() => this.isLive && this.#listen(), LOOK_AGAIN_MS);
      const giveUp = setTimeout(finish, patienceMs, false);
      const stop = $effect.root(() => {
        $effect(() => {
          if (isMet()) queueMicrotask(() => finish(true));
        });
      });
    });
  }

  async #send(request: LobbyRequest): Promise<Problem | null> {
    // On a slow line the SDK calls itself offline while it is still connecting, so the first contact gets longer.
    await this.until(() => this.isLive, this.player === undefined ? PATIENCE_MS : BLINK_MS);
    // The SDK would keep the request, and send it whenever the connection came back.
    if (!this.link || !this.isLive) return 'offline';

    const id = crypto.getRandomValues(new Uint32Array(2)).join('-');
    const delivery = $state({ refused: false });
    void this.#deliver(this.link, id, request).then((sent) => (delivery.refused = !sent));
    let answer: PlayerDoc['answers'][number] | undefined;
    await this.until(
      () => delivery.refused || (answer = this.player?.answers?.find((other) => other.id === id)),
    );
    if (answer) return answer.refusal;
    return delivery.refused ? 'too-fast' : 'offline';
  }

  async #deliver(link: LobbyLink, id: string, request: LobbyRequest): Promise<boolean> {
    for (let attempt = 0; attempt < RESEND.times; attempt++) {
      const revive = setTimeout(() => link.restartStream(), DEAD_STREAM_MS);
      const sent = await link.sendRequest({
        id,
        body: JSON.stringify({ ...request, language: language.current }),
        sendBy: Date.now() + this.clockOffset + PATIENCE_MS,
      });
      clearTimeout(revive);
      // The SDK's repeat of a write that had landed is refused.
      if (sent || this.player?.answers?.some((other) => other.id === id)) return true;
      await pause(RESEND.everyMs);
    }
    return false;
  }

  #listen(): void {
    this.#stopListening?.();
    this.#stopListening = this.link?.watch<PlayerDoc>(
      playerPath(this.link.uid),
      (player) => (this.player = player),
      (live) => (this.offline = !live),
    );
  }
}

export const lobby = new Lobby();

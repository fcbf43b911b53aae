import type { PlayerDoc } from '@food-chain/rules-engine/documents';
import type { Moment } from '@food-chain/rules-engine/food-chain';
import type { LobbyRequest } from '@food-chain/rules-engine/lobby';
import type { Connection } from '#lib/firebase/connection.ts';
import type { Health } from '#lib/firebase/health.ts';
import type { LobbyLink } from '#lib/firebase/lobby.ts';
import type { Problem } from '#lib/firebase/requests.ts';
import { BLINK_MS, retryMs } from '#lib/firebase/timing.ts';
import { language } from '#lib/ui/language.svelte.ts';

const PATIENCE_MS = 30_000;

/** The security rules would refuse the request without saying why. They ignore a wait of more than a day. */
const isShutForToday = (waitMs: number): boolean => waitMs > 60_000 && waitMs <= 24 * 60 * 60_000;

/** This browser's player, as the server knows them, on every page of the site. */
class Lobby {
  started = $state(false);
  /** Both are undefined until Firebase has loaded and signed the player in. */
  connection: Connection | undefined = $state.raw();
  link: LobbyLink | undefined = $state.raw();
  #failedSignIns = $state(0);

  /** Undefined until the server has been heard, and null for someone who has never asked for anything. */
  readonly player: PlayerDoc | null | undefined = $derived(this.link?.player);
  readonly health: Health = $derived(this.link?.health ?? (this.#failedSignIns > 0 ? 'offline' : 'live'));
  /** Whether nothing can be done on the server just now. A line that is only behind is not offline. */
  readonly offline = $derived(this.health === 'offline' || this.health === 'closed');
  readonly isLive = $derived(this.player !== undefined && !this.offline);

  /** Loads Firebase and signs in, in the background, and keeps trying. */
  async start(): Promise<void> {
    if (this.started) return;
    this.started = true;
    while (!this.link) {
      try {
        const { signIn } = await import('#lib/firebase/sign-in.ts');
        ({ connection: this.connection, link: this.link } = await signIn());
      } catch {
        await new Promise((resolve) =>
          setTimeout(resolve, Math.min(retryMs(this.#failedSignIns++), BLINK_MS)),
        );
      }
    }
  }

  /** By the server's clock. */
  now(): Moment {
    return this.link?.now() ?? Date.now();
  }

  /** Resolves to null once the request has been carried out, or to why it never will be. */
  async ask(request: LobbyRequest): Promise<Problem | null> {
    if (!this.link) await this.until(() => this.link ?? this.offline);
    // Here, as a request would otherwise wait unanswered behind one that was on its way when the line went down.
    if (!this.link || this.offline) await this.until(() => this.link && !this.offline, BLINK_MS);
    if (!this.link || this.offline) return this.health === 'closed' ? 'closed' : 'offline';
    const waitMs = (this.player?.mayAskAt ?? 0) - this.now();
    return isShutForToday(waitMs) ? 'daily-limit' : this.link.ask(request, language.current);
  }

  /** Resolves to whether `isMet` came true in good time. */
  until(isMet: () => unknown, patienceMs = PATIENCE_MS): Promise<boolean> {
    void this.start();
    return new Promise((resolve) => {
      const finish = (met: boolean): void => {
        clearTimeout(giveUp);
        stop();
        resolve(met);
      };
      const giveUp = setTimeout(finish, patienceMs, false);
      const stop = $effect.root(() => {
        $effect(() => {
          if (isMet()) queueMicrotask(() => finish(true));
        });
      });
    });
  }
}

export const lobby = new Lobby();

import { gamePath } from '@food-chain/rules-engine/documents';
import type { DocumentSnapshot, Firestore, QuerySnapshot } from 'firebase-admin/firestore';
import * as logger from 'firebase-functions/logger';
import { linesIn, linesQuery, type ChatLine } from './chat-lines.ts';
import type { Overheard } from './pass.ts';
import { pendingQuery } from './pending-commands.ts';
import type { LoadedGame } from './stored-game.ts';

/** A `commit` is one that the timer did not make itself. */
type News =
  | { readonly kind: 'line' | 'silence' }
  | { readonly kind: 'command'; readonly overheard: Overheard | undefined }
  | { readonly kind: 'commit'; readonly snapshot: DocumentSnapshot };

/** Enough to tell a command that came alone from a burst, which a pass reads whole and puts in order. */
const WATCHED_COMMANDS = 2;

/** A timer's listeners, on its game, the pending commands and people's lines. */
export class GameWatch implements Disposable {
  readonly #db: Firestore;
  readonly #gameId: string;
  readonly #stops: (() => void)[] = [];
  #snapshot: DocumentSnapshot | null = null;
  #lines: ChatLine[] | null = null;
  /** The latest pending commands, while some are new. */
  #pending: QuerySnapshot | null = null;
  #hasNewLine = false;
  #onChange = (): void => undefined;

  constructor(db: Firestore, gameId: string) {
    this.#db = db;
    this.#gameId = gameId;
    const onGame = (snapshot: DocumentSnapshot): void => {
      this.#snapshot = snapshot;
      this.#onChange();
    };
    const onCommands = (snapshot: QuerySnapshot): void => {
      const isNews = this.#pending !== null || snapshot.docChanges().some(({ type }) => type === 'added');
      this.#pending = isNews && !snapshot.empty ? snapshot : null;
      this.#onChange();
    };
    this.#stops.push(
      db.doc(gamePath(gameId)).onSnapshot(onGame, this.#warn),
      pendingQuery(db, gameId).limit(WATCHED_COMMANDS).onSnapshot(onCommands, this.#warn),
    );
  }

  /** People's lines so far. Listening starts with the first call that finds a bot at the table. */
  linesOf(game: LoadedGame): readonly ChatLine[] {
    const query = this.#lines ? null : linesQuery(this.#db, game);
    if (query) {
      const lines: ChatLine[] = (this.#lines = []);
      const onLines = (snapshot: QuerySnapshot): void => {
        const added = linesIn({ docs: snapshot.docChanges().map(({ doc }) => doc) });
        lines.push(...added);
        this.#hasNewLine ||= added.length > 0;
        this.#onChange();
      };
      this.#stops.push(query.onSnapshot(onLines, this.#warn));
    }
    return this.#lines ?? [];
  }

  /** Resolves as soon as there is something that `known` does not take into account, or after `waitMs` of silence. */
  async news(known: LoadedGame, waitMs: number): Promise<News> {
    const { promise, resolve } = Promise.withResolvers<News>();
    const timeout = setTimeout(resolve, waitMs, { kind: 'silence' });
    this.#onChange = () => {
      const news = this.#takeNews(known);
      if (!news) return;
      this.#onChange = () => undefined;
      resolve(news);
    };
    this.#onChange();
    try {
      return await promise;
    } finally {
      clearTimeout(timeout);
      this.#onChange = () => undefined;
    }
  }

  [Symbol.dispose](): void {
    for (const stop of this.#stops) stop();
  }

  #takeNews(known: LoadedGame): News | null {
    const snapshot = this.#snapshot;
    // A deleted game has no update time.
    if (snapshot && (!snapshot.updateTime || snapshot.updateTime.valueOf() > known.updateTime.valueOf()))
      return { kind: 'commit', snapshot };
    const pending = this.#pending;
    if (pending) {
      this.#pending = null;
      // Commands heard before the game's last commit may be ones that it has already applied.
      const isCurrent = pending.readTime.valueOf() >= known.updateTime.valueOf();
      const isWhole = pending.size < WATCHED_COMMANDS;
      return { kind: 'command', overheard: isCurrent && isWhole ? { game: known, pending } : undefined };
    }
    if (!this.#hasNewLine) return null;
    this.#hasNewLine = false;
    return { kind: 'line' };
  }

  readonly #warn = (error: Error): void =>
    logger.warn('A timer stopped watching its game', error, { gameId: this.#gameId });
}

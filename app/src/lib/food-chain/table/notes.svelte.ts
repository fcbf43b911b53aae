import type { RoleId, Seat } from '@food-chain/rules-engine/food-chain';

const KEY = 'food-chain:notes';
const VERSION = 1;

interface Jottings {
  readonly guesses: Readonly<Record<Seat, RoleId | undefined>>;
  readonly muted: readonly Seat[];
  readonly cardSeen: boolean;
}

const BLANK: Jottings = { guesses: {}, muted: [], cardSeen: false };

/** What a player marks during a game. This browser keeps it for the latest game, so that it outlasts a refresh. */
export class Notes {
  readonly #gameId: string | null;
  #jottings = $state.raw(BLANK);

  /** With no `gameId`, nothing is stored. */
  constructor(gameId: string | null) {
    this.#gameId = gameId;
    this.reload();
  }

  get current(): Jottings {
    return this.#jottings;
  }

  toggleGuess(seat: Seat, role: RoleId): void {
    const { guesses } = this.#jottings;
    this.#write({ guesses: { ...guesses, [seat]: guesses[seat] === role ? undefined : role } });
  }

  toggleMute(seat: Seat): void {
    const { muted } = this.#jottings;
    this.#write({ muted: muted.includes(seat) ? muted.filter((other) => other !== seat) : [...muted, seat] });
  }

  markCardSeen(): void {
    if (!this.#jottings.cardSeen) this.#write({ cardSeen: true });
  }

  /** Takes up what another tab has written. */
  reload(): void {
    try {
      const { version, gameId, guesses, muted, cardSeen } = JSON.parse(localStorage.getItem(KEY) ?? '{}');
      if (version !== VERSION || gameId !== this.#gameId) return;
      this.#jottings = {
        guesses: { ...guesses },
        muted: Array.isArray(muted) ? muted : [],
        cardSeen: cardSeen === true,
      };
    } catch {
      // Storage is blocked or damaged: the notes in memory stand.
    }
  }

  #write(changes: Partial<Jottings>): void {
    this.#jottings = { ...this.#jottings, ...changes };
    if (this.#gameId === null) return;
    try {
      localStorage.setItem(
        KEY,
        JSON.stringify({ version: VERSION, gameId: this.#gameId, ...this.#jottings }),
      );
    } catch {
      // The notes hold until the page closes.
    }
  }
}

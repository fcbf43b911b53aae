import * as z from 'zod/mini';
import type { RoleId, Seat } from '@food-chain/rules-engine/food-chain';
import { Stored } from '#lib/ui/stored.svelte.ts';

const VERSION = 1;
const stored = new Stored('notes', '');

const storedSchema = z.object({
  version: z.literal(VERSION),
  gameId: z.string(),
  guesses: z.record(z.string(), z.string()),
  muted: z.array(z.int()),
  cardSeen: z.boolean(),
});

interface Marks {
  readonly guesses: Readonly<Record<Seat, RoleId | undefined>>;
  readonly muted: readonly Seat[];
  readonly cardSeen: boolean;
}

const BLANK: Marks = { guesses: {}, muted: [], cardSeen: false };

function storedMarks(gameId: string | null): Marks | undefined {
  try {
    const notes = storedSchema.parse(JSON.parse(stored.current));
    return notes.gameId === gameId ? notes : undefined;
  } catch {
    return undefined;
  }
}

/** What a player marks during a game. This browser keeps it for the latest game, so that it outlasts a refresh. */
export class Notes {
  readonly current: Marks;
  readonly #gameId: string | null;
  #written = $state.raw(BLANK);

  /** With no `gameId`, nothing is stored. */
  constructor(gameId: string | null) {
    this.#gameId = gameId;
    this.current = $derived(storedMarks(gameId) ?? this.#written);
  }

  toggleGuess(seat: Seat, role: RoleId): void {
    const { guesses } = this.current;
    this.#write({ guesses: { ...guesses, [seat]: guesses[seat] === role ? undefined : role } });
  }

  toggleMute(seat: Seat): void {
    const { muted } = this.current;
    this.#write({ muted: muted.includes(seat) ? muted.filter((other) => other !== seat) : [...muted, seat] });
  }

  markCardSeen(): void {
    if (!this.current.cardSeen) this.#write({ cardSeen: true });
  }

  #write(changes: Partial<Marks>): void {
    const marks = { ...this.current, ...changes };
    this.#written = marks;
    if (this.#gameId !== null)
      stored.current = JSON.stringify({ ...marks, version: VERSION, gameId: this.#gameId });
  }
}

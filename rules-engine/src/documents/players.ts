import * as z from 'zod/mini';
import { LANGUAGES, type Language } from '../core/language.ts';
import type { RoleId } from '../food-chain/index.ts';
import type { DailyUse, LobbyRefusal, Notice, QueuePlace, RoomTie, Sanction } from '../lobby/index.ts';
import { NOTICE_KINDS } from '../lobby/notice.ts';
import { LOBBY_REFUSALS } from '../lobby/request.ts';
import { sanctionsField } from './bans.ts';
import { idField } from './fields.ts';
import type { Format } from './format.ts';
import type { HistoryDoc } from './records.ts';

export const PLAYERS_PATH = 'players';
export const playerPath = (uid: string): string => `${PLAYERS_PATH}/${uid}`;

export const PLAYER_VERSION = 1;

export interface Tally {
  readonly games: number;
  readonly wins: number;
}

/** How many answers a record keeps: enough for every request that a player's tabs could still be resending. */
export const ANSWERS_KEPT = 10;

export interface PlayerDoc {
  readonly version: typeof PLAYER_VERSION;
  readonly currentGame: string | null;
  /** The sum of the player's history. */
  readonly record: Readonly<Record<RoleId, Tally>>;
  readonly queue: QueuePlace | null;
  readonly room: RoomTie | null;
  readonly notice: Notice | null;
  /** Of the page that sent the latest request. */
  readonly language: Language | null;
  /** How the latest requests ended, oldest first. */
  readonly answers: readonly { readonly id: string; readonly refusal: LobbyRefusal | null }[];
  readonly today: DailyUse | null;
  /** The moments from which the next request, and the next new room, are allowed. */
  readonly mayAskAt: number;
  readonly mayOpenRoomAt: number;
  /** Copied from `bans/{uid}`: the list for the player to read, and its end for the security rules. */
  readonly sanctions: readonly Sanction[];
  readonly silencedUntil: number;
  /** Spares the queue and a room's page from asking about the blocks of someone who has none. */
  readonly blockCount: number;
}

const orNull = <Schema extends z.ZodMiniType>(schema: Schema): z.ZodMiniDefault<z.ZodMiniNullable<Schema>> =>
  z._default(z.nullable(schema), null);
const named = z.object({ id: z.int(), name: z.string() });

const playerFields = {
  version: z._default(z.literal(PLAYER_VERSION), PLAYER_VERSION),
  currentGame: orNull(idField),
  record: z._default(z.record(z.string(), z.object({ games: z.int(), wins: z.int() })), {}),
  queue: orNull(z.object({ since: z.number(), botsSince: z.nullable(z.number()), lapsed: z.boolean() })),
  room: orNull(
    z.object({
      code: idField,
      member: z.nullable(z.extend(named, { readsFrom: z._default(z.number(), 0) })),
      playing: z._default(z.boolean(), false),
      claiming: z.nullable(named),
      toJudge: z.array(named),
      calledBy: orNull(z.string()),
      askedIfReady: z._default(z.boolean(), false),
    }),
  ),
  notice: orNull(
    z.object({ kind: z.enum(NOTICE_KINDS), at: z.number(), code: orNull(idField), name: orNull(z.string()) }),
  ),
  language: orNull(z.enum(LANGUAGES)),
  answers: z._default(z.array(z.object({ id: z.string(), refusal: z.nullable(z.enum(LOBBY_REFUSALS)) })), []),
  today: orNull(
    z.object({ day: z.int(), requests: z.int(), games: z.int(), rooms: z.int(), reports: z.int() }),
  ),
  mayAskAt: z._default(z.number(), 0),
  mayOpenRoomAt: z._default(z.number(), 0),
  sanctions: z._default(sanctionsField, []),
  silencedUntil: z._default(z.number(), 0),
  blockCount: z._default(z.int(), 0),
};

export const PLAYER: Format<PlayerDoc, [uid: string]> = {
  path: playerPath,
  version: PLAYER_VERSION,
  schema: z.object(playerFields),
};

/** The sound fields of a damaged or missing record, and a new player's in place of the rest. */
export function salvagePlayer(data: Readonly<Record<string, unknown>> = {}): PlayerDoc {
  const sound = Object.entries(playerFields).filter(
    ([field, schema]) => z.safeParse(schema, data[field]).success,
  );
  return z.parse(PLAYER.schema, Object.fromEntries(sound.map(([field]) => [field, data[field]])));
}

export function recordOf(history: readonly HistoryDoc[]): PlayerDoc['record'] {
  const record = new Map<RoleId, Tally>();
  for (const { role, won } of history) {
    const { games, wins } = record.get(role.id) ?? { games: 0, wins: 0 };
    record.set(role.id, { games: games + 1, wins: wins + Number(won) });
  }
  return Object.fromEntries(record);
}

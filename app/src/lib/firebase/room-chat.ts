import {
  QUERIES,
  ROOM_CHAT,
  ROOM_LINE,
  roomLineId,
  type RoomLineDoc,
} from '@food-chain/rules-engine/documents';
import type { OwnMember } from '@food-chain/rules-engine/lobby';
import { Timestamp } from 'firebase/firestore';
import * as z from 'zod/mini';
import type { Delivery } from '#lib/food-chain/table/link.ts';
import { Cell, until, type Stop } from './cell.ts';
import type { Connection, WithId } from './connection.ts';
import { Outbox, type Entry } from './outbox.ts';
import { clientQuery } from './query.ts';
import { BLINK_MS } from './timing.ts';

export interface RoomLine extends Pick<RoomLineDoc, 'member' | 'name' | 'text'> {
  readonly id: string;
  readonly delivery: Delivery;
}

export interface RoomChat {
  /** Oldest first. It is reactive. */
  readonly lines: readonly RoomLine[];
  /** Resolves to whether the line was delivered. */
  send(text: string): Promise<boolean>;
  close(): void;
}

const SHOWN_LINES = 50;

/** `replaces` is the time of the line that the slot held, by which a line with the same words is told from this one. */
const postSchema = z.object({
  text: z.string(),
  slot: z.nullable(z.int()),
  replaces: z.nullable(z.number()),
});
type Post = z.infer<typeof postSchema>;

/** A room's latest lines, and one member's own that are not among them yet. */
export class ServerRoomChat implements RoomChat {
  readonly #connection: Connection;
  readonly #code: string;
  readonly #me: OwnMember;
  readonly #stored = new Cell<readonly WithId<RoomLineDoc>[] | undefined>(undefined);
  readonly #outbox: Outbox<Post, 'refused'>;
  readonly #stop: Stop;
  #lastSlot: number | undefined;

  constructor(connection: Connection, code: string, me: OwnMember) {
    this.#connection = connection;
    this.#code = code;
    this.#me = me;
    const latest = connection.query(ROOM_LINE, () =>
      clientQuery(
        connection.db,
        QUERIES.latestRoomLinesFrom(code, Timestamp.fromMillis(me.readsFrom)),
        SHOWN_LINES,
      ),
    );
    this.#stop = latest(({ current }) => current && (this.#stored.current = [...current].reverse()));
    this.#outbox = new Outbox(connection.shelf(`room-chat:${code}:${me.id}`), {
      schema: postSchema,
      laneOf: () => 'chat',
      keepsUnsent: () => true,
      deliver: (entry, keep) => this.#deliver(entry, keep),
    });
  }

  get lines(): readonly RoomLine[] {
    const { id: member, name } = this.#me;
    const stored = (this.#stored.current ?? []).map((line) => ({
      ...line,
      at: line.at.toMillis(),
      delivery: 'sent' as const,
    }));
    const own = this.#outbox.entries.current
      .filter(({ item }) => !this.#isShown(item))
      .map(({ key, item, at, isUnsent }) => ({
        id: key,
        member,
        name,
        text: item.text,
        at: isUnsent ? at : Number.MAX_SAFE_INTEGER,
        delivery: isUnsent ? ('unsent' as const) : ('waiting' as const),
      }));
    return [...stored, ...own].sort((a, b) => a.at - b.at);
  }

  async send(text: string): Promise<boolean> {
    return (
      (await this.#outbox.send({ text, slot: null, replaces: null }, this.#connection.clock.now())) === null
    );
  }

  close(): void {
    this.#outbox.close();
    this.#stop();
  }

  async #deliver({ item }: Entry<Post>, keep: (post: Post) => void): Promise<'refused' | null> {
    const connection = this.#connection;
    const { id: member, name } = this.#me;
    await until([this.#stored], () => this.#stored.current);
    const latest = this.#stored.current?.findLast((line) => line.member === member)?.slot;
    const slot = item.slot ?? ((this.#lastSlot ?? latest ?? -1) + 1) % ROOM_CHAT.slots;
    const post =
      item.slot === null ? { ...item, slot, replaces: this.#inSlot(slot)?.at.toMillis() ?? null } : item;
    keep(post);

    const id = roomLineId(member, slot);
    const fields = { member, slot, name, text: post.text };
    const isDelivered =
      this.#isShown(post) ||
      (await connection.write({ kind: 'set', path: ROOM_LINE.path(this.#code, id), fields, stamp: 'at' })) ||
      holds(await connection.read(ROOM_LINE, this.#code, id), post);
    this.#lastSlot = isDelivered ? slot : undefined;
    if (!isDelivered) return 'refused';
    // Or else the line would blink out between its receipt and its snapshot.
    await until([this.#stored], () => this.#isShown(post), BLINK_MS);
    return null;
  }

  #inSlot(slot: number | null): RoomLineDoc | undefined {
    return this.#stored.current?.find((line) => line.member === this.#me.id && line.slot === slot);
  }

  #isShown(post: Post): boolean {
    return holds(this.#inSlot(post.slot), post);
  }
}

function holds(line: RoomLineDoc | null | undefined, { text, replaces }: Post): boolean {
  return line?.text === text && line.at.toMillis() !== replaces;
}

import {
  COMMAND,
  MESSAGE,
  slotId,
  SLOTS,
  slotsInChannel,
  WHISPER_SCOPE,
  type Answer,
  type CommandDoc,
  type ViewDoc,
} from '@food-chain/rules-engine/documents';
import { isForReplay } from '@food-chain/rules-engine/food-chain';
import type { Failure } from '#lib/food-chain/table/link.ts';
import { Cell, until } from '../cell.ts';
import type { Connection } from '../connection.ts';
import type { Courier, Entry } from '../outbox.ts';
import { retryMs } from '../timing.ts';
import type { MessageLog } from './message-log.ts';
import { messageFor, postSchema, type ChatPost, type CommandPost, type Post } from './posts.ts';

/** A phase's last slots are kept for nudges and for leaving, so that no flood of taps can use them up. */
const NUDGE_SLOTS = 4;
const LEAVE_SLOTS = 2;
const FIRST_NUDGE_SLOT = SLOTS.commandsPerPhase - NUDGE_SLOTS;
/** How often a line may be refused for no reason that the view shows. */
const UNEXPLAINED_REFUSALS = 3;

/**
 * Writes one seat's commands and chat into create-only slots. A post keeps its slot until that is seen to hold
 * something else, so however often it is written, it is stored once.
 */
export class SeatCourier implements Courier<Post, Failure> {
  readonly schema = postSchema;
  readonly #connection: Connection;
  readonly #gameId: string;
  readonly #view: Cell<ViewDoc>;
  readonly #log: MessageLog;
  readonly #usedSlots = new Set<string>();
  readonly #ending = new Cell<'closed' | 'seat-gone' | null>(null);
  #lastWrite = Promise.resolve(true);

  constructor(connection: Connection, gameId: string, view: Cell<ViewDoc>, log: MessageLog) {
    this.#connection = connection;
    this.#gameId = gameId;
    this.#view = view;
    this.#log = log;
  }

  /** With the seat gone, what is undecided has failed. Otherwise it is left for the next page to decide. */
  end(why: 'closed' | 'seat-gone'): void {
    this.#ending.current = why;
  }

  laneOf(post: Post): string | null {
    if (post.kind === 'chat') return 'chat';
    return post.command.type === 'whisper' ? 'whisper' : null;
  }

  keepsUnsent(post: Post): boolean {
    return this.laneOf(post) !== null;
  }

  async deliver(entry: Entry<Post>, keep: (post: Post) => void): Promise<Failure | null> {
    let { item } = entry;
    const remember = (post: Post): void => keep((item = post));
    const failure = await (item.kind === 'chat' ? this.#chat(item, remember) : this.#command(item, remember));
    const message = messageFor(entry, this.#view.current.me.seat);
    if (failure === null && message && item.slot) {
      const at = Math.max(this.#connection.clock.now(), this.#log.messages.current.at(-1)?.at ?? 0);
      this.#log.expect({ ...message, id: item.slot, at, delivery: 'sent' });
    }
    return failure;
  }

  /** Asks the server to look at its clock. */
  nudge(): void {
    const { phaseId } = this.#view.current;
    const slot = this.#freeSlot(phaseId, FIRST_NUDGE_SLOT, SLOTS.commandsPerPhase, 'command');
    if (slot)
      void this.#writeCommand(slot, { phase: phaseId, command: { type: 'nudge' }, text: null, nonce: 0 });
  }

  async #chat(post: ChatPost, keep: (post: Post) => void): Promise<Failure | null> {
    const { channel, text, signals } = post;
    let { slot } = post;
    for (let refusals = 0; refusals < UNEXPLAINED_REFUSALS;) {
      const { chat, audience, me, expireAt } = this.#view.current;
      const isOpen = chat?.channel === channel && this.#ending.current !== 'seat-gone';
      if (isOpen) slot ??= this.#freeSlot(channel, 0, slotsInChannel(channel), 'chat');
      if (!slot) return isOpen ? 'too-many' : 'wrong-channel';
      keep({ ...post, slot });
      const fields = {
        kind: 'chat',
        seat: me.seat,
        channel,
        to: audience,
        text,
        signals,
        forReplay: isForReplay(post),
        expireAt,
      };
      const write = { kind: 'set', path: MESSAGE.path(this.#gameId, slot), fields, stamp: 'at' } as const;
      if (isOpen && (await this.#connection.writeQuickly(write))) return null;

      // Either an earlier write of it has landed, or another tab has the slot, or the view was out of date.
      const stored = await this.#connection.read(MESSAGE, this.#gameId, slot);
      if (stored?.kind === 'chat' && stored.text === text) return null;
      if (stored) slot = null;
      else if (!isOpen) return 'wrong-channel';
      else if (!(await this.#hasRoomChanged(channel, audience))) refusals++;
    }
    return 'malformed';
  }

  async #hasRoomChanged(channel: string, audience: ViewDoc['audience']): Promise<boolean> {
    const differs = (view: ViewDoc): boolean =>
      view.chat?.channel !== channel || String(view.audience) !== String(audience);
    if (!differs(this.#view.current)) await this.#connection.catchUp();
    return this.#until(differs, retryMs(0));
  }

  async #command(first: CommandPost, keep: (post: Post) => void): Promise<Failure | null> {
    const { type } = first.command;
    const isLeaving = type === 'leave';
    let post = first;
    for (let refusals = 0; ;) {
      const { me, phaseId } = this.#view.current;
      const answer = this.#answerTo(post);
      if (answer?.nonce === post.nonce) return answer.refusal;
      if (me.left) return isLeaving ? null : 'left';
      if (phaseId === 'over' || this.#ending.current === 'seat-gone') return isLeaving ? null : 'too-late';
      if (phaseId !== post.phase && !isLeaving) return 'too-late';

      const slot = (!answer && phaseId === post.phase && post.slot) || this.#commandSlot(type, phaseId);
      if (!slot) return 'too-many';
      keep((post = { ...post, slot, phase: phaseId }));
      const { phase, command, text, nonce } = post;
      const isWritten = await this.#writeCommand(slot, { phase, command, text, nonce });

      // A refused write may be the repeat of one that landed. Only the view can tell, by an answer or a new phase.
      const isDecided = (view: ViewDoc): boolean =>
        Boolean(this.#answerTo(post)) || view.phaseId !== phase || view.me.left;
      await this.#connection.monitor.expecting(
        this.#until(isDecided, isWritten ? undefined : retryMs(refusals++)),
      );
    }
  }

  #until(isMet: (view: ViewDoc) => boolean, withinMs?: number): Promise<boolean> {
    return until(
      [this.#view, this.#ending],
      () => this.#ending.current !== null || isMet(this.#view.current),
      withinMs,
    );
  }

  #answerTo({ slot }: CommandPost): Answer | undefined {
    return this.#view.current.answers.find(({ id }) => id === slot);
  }

  #writeCommand(
    slot: string,
    sent: Pick<CommandDoc, 'phase' | 'command' | 'text' | 'nonce'>,
  ): Promise<boolean> {
    const { me, expireAt } = this.#view.current;
    const fields = { ...sent, seat: me.seat, pending: true, expireAt };
    const write = (): Promise<boolean> =>
      this.#connection.writeQuickly({ kind: 'set', path: COMMAND.path(this.#gameId, slot), fields });
    // One at a time, so that a move which is being sent again cannot land after the move that replaced it.
    return (this.#lastWrite = this.#lastWrite.then(write));
  }

  #commandSlot(type: CommandPost['command']['type'], phase: string): string | null {
    if (type === 'whisper') return this.#freeSlot(WHISPER_SCOPE, 0, SLOTS.whispers, 'command');
    return this.#freeSlot(phase, 0, FIRST_NUDGE_SLOT - (type === 'leave' ? 0 : LEAVE_SLOTS), 'command');
  }

  /** A phase and its channel can have one name, so a command and a line can have one id. */
  #freeSlot(scope: string, from: number, to: number, kind: Post['kind']): string | null {
    const { me, answers } = this.#view.current;
    const isTaken = (id: string): boolean =>
      this.#usedSlots.has(`${kind} ${id}`) ||
      (kind === 'chat' ? this.#log.get(id) !== undefined : answers.some((answer) => answer.id === id));
    const ids = Array.from({ length: to - from }, (_, n) => slotId(scope, me.seat, from + n));
    const free = ids.filter((id) => !isTaken(id));
    const id = free[Math.floor(Math.random() * free.length)] ?? null;
    if (id) this.#usedSlots.add(`${kind} ${id}`);
    return id;
  }
}

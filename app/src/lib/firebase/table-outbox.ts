import {
  commandsPath,
  messagesPath,
  slotId,
  SLOTS,
  WHISPER_SCOPE,
  type Answer,
  type CommandDoc,
  type ViewDoc,
} from '@food-chain/rules-engine/documents';
import { GRAVEYARD, type Command, type Signal } from '@food-chain/rules-engine/food-chain';
import {
  doc,
  getDocFromServer,
  serverTimestamp,
  setDoc,
  type DocumentReference,
  type Firestore,
} from 'firebase/firestore';
import type { Failure } from '#lib/food-chain/table/link.ts';

/** What the outbox needs to know of the listeners. */
export interface Inbox {
  readonly doc: ViewDoc;
  hasMessage(id: string): boolean;
  /** Resolves once the view passes the test, or after `withinMs`. */
  until(test: (view: ViewDoc) => boolean, withinMs?: number): Promise<void>;
}

/** A phase's last slots are kept for nudges and for leaving, so that no flood of taps can use them up. */
const NUDGE_SLOTS = 4;
const LEAVE_SLOTS = 2;
const FIRST_NUDGE_SLOT = SLOTS.commandsPerPhase - NUDGE_SLOTS;
const ATTEMPTS = 3;
/** After a denial, how long to wait for the newer view that would explain it. */
const STALE_VIEW_MS = 1000;

/** Writes one seat's commands and chat into create-only slots, each at most once. */
export class Outbox {
  readonly #db: Firestore;
  readonly #gameId: string;
  readonly #inbox: Inbox;
  readonly #used = new Set<string>();

  constructor(db: Firestore, gameId: string, inbox: Inbox) {
    this.#db = db;
    this.#gameId = gameId;
    this.#inbox = inbox;
  }

  async send(command: Command, text: string | null): Promise<Failure | null> {
    const inbox = this.#inbox;
    const meantFor = inbox.doc.phaseId;
    const isLeaving = command.type === 'leave';
    const nonce = Math.floor(Math.random() * 2 ** 32);

    for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
      const view = inbox.doc;
      if (view.me.left) return isLeaving ? null : 'left';
      if (view.phaseId === 'over') return isLeaving ? null : 'too-late';
      if (view.phaseId !== meantFor && !isLeaving) return 'too-late';
      const slot =
        command.type === 'whisper'
          ? this.#freeSlot(commandsPath(this.#gameId), WHISPER_SCOPE, 0, SLOTS.whispers, (id) =>
              inbox.hasMessage(id),
            )
          : this.#commandSlot(0, FIRST_NUDGE_SLOT - (isLeaving ? 0 : LEAVE_SLOTS));
      if (!slot) return 'too-many';

      const answerIn = ({ answers }: ViewDoc): Answer | undefined => answers.find(({ id }) => id === slot.id);
      const hasMovedOn = ({ phaseId, me }: ViewDoc): boolean => phaseId !== view.phaseId || me.left;
      const landed = await this.#writeCommand(slot, { command, text, nonce });
      // The SDK repeats a write whose receipt was lost, and the repeat is denied although the first one landed.
      // So only the view can tell whether sending it anew would act twice.
      await inbox.until((now) => answerIn(now) !== undefined || (!landed && hasMovedOn(now)));
      const answer = answerIn(inbox.doc);
      if (answer?.nonce === nonce) return answer.refusal;
    }
    return 'too-late';
  }

  /** Asks the server to look at its clock. */
  nudge(): void {
    const slot = this.#commandSlot(FIRST_NUDGE_SLOT, SLOTS.commandsPerPhase);
    if (slot) void this.#writeCommand(slot, { command: { type: 'nudge' }, text: null, nonce: 0 });
  }

  async chat(channel: string, text: string, signals: readonly Signal[]): Promise<Failure | null> {
    const inbox = this.#inbox;
    const slots = channel === GRAVEYARD ? SLOTS.graveyardMessages : SLOTS.messagesPerChannel;

    for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
      const { chat, audience, me, expireAt } = inbox.doc;
      if (chat?.channel !== channel) return 'wrong-channel';
      const slot = this.#freeSlot(messagesPath(this.#gameId), channel, 0, slots, (id) =>
        inbox.hasMessage(id),
      );
      if (!slot) return 'too-many';
      if (
        await lands(
          setDoc(slot, {
            kind: 'chat',
            seat: me.seat,
            channel,
            to: audience,
            text,
            signals,
            at: serverTimestamp(),
            expireAt,
          }),
        )
      )
        return null;

      // Denied: as a repeat of a write that landed, or because someone has died and the audience is another.
      const landed = await getDocFromServer(slot).catch(() => null);
      if (landed?.get('text') === text) return null;
      await inbox.until(
        (view) => view.chat?.channel !== channel || String(view.chat.to) !== String(chat.to),
        STALE_VIEW_MS,
      );
    }
    return 'wrong-channel';
  }

  #writeCommand(
    slot: DocumentReference,
    sent: Pick<CommandDoc, 'command' | 'text' | 'nonce'>,
  ): Promise<boolean> {
    const { me, phaseId, expireAt } = this.#inbox.doc;
    return lands(
      setDoc(slot, { ...sent, seat: me.seat, phase: phaseId, pending: true, expireAt } satisfies CommandDoc),
    );
  }

  #commandSlot(from: number, to: number): DocumentReference | null {
    const { phaseId, answers } = this.#inbox.doc;
    return this.#freeSlot(commandsPath(this.#gameId), phaseId, from, to, (id) =>
      answers.some((answer) => answer.id === id),
    );
  }

  #freeSlot(
    path: string,
    scope: string,
    from: number,
    to: number,
    isTaken: (id: string) => boolean,
  ): DocumentReference | null {
    const ids = Array.from({ length: to - from }, (_, n) => slotId(scope, this.#inbox.doc.me.seat, from + n));
    const free = ids.filter((id) => !this.#used.has(`${path}/${id}`) && !isTaken(id));
    const id = free[Math.floor(Math.random() * free.length)];
    if (id === undefined) return null;
    this.#used.add(`${path}/${id}`);
    return doc(this.#db, path, id);
  }
}

function lands(write: Promise<void>): Promise<boolean> {
  return write.then(
    () => true,
    () => false,
  );
}

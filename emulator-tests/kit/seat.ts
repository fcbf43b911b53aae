import {
  commandsPath,
  messagesPath,
  openOrNull,
  slotId,
  VIEW,
  viewPath,
  WHISPER_SCOPE,
} from '@food-chain/rules-engine/documents';
import {
  collection,
  doc,
  limitToLast,
  onSnapshot,
  orderBy,
  query,
  serverTimestamp,
  setDoc,
  where,
} from 'firebase/firestore';

export function commandFields(view, command, text = null) {
  const { me, phaseId, expireAt } = view;
  return { seat: me.seat, phase: phaseId, command, text, nonce: 0, pending: true, expireAt };
}

export function chatFields({ me, chat, audience, expireAt }, text, signals = []) {
  return {
    kind: 'chat',
    seat: me.seat,
    channel: chat.channel,
    to: audience,
    text,
    signals,
    at: serverTimestamp(),
    expireAt,
  };
}

export function messagesFor(db, gameId, reader) {
  return query(
    collection(db, messagesPath(gameId)),
    where('to', 'array-contains', reader),
    orderBy('at'),
    limitToLast(200),
  );
}

/** A player at the table on the client SDK, recording every snapshot that it is sent. */
export class SeatedClient {
  views = [];
  messages = [];
  #waiting = new Set();
  #slots = new Map();
  #stops = [];

  constructor({ db, uid }, gameId) {
    Object.assign(this, { db, uid, gameId });
  }

  /** Resolves once both listeners have heard from the server. */
  static async sit(client, gameId) {
    const seated = new SeatedClient(client, gameId);
    await seated.#listen(doc(client.db, viewPath(gameId, client.uid)), (snapshot) => {
      // What is stored beside the JSON is kept too, as the client was sent it.
      const { json, ...beside } = snapshot.data();
      seated.views.push({ beside, ...openOrNull(VIEW, { ...beside, json }) });
    });
    await seated.#listen(messagesFor(client.db, gameId, seated.view.reader), (snapshot) => {
      const added = snapshot.docChanges().filter(({ type }) => type === 'added');
      seated.messages.push(...added.map((change) => ({ id: change.doc.id, ...change.doc.data() })));
    });
    return seated;
  }

  get view() {
    return this.views.at(-1);
  }

  #listen(target, record) {
    return new Promise((resolve, reject) => {
      const heard = (snapshot) => {
        record(snapshot);
        resolve();
        for (const check of this.#waiting) check();
      };
      this.#stops.push(onSnapshot(target, heard, reject));
    });
  }

  /** Resolves with the first snapshot after which `holds(this)`. */
  until(holds) {
    return new Promise((resolve) => {
      const check = () => holds(this) && (this.#waiting.delete(check), resolve());
      this.#waiting.add(check);
      check();
    });
  }

  #nextSlot(kind, scope) {
    const n = this.#slots.get(kind + scope) ?? 0;
    this.#slots.set(kind + scope, n + 1);
    return slotId(scope, this.view.me.seat, n);
  }

  /** Resolves to the command's id once it is committed. */
  async post(command, text) {
    const id = this.#nextSlot('command', command.type === 'whisper' ? WHISPER_SCOPE : this.view.phaseId);
    await setDoc(doc(this.db, commandsPath(this.gameId), id), commandFields(this.view, command, text));
    return id;
  }

  /** Resolves to the refusal, or null. */
  async answerTo(id) {
    const answer = () => this.view.answers.find((each) => each.id === id);
    await this.until(answer);
    return answer().refusal;
  }

  async send(command, text) {
    return this.answerTo(await this.post(command, text));
  }

  chat(text, signals) {
    const id = this.#nextSlot('chat', this.view.chat.channel);
    return setDoc(doc(this.db, messagesPath(this.gameId), id), chatFields(this.view, text, signals));
  }

  stand() {
    for (const stop of this.#stops) stop();
  }
}

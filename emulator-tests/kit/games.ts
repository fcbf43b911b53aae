import './environment.ts';
import {
  commandsPath,
  messagesPath,
  openOrNull,
  playerPath,
  seatPath,
  VIEW,
  viewPath,
} from '@food-chain/rules-engine/documents';
import { isForReplay, phaseId } from '@food-chain/rules-engine/food-chain';
import { RULEBOOK as DEFAULTS, hashRuleset } from '@food-chain/rules-engine/food-chain/design';
import { getApps, initializeApp } from 'firebase-admin/app';
import { FieldValue, getFirestore } from 'firebase-admin/firestore';
import { retryOnConflict } from '../../functions/src/conflict.ts';
import { gameAdvancer } from '../../functions/src/games/advance.ts';
import { addGame } from '../../functions/src/games/seating.ts';
import { loadGame, saveGame, seatHolders } from '../../functions/src/games/stored-game.ts';

export const RULEBOOK = DEFAULTS.ruleset;
export const ANIMALS = RULEBOOK.roles.map(({ id }) => id);

/** Phases that outlast any test, which ends them itself. */
const UNHURRIED = {
  meetingSeconds: 600,
  peekOpensSeconds: 0,
  moveSeconds: 600,
  roundSeconds: 600,
  blameSeconds: 600,
};

/** A project on the Firestore emulator that no function listens to, so the test decides when handlers run. */
export const QUIET_PROJECT = 'demo-food-chain-quiet';

export function quietDb() {
  const app = getApps().find(({ name }) => name === QUIET_PROJECT);
  return getFirestore(app ?? initializeApp({ projectId: QUIET_PROJECT }, QUIET_PROJECT));
}

/**
 * Seats people as matchmaking would, named by their animal. Unless told otherwise, there are thirteen, each
 * with its animal for a uid.
 */
export async function deal(
  db,
  { animals = ANIMALS, uids = {}, changes = {}, origin = { kind: 'queue' }, seed } = {},
) {
  const people = animals.map((role) => ({ role, uid: uids[role] ?? role, name: `${role} fan` }));
  const newGame = { ruleset: RULEBOOK, rulesetHash: hashRuleset(RULEBOOK), origin, people };
  const batch = db.batch();
  const id = addGame(db, batch, { ...newGame, changes: { ...UNHURRIED, ...changes } }, seed);
  for (const { uid } of people) batch.set(db.doc(playerPath(uid)), { version: 1, currentGame: id });
  // Most of these people have no page to send heartbeats, and a seat that has never been seen is never minded.
  for (const { uid } of people) batch.update(db.doc(seatPath(id, uid)), { seenAt: null });
  await batch.commit();
  return new DealtGame(db, await loadGame(db, id));
}

export class DealtGame {
  #sent = 0;

  constructor(db, loaded) {
    this.db = db;
    this.id = loaded.id;
    this.dealt = loaded;
    this.phase = phaseId(loaded.table.game.phase);
    this.timers = [];
    this.advancer = gameAdvancer(db, async (task) => void this.timers.push(task));
  }

  seat = (animal) => this.dealt.table.game.players.find(({ role }) => role === animal).seat;
  uid = (animal) => seatHolders(this.dealt).find(({ player }) => player.role === animal).uid;
  reader = (animal) => this.dealt.readers[this.seat(animal) - 1];
  viewRef = (animal) => this.db.doc(viewPath(this.id, this.uid(animal)));
  view = async (animal) => openOrNull(VIEW, (await this.viewRef(animal).get()).data());
  load = () => loadGame(this.db, this.id);
  advance = () => this.advancer(this.id);
  attack = (animal, target) => this.write(animal, { type: 'attack', target: this.seat(target) });

  async dead() {
    const { players } = (await this.load()).table.game;
    return players.flatMap(({ role, death }) => (death ? role : [])).sort();
  }

  /** Ids fall as time rises, so that a handler that sorted by id would get the order wrong. */
  async write(animal, command, fields = {}, id = String(999_999 - this.#sent++)) {
    const ref = this.db.collection(commandsPath(this.id)).doc(id);
    const { expireAt } = this.dealt;
    const doc = { seat: this.seat(animal), phase: this.phase, command, text: null, pending: true, expireAt };
    const { writeTime } = await ref.create({ ...doc, ...fields });
    return { id: ref.id, at: writeTime.toMillis() };
  }

  /** Writes a chat line as the animal's page would, if it has a room to speak in. */
  async say(animal, text, signals = [], fields = {}) {
    const { me, chat, audience, expireAt } = await this.view(animal);
    if (!chat) return;
    const line = {
      kind: 'chat',
      seat: me.seat,
      channel: chat.channel,
      to: audience,
      text,
      signals,
      forReplay: isForReplay({ channel: chat.channel, signals }),
      expireAt,
    };
    await this.db
      .collection(messagesPath(this.id))
      .add({ ...line, at: FieldValue.serverTimestamp(), ...fields });
  }

  async refusalOf(animal, { id }) {
    return (await this.view(animal)).answers.find((answer) => answer.id === id)?.refusal;
  }

  /** Changes the stored game, and tells no player. */
  change(changesTo) {
    return retryOnConflict(async () => {
      const before = await this.load();
      const batch = this.db.batch();
      saveGame(this.db, batch, { ...before, ...changesTo(before) });
      await batch.commit();
    });
  }

  setDeadline(deadline) {
    return this.change(({ table }) => ({
      table: { ...table, game: { ...table.game, phase: { ...table.game.phase, deadline } } },
    }));
  }

  /** Takes what has been sent, then lets the real handler find each deadline passed until `phase` opens. */
  async skipTo(phase) {
    await this.advance();
    while (this.phase !== phase) {
      await this.setDeadline(0);
      await this.advance();
      this.phase = phaseId((await this.load()).table.game.phase);
    }
    return this;
  }
}

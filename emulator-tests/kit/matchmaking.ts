// For the lobby's own tests: stands in for the passing of time, and for crowds too large to give a client each.
import { randomUUID } from 'node:crypto';
import {
  playerPath,
  presencePath,
  requestPath,
  roomPath,
  SETTINGS_PATH,
  openOrNull,
  VIEW,
  viewPath,
} from '@food-chain/rules-engine/documents';
import { retryOnConflict } from '../../functions/src/conflict.ts';
import { gameAdvancer } from '../../functions/src/games/advance.ts';
import { loadGame, saveGame, seatHolders } from '../../functions/src/games/stored-game.ts';
import { createMatchmaker } from '../../functions/src/matchmaking/matchmaker.ts';
import { ensureRuleset } from '../../functions/src/rulesets/index.ts';
import { publishDesign } from '../../functions/src/rulesets/publish.ts';
import { clearData } from './emulators.ts';
import { QUIET_PROJECT, quietDb } from './games.ts';

/** Games of one round, whose phases outlast any test. */
export const SLOW_GAMES = {
  meetingSeconds: 600,
  moveSeconds: 600,
  roundSeconds: 600,
  blameSeconds: 600,
  rounds: 1,
};

/** The real handlers on a database, called by the test. Games get no timer. */
export class Lobby {
  constructor(db) {
    this.db = db;
    this.advanceGame = gameAdvancer(db, async () => undefined);
    this.matchmaker = createMatchmaker(this);
  }

  read = async (path) => (await this.db.doc(path).get()).data();
  recordOf = (uid) => this.read(playerPath(uid));
  viewOf = async (gameId, uid) => openOrNull(VIEW, await this.read(viewPath(gameId, uid)));
  peopleIn = async (gameId) =>
    seatHolders(await loadGame(this.db, gameId))
      .map(({ uid }) => uid)
      .sort();

  /** Leaves a request where a client would. */
  async post(uid, request, id = randomUUID()) {
    await this.db.doc(requestPath(uid)).create({ id, body: JSON.stringify(request) });
    return id;
  }

  async ask(uid, request) {
    const id = await this.post(uid, request);
    await this.matchmaker.answerRequest(uid);
    const answer = (await this.recordOf(uid)).answers.at(-1);
    if (answer.id !== id) throw new Error(`${request.type} was not answered`);
    return answer.refusal;
  }

  /** Each person's name is their uid in capitals. */
  async gather(host, ...guests) {
    await this.ask(host, { type: 'create-room', name: host.toUpperCase() });
    const { code } = (await this.recordOf(host)).room;
    const room = {
      code,
      view: () => this.read(roomPath(code)),
      ask: (uid, type, fields = {}) => this.ask(uid, { type, code, ...fields }),
      enter: (uid) => room.ask(uid, 'enter-room', { name: uid.toUpperCase() }),
      names: async () => (await room.view()).members.map(({ name }) => name),
      async host() {
        const { members, host: id } = await room.view();
        return members.find((member) => member.id === id).name;
      },
      async start(uid = host) {
        const refusal = await room.ask(uid, 'start-room');
        if (refusal) throw new Error(`The start was refused: ${refusal}`);
        return (await room.view()).gameId;
      },
    };
    for (const guest of guests) await room.enter(guest);
    return room;
  }

  lastHeard(uid, seconds, tab = 'visible') {
    return this.db.doc(presencePath(uid)).update({ at: new Date(Date.now() - seconds * 1000), tab });
  }

  async changeSettings(fields) {
    await this.db.doc(SETTINGS_PATH).update(fields);
    await publishDesign(this.db);
  }

  /** Lets the real handler find each deadline passed. */
  async finishGame(gameId) {
    do await retryOnConflict(() => this.#passDeadline(gameId));
    while ((await this.advanceGame(gameId)).phase !== 'over');
  }

  async #passDeadline(gameId) {
    const stored = await loadGame(this.db, gameId);
    const { game } = stored.table;
    const phase = { ...game.phase, peekOpensAt: null, deadline: 0 };
    const batch = this.db.batch();
    saveGame(this.db, batch, {
      ...stored,
      table: { ...stored.table, game: { ...game, phase } },
    });
    await batch.commit();
  }
}

/** A newly seeded project that no trigger listens to. */
export async function quietLobby(settings = {}) {
  await clearData(QUIET_PROJECT);
  const lobby = new Lobby(quietDb());
  await ensureRuleset(lobby.db);
  await lobby.changeSettings({ ...SLOW_GAMES, ...settings });
  return lobby;
}

import {
  answerInRoom,
  emptyRoom,
  roomTie,
  roomView,
  uidsIn,
  updateRoom,
  withGame,
} from '../../src/lobby/index.ts';

export const MINUTE = 60_000;

/** Each person's uid is their name with "uid-" before it. */
const uid = (name) => `uid-${name}`;
const nameOf = (who) => who.slice(4);

/** A room and the world around it, played as the server plays it. */
class Gathering {
  room = emptyRoom('BCDFG');
  now = 1e9;
  game = 'over';
  /** The minutes since each absent person was heard from. */
  silent = {};
  elsewhere = [];
  /** By name: the kind of each person's latest notice. */
  told = {};
  seatMoves = [];
  /** The latest game's cast, and the orders sent to it. */
  cast = null;
  orders = [];
  takings = [];
  waitsForHost = false;

  /** Null if it was carried out, and otherwise the refusal. */
  ask(
    name,
    type,
    fields = {},
    { seats = 13, casts = [{ id: 'rulebook', seats }], room = null, leaving = null } = {},
  ) {
    this.silent[name] = 0;
    const asker = { uid: uid(name), room, leaving };
    const answer = answerInRoom(
      this.room,
      this.#facts(name),
      asker,
      { type, ...fields },
      { casts, freshId: `listing-${this.now}` },
    );
    if (!answer.ok) return answer.error;
    this.#apply(answer.value);
    return null;
  }

  enter = (name) => this.ask(name, 'enter-room', { name });
  idOf = (name) => this.room.members.find((member) => member.name === name).id;
  tieOf = (name) => roomTie(this.room, uid(name));

  start(seats = 13) {
    const refusal = this.ask(this.host, 'start-room', {}, { seats });
    if (refusal) throw new Error(refusal);
    return this;
  }

  /** Changes the world, and lets the room notice. */
  after(changes = {}) {
    Object.assign(this, changes);
    this.#apply(updateRoom(this.room, this.#facts()));
    return this;
  }

  get view() {
    return roomView(this.room);
  }

  get names() {
    return this.room.members.map(({ name }) => name);
  }

  get host() {
    return this.view.members.find(({ id }) => id === this.view.host).name;
  }

  #facts(asker = '') {
    const sighting = (who) => [
      who,
      { at: this.now - (this.silent[nameOf(who)] ?? 0) * MINUTE, tab: 'visible' },
    ];
    const sightings = new Map([...uidsIn(this.room), uid(asker)].map(sighting));
    return {
      sightings,
      seatedElsewhere: this.elsewhere.map(uid),
      inOtherRooms: [],
      game: this.game,
      takings: this.takings,
      waitsForHost: this.waitsForHost,
      now: this.now,
    };
  }

  #apply({ room, table, notices = [], seatMove, cast, order }) {
    if (cast) this.cast = cast.id;
    if (order) this.orders.push(order);
    this.room = table ? withGame(room, 'game', table) : room;
    if (table) this.game = 'running';
    for (const notice of notices) this.told[nameOf(notice.uid)] = notice.kind;
    if (seatMove) this.seatMoves.push(`${nameOf(seatMove.from)} to ${nameOf(seatMove.to)}`);
  }
}

export function roomOf(...names) {
  const gathering = new Gathering();
  for (const name of names) gathering.enter(name);
  return gathering;
}

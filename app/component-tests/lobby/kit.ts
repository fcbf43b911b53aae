// A lobby link with no server behind it. Rooms are decided by the real engine.
import { salvagePlayer } from '@food-chain/rules-engine/documents';
import { castsOf } from '@food-chain/rules-engine/food-chain';
import { RULEBOOK, shippedRuleset } from '@food-chain/rules-engine/food-chain/design';
import {
  answerInRoom,
  emptyRoom,
  joinQueue,
  openRoomOf,
  readRequest,
  refuseOutright,
  roomTie,
  roomView,
  uidsIn,
  updateRoom,
  usedToday,
  withGame,
} from '@food-chain/rules-engine/lobby';
import { page } from 'vitest/browser';
import { Cell } from '#lib/firebase/cell.ts';
import { lobby } from '#lib/food-chain/lobby/lobby.svelte.ts';
import { goto, page as route } from '../kit/router.svelte.ts';
import { render } from '../kit/screen.ts';
import Site from './Site.svelte';

export const ME = 'me';
export const CODE = 'BCDF2';

export const button = (name) => page.getByRole('button', { name, exact: false });
export const dialog = (name) => page.getByRole('dialog', { name });
export const path = () => route.url.pathname;

export class MemoryLobby {
  uid = ME;
  /** Every request of this player's, with the page's language. */
  asked = [];
  heartbeats = [];
  /** The uids that have gone. */
  absent = [];
  /** How far the server's clock is ahead. */
  aheadMs = 0;
  #player = new Cell(salvagePlayer());
  #health = new Cell('live');
  #documents = new Map();
  #rooms = new Map();
  #casts;
  /** The host's orders to the running game. */
  orders = [];
  #chat = new Cell([]);

  constructor() {
    this.setStatus({ paused: false });
    this.store('queue', { waiting: 0, withBots: 0, botsAt: null });
    this.store('history', []);
    this.store('presence', { at: { toMillis: () => 0 }, tab: 'visible', beats: 0 });
  }

  get player() {
    return this.#player.current;
  }

  get health() {
    return this.#health.current;
  }

  set health(health) {
    this.#health.current = health;
  }

  now = () => Date.now() + this.aheadMs;
  queue = () => this.#document('queue').source;
  presence = () => this.#document('presence').source;
  room = (code) => this.#document(`room ${code}`).source;
  roomTable = (code) => this.#document(`table ${code}`).source;
  history = (_, company) => this.#document(company ? `history ${company}` : 'history').source;
  finishedGame = (gameId) => this.#document(`finished ${gameId}`).source;
  career = () => this.#document('career').source;
  leaders = () => this.#document('leaders').source;
  replay = (gameId) => this.#document(`replay ${gameId}`).source;
  rulesetStatus = () => this.#document('status').source;
  liveRuleset = () => this.#document('live').source;
  ruleset = (hash) => this.#document(`ruleset ${hash}`).source;
  openRooms = () => this.#document('open rooms').source;
  ownView = (gameId) => this.#document(`view ${gameId}`).source;
  sendHeartbeat = async (tab) => this.heartbeats.push(tab) > 0;
  sendFarewell = () => undefined;
  keepChecking = () => () => undefined;

  openRoomChat(code, me) {
    const chat = this.#chat;
    return {
      get lines() {
        return chat.current.filter((line) => line.code === code);
      },
      send: async (text) => (this.say(me.name, text, code), true),
      close: () => undefined,
    };
  }

  async ask(sent, language) {
    this.asked.push({ ...sent, language });
    const read = readRequest(JSON.stringify(sent));
    if (!read.ok) return read.error;
    const request = read.value;
    const { currentGame, room, queue } = this.player;
    const refusal = refuseOutright(request, {
      seated: currentGame !== null,
      room: room?.code ?? null,
      today: usedToday(null, 0),
    });
    if (refusal) return refusal;

    if (request.type === 'create-room')
      return this.as(ME, { ...request, type: 'enter-room', code: this.#open('NNNNN') });
    if (request.type === 'enter-listed') {
      const listed = [...this.#rooms.values()].find(({ listing }) => listing?.id === request.listing);
      return listed ? this.as(ME, { ...request, type: 'enter-room', code: listed.code }) : 'not-listed';
    }
    if ('code' in request) return this.as(ME, request);
    if (request.type === 'join-queue') {
      if (room) this.as(ME, { type: 'leave-room', code: room.code });
      this.change({ queue: joinQueue(queue, request.bots, this.now()) });
    }
    if (request.type === 'leave-queue') this.change({ queue: null });
    if (request.type === 'practice') this.change({ currentGame: 'practice', queue: null });
    return null;
  }

  // ---- What a test does to the world ----

  change(fields) {
    this.#player.current = { ...this.player, ...fields };
  }

  store(key, current) {
    this.#document(key).cell.current = { current, problem: null };
  }

  setStatus(fields) {
    const status = {
      live: 'rulebook-hash',
      draft: null,
      casts: [],
      seats: 13,
      botWaitSeconds: 20,
      ...fields,
    };
    this.store('status', status);
    this.store(`ruleset ${status.live}`, RULEBOOK.ruleset);
    for (const { id } of status.casts) this.store(`ruleset ${id}`, shippedRuleset(id));
    this.#casts = castsOf(status, { practice: false });
    this.store('live', { status, ruleset: RULEBOOK.ruleset, practice: RULEBOOK.ruleset });
  }

  /** Each member's uid is their name, except that "Me" is this player. */
  gather(names, code = CODE) {
    this.#open(code);
    for (const name of names) this.as(name === 'Me' ? ME : name, { type: 'enter-room', code, name });
    return this;
  }

  /** Anyone's request to a room. Null if it was carried out. */
  as(uid, { code = CODE, leaving = null, ...request }) {
    const stored = this.#rooms.get(code);
    if (!stored) return 'no-such-room';
    const room = uid === ME ? (this.player.room?.code ?? null) : null;
    const answer = answerInRoom(stored, this.#facts(stored, uid), { uid, room, leaving }, request, {
      casts: this.#casts,
      freshId: crypto.randomUUID(),
    });
    if (!answer.ok) return answer.error;
    if (room && room !== code && roomTie(answer.value.room, ME))
      this.as(ME, { type: 'leave-room', code: room });
    this.#save(answer.value);
    return null;
  }

  sweep() {
    for (const room of this.#rooms.values()) this.#save(updateRoom(room, this.#facts(room, ME)));
  }

  say(name, text, code = CODE) {
    const { id: member } = this.#rooms.get(code).members.find((other) => other.name === name);
    const lines = this.#chat.current;
    this.#chat.current = [...lines, { id: `${lines.length}`, code, member, name, text, delivery: 'sent' }];
  }

  #open(code) {
    if (!this.#rooms.has(code)) this.#rooms.set(code, emptyRoom(code));
    return code;
  }

  #facts(room, asker) {
    const now = this.now();
    const here = [...uidsIn(room), asker].filter((uid) => !this.absent.includes(uid));
    const sightings = new Map(here.map((uid) => [uid, { at: now, tab: 'visible' }]));
    return { sightings, seatedElsewhere: [], inOtherRooms: [], game: 'running', now };
  }

  #save({ room: decided, table, notices = [], seatMove, order }) {
    if (order) this.orders.push(order);
    const room = table ? withGame(decided, 'friendly', table) : decided;
    const { code } = room;
    this.#rooms.set(code, room);
    this.store(`room ${code}`, roomView(room));
    const listed = [...this.#rooms.values()].flatMap((each) => openRoomOf(each) ?? []);
    this.store(
      'open rooms',
      listed.map(({ id, shown }) => ({ id, ...shown })),
    );
    const tie = roomTie(room, ME);
    if (tie) this.change({ room: tie, queue: null });
    else if (this.player.room?.code === code) this.change({ room: null });
    if (table?.some(({ uid }) => uid === ME) || seatMove?.to === ME)
      this.change({ currentGame: 'friendly', notice: null });
    if (seatMove?.from === ME) this.change({ currentGame: null });
    const told = notices.find(({ uid }) => uid === ME);
    if (told) this.change({ notice: { kind: told.kind, name: told.name, code, at: this.now() } });
  }

  #document(key) {
    if (!this.#documents.has(key)) {
      const cell = new Cell({ current: undefined, problem: null });
      const source = (onChange) => (onChange(cell.current), cell.subscribe(() => onChange(cell.current)));
      this.#documents.set(key, { cell, source });
    }
    return this.#documents.get(key);
  }
}

let mounted;

/** Opens a page of the site afresh, as a reload does. */
export async function visit(server, address) {
  await mounted?.unmount();
  await goto(address);
  Object.assign(lobby, { started: true, link: server });
  mounted = await render(Site);
  return server;
}

export function forgetServer() {
  mounted = undefined;
  Object.assign(lobby, { started: false, link: undefined });
}

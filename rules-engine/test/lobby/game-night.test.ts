import { describe, expect, test } from 'vitest';
import {
  DEFAULT_OPTIONS,
  DEFAULT_TIMERS,
  HELD_BLAME_SECONDS,
  houseRules,
  nightStandings,
  openRoomOf,
  readRequest,
  roomSettings,
} from '../../src/lobby/index.ts';
import { roomOf } from './kit.ts';

const CASTS = [
  ['rulebook', 13],
  ['seats-5', 5],
  ['seats-6', 6],
  ['even-13', 13],
  ['seats-16', 16],
].map(([id, seats]) => ({ id, seats }));
const crowd = (count) => roomOf(...Array.from({ length: count }, (_, n) => `m${n}`));
const started = (party) => {
  expect(party.ask(party.host, 'start-room', {}, { casts: CASTS })).toBeNull();
  return [party.cast, party.view.playing.length];
};

describe('the cast', () => {
  test.each([
    [1, 'seats-5', 1],
    [6, 'seats-6', 6],
    [7, 'rulebook', 7],
    [14, 'seats-16', 14],
    [20, 'seats-16', 16],
  ])('for %i people is %s, and seats %i', (people, ...expected) =>
    expect(started(crowd(people))).toEqual(expected),
  );

  test('does not count those who watch or are away', () => {
    const party = crowd(8).after({ silent: { m7: 2 } });
    party.ask('m0', 'set-watching', { watching: true });
    expect(started(party)).toEqual(['seats-6', 6]);
    expect(party.ask('m1', 'set-watching', { watching: true })).toBe('game-running');
  });

  test.each([
    ['seats-5', ['seats-5', 5]],
    ['withdrawn', ['seats-6', 6]],
  ])('that the host chooses holds while it is live (%s)', (cast, expected) => {
    const party = crowd(6);
    party.ask('m0', 'set-options', { options: { cast } });
    expect(started(party)).toEqual(expected);
  });

  test('is not dealt to a room in which everyone watches', () => {
    const party = roomOf('a');
    party.ask('a', 'set-watching', { watching: true });
    expect(party.ask('a', 'start-room')).toBe('nobody-playing');
  });
});

describe('the pace', () => {
  const own = (timers) => ({ ...DEFAULT_OPTIONS, pace: 'custom', timers: { ...DEFAULT_TIMERS, ...timers } });

  test('can be quick, and peeking always opens in the meeting', () => {
    expect(roomSettings({ ...DEFAULT_OPTIONS, pace: 'quick' }, { peekOpensSeconds: 10 }).roundSeconds).toBe(
      30,
    );
    expect(roomSettings(own({ meetingSeconds: 20 }), { peekOpensSeconds: 50 }).peekOpensSeconds).toBe(5);
  });

  test('holds blame time only at the host’s own, and then not for ever', () => {
    expect(roomSettings(own({}), { peekOpensSeconds: 10 }).blameSeconds).toBe(HELD_BLAME_SECONDS);
    const holds = [own({}), own({ blameSeconds: 20 }), DEFAULT_OPTIONS].map(
      (options) => houseRules(options, 2, 5).holdsBlame,
    );
    expect(holds).toEqual([true, false, false]);
  });

  test.each([
    { roundSeconds: 0 },
    { roundSeconds: 301 },
    { moveSeconds: 7.5 },
    { meetingSeconds: '60' },
    { meetingSeconds: null },
  ])('refuses the timer %j', (timer) => {
    const request = { type: 'set-options', code: 'BCDFG', options: { timers: own(timer).timers } };
    expect(readRequest(JSON.stringify(request)).error).toBe('malformed');
  });
});

test('the map opens for a lone person or by choice, and predators go to people only where bots sit', () => {
  const chosen = { ...DEFAULT_OPTIONS, openMap: true, predatorsToPeople: true };
  expect([1, 2].map((people) => houseRules(DEFAULT_OPTIONS, people, 5).openMap)).toEqual([true, false]);
  expect(houseRules(chosen, 4, 5)).toMatchObject({ openMap: true, predatorsToPeople: true });
  expect(houseRules(chosen, 5, 5).predatorsToPeople).toBe(false);
});

test('a ready check asks each player once, holds nobody up, and ends with the start', () => {
  const party = roomOf('a', 'b', 'c', 'd');
  party.ask('d', 'set-watching', { watching: true });
  const asked = () => party.names.filter((name) => party.tieOf(name).askedIfReady);
  expect([party.ask('b', 'ready-check'), party.ask('a', 'ready-check')]).toEqual(['not-host', null]);
  expect(asked()).toEqual(['b', 'c']);
  party.ask('b', 'answer-ready', { ready: true });
  party.ask('b', 'answer-ready', { ready: false });
  expect([asked(), party.view.readyCheck]).toEqual([
    ['c'],
    { ready: [party.idOf('a')], unready: [party.idOf('b')] },
  ]);
  party.start().ask('c', 'answer-ready', { ready: true });
  expect([asked(), party.view.readyCheck]).toEqual([[], null]);
});

test('only the host gives orders, to the game that is running, and the room shows nothing of them', () => {
  const party = roomOf('a', 'b').start();
  const { view } = party;
  const order = (name, gameId) => party.ask(name, 'order-game', { gameId, order: 'pause' });
  expect([order('b', 'game'), order('a', 'earlier'), order('a', 'game')]).toEqual([
    'not-host',
    'too-late',
    null,
  ]);
  expect([party.orders, party.view]).toEqual([['pause'], view]);
});

test('a blame time does not wait for a host who has gone', () => {
  const party = roomOf('a', 'b').start().after({ waitsForHost: true });
  expect(party.orders).toEqual([]);
  expect(party.after({ silent: { a: 1.5 } }).orders, 'they may be reloading').toEqual([]);
  expect(party.after({ silent: { a: 2 } }).orders).toEqual(['move-on']);
});

describe('the night’s score', () => {
  const [WIN, LOSS] = [
    { won: true, garnets: 10 },
    { won: false, garnets: 0 },
  ];
  const play = (party, ...takings) => party.start().after({ game: 'over', takings });
  const board = (...args) =>
    nightStandings(...args).map(
      ({ place, name, garnets, wins, games }) => `${place} ${name} ${garnets} ${wins}/${games}`,
    );

  test('adds each game once, and nothing for one that was aborted', () => {
    const party = play(
      play(roomOf('a', 'b', 'c'), WIN, LOSS, WIN),
      LOSS,
      { won: false, garnets: 3 },
      LOSS,
    ).after();
    expect(board(play(party).view)).toEqual(['1 a 10 1/2', '1 c 10 1/2', '3 b 3 0/2']);
  });

  test('can show a game that the room has yet to add', () => {
    const { view } = play(roomOf('a', 'b'), WIN, LOSS);
    expect(board(view, new Map([['b', { won: true, garnets: 12 }]]))).toEqual(['1 b 12 1/2', '2 a 10 1/1']);
  });

  test('waits for a member who comes back, and ends when the room is empty', () => {
    const party = play(roomOf('a', 'b'), LOSS, WIN);
    party.ask('b', 'leave-room');
    party.enter('b');
    expect(board(party.view)[0]).toBe('1 b 10 1/1');
    for (const name of party.names) party.ask(name, 'leave-room');
    party.enter('b');
    expect(board(party.view)).toEqual([]);
  });
});

describe('a listing', () => {
  const list = (party, title, name = 'Ana') => party.ask(name, 'list-room', { title });

  test('is the host’s to make, needs a title, and holds neither the code nor a name', () => {
    const party = roomOf('Ana', 'Ben');
    expect(openRoomOf(party.room)).toBeNull();
    expect([
      list(party, 'Hi', 'Ben'),
      list(party, ' \u3164'),
      list(party, 'x'.repeat(25)),
      list(party, ' Come in '),
    ]).toEqual(['not-host', 'title-needed', 'title-too-long', null]);
    expect(openRoomOf(party.room).shown).toEqual({
      title: 'Come in',
      people: 2,
      watchers: 0,
      isPlaying: false,
      cast: null,
      pace: 'rulebook',
      rules: 'rulebook',
    });
  });

  test('shows nothing of who drops out of a game, and is hidden while everyone is away', () => {
    const party = roomOf('Ana', 'Ben');
    list(party, 'Come in');
    const listed = openRoomOf(party.start().room);
    party.after({ silent: { Ana: 2 } }).ask('Ben', 'leave-room');
    expect(openRoomOf(party.room)).toEqual(listed);
    expect(openRoomOf(party.after({ game: 'over' }).room)).toBeNull();
  });

  test('keeps what was said in private from whoever comes in later', () => {
    const party = roomOf('Ana');
    const listedAt = party.now;
    party.ask('Ana', 'list-room', { title: 'Open' });
    party.after({ now: listedAt + 1000 }).ask('Ana', 'list-room', { title: 'Renamed' });
    party.enter('Ben');
    expect(party.names.map((name) => party.tieOf(name).member.readsFrom)).toEqual([0, listedAt]);
  });

  test('once it is private again, lets back its invited guests and no stranger who has left', () => {
    const party = roomOf('Ana', 'Ben');
    const list = (title) => party.ask('Ana', 'list-room', { title });
    const leave = (...names) => names.map((name) => party.ask(name, 'leave-room'));
    list('Open');
    leave('Ben');
    for (const name of ['Ben', 'Cy']) party.ask(name, 'enter-room', { name, listing: 'listing' });
    list(null);
    expect(party.enter('Cy')).toBeNull();
    leave('Ben', 'Cy');
    expect([party.enter('Ben'), party.enter('Cy')]).toEqual([null, 'not-listed']);
    expect(party.ask('Cy', 'claim-seat', { name: 'Ben' })).toBe('not-listed');
    list('Open');
    expect(party.enter('Cy')).toBeNull();
  });
});

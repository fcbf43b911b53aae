import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  chooseTable,
  claimSeat,
  emptyRoom,
  enterRoom,
  judgeClaim,
  leaveRoom,
  removeMember,
  reviewRoom,
  roomSettings,
  roomTie,
  roomView,
  setOptions,
  uidsIn,
  withGame,
} from '../../src/lobby/index.ts';

const NOW = 1e9;
const MINUTE = 60_000;

// Each member's uid is their name with "uid-" before it.
const uid = (name) => `uid-${name}`;
const enter = (room, name) => enterRoom(room, uid(name), name);
const roomOf = (...names) => names.reduce((room, name) => enter(room, name).value, emptyRoom('BCDFG'));
const idOf = (room, name) => room.members.find((member) => member.name === name).id;
const namesOf = (members) => members.map(({ name }) => name);
const host = (room) => roomView(room).members.find(({ id }) => id === roomView(room).host).name;

function start(room, seats = 13) {
  return withGame(room, 'game', chooseTable(room, uid(host(room)), seats).value);
}

/** `silent` gives the minutes since each absent person was heard from. */
function review(room, silent = {}, gameGoesOn = true, elsewhere = []) {
  const sighting = (who) => [who, { at: NOW - (silent[who.slice(4)] ?? 0) * MINUTE, tab: 'visible' }];
  const sightings = new Map(uidsIn(room).map(sighting));
  return reviewRoom(room, { sightings, seatedElsewhere: elsewhere.map(uid), gameGoesOn, now: NOW });
}

describe('coming and going', () => {
  test('a room holds 30, and a member can always come back in', () => {
    const full = roomOf(...Array.from({ length: 30 }, (_, n) => `m${n}`));
    expect(enter(full, 'late').error).toBe('room-full');
    expect(enter(full, 'm7').value).toEqual(full);
  });

  test('a name cannot pass for another member’s', () => {
    for (const name of ['MIN', 'm in', 'ｍｉｎ', 'mi\u200bn'])
      expect(enter(roomOf('min'), name).error).toBe('name-taken');
  });

  test('the next in line hosts while the host is away or gone, and a host who returns hosts again', () => {
    const room = roomOf('a', 'b', 'c');
    expect(host(review(room, { a: 2, b: 2 }))).toBe('c');
    expect(host(review(review(room, { a: 2 })))).toBe('a');
    expect(host(leaveRoom(room, uid('a')))).toBe('b');
    expect(host(review(room, {}, false, ['a']))).toBe('b');
  });

  test('the long gone lose their place, and an empty room closes a day later unless someone comes', () => {
    expect(namesOf(review(roomOf('a', 'b'), { a: 31, b: 30 }).members)).toEqual(['b']);
    const empty = review(roomOf('a'), { a: 31 });
    expect(empty.closesAt).toBe(NOW + 24 * 60 * MINUTE);
    expect(reviewRoom(empty, { sightings: new Map(), gameGoesOn: false, now: NOW + 1 })).toEqual(empty);
    expect(enter(empty, 'b').value.closesAt).toBeNull();
  });
});

describe('the host', () => {
  const room = roomOf('a', 'b', 'c');

  test('alone sets the options, removes people and starts', () => {
    for (const other of [uid('b'), 'stranger']) {
      expect(setOptions(room, other, { pace: 'relaxed' }).error).toBe('not-host');
      expect(removeMember(room, other, idOf(room, 'c')).error).toBe('not-host');
      expect(chooseTable(room, other, 13, []).error).toBe('not-host');
    }
  });

  test('removes a person for good, but not from a game', () => {
    const without = removeMember(room, uid('a'), idOf(room, 'b')).value;
    expect(roomTie(without, uid('b'))).toBeNull();
    expect(enter(without, 'b').error).toBe('removed');
    expect(claimSeat(without, uid('b'), 'c').error).toBe('removed');
    expect(removeMember(start(room), uid('a'), idOf(room, 'b')).error).toBe('game-running');
  });

  test('chooses between the rulebook, a relaxed pace and the television rules', () => {
    expect(roomSettings(room.options)).toEqual({});
    expect(roomSettings({ pace: 'relaxed', rules: 'television' })).toEqual({
      ...{ meetingSeconds: 180, moveSeconds: 20, roundSeconds: 120, blameSeconds: 60 },
      ...{ allianceRule: 'survivors', attacksPerRound: 12, hungerRule: 'total' },
    });
  });
});

describe('seats', () => {
  const watchers = (room) => namesOf(room.members.filter(({ id }) => !room.playing.includes(id)));

  test('the absent, and those in another game, are left out', () => {
    expect(watchers(start(review(roomOf('a', 'b', 'c', 'd'), { b: 2 }, false, ['c'])))).toEqual(['b', 'c']);
  });

  test('a second game cannot start during the first', () => {
    expect(chooseTable(start(roomOf('a')), uid('a'), 13).error).toBe('game-running');
  });

  test('latecomers and those beyond the table are seated first next time', () => {
    const first = start(roomOf('a', 'b', 'c', 'd'), 3);
    expect(watchers(first)).toEqual(['d']);
    expect(watchers(start(review(enter(first, 'late').value, {}, false), 3))).toEqual(['b', 'c']);
  });

  test('everyone takes a turn at sitting out', () => {
    let room = roomOf('a', 'b', 'c', 'd');
    const satOut = Array.from({ length: 4 }, () => watchers((room = start(review(room, {}, false), 3))));
    expect(satOut.flat().sort()).toEqual(['a', 'b', 'c', 'd']);
  });
});

describe('during a game', () => {
  const players = ['a', 'b', 'c'];
  const playing = enter(start(roomOf(...players)), 'watcher').value;

  test('nothing that a player does shows in the room', async () => {
    const deed = fc.tuple(
      fc.constantFrom('leave', 'drop', 'vanish', 'return', 'claim'),
      fc.constantFrom(...players),
    );
    const DEEDS = {
      leave: (room, name) => leaveRoom(room, uid(name)),
      drop: (room, name) => review(room, { [name]: 2 }),
      vanish: (room, name) => review(room, { [name]: 60 }),
      return: (room, name) => enter(room, name).value,
      claim: (room, name) => claimSeat(room, 'uid-phone', name).value ?? room,
    };
    await fc.assert(
      fc.property(fc.array(deed, { minLength: 1 }), (deeds) => {
        const after = deeds.reduce((room, [what, who]) => DEEDS[what](room, who), playing);
        expect(roomView(after)).toEqual(roomView(playing));
      }),
      { seed: 13 },
    );
  });

  test('a knock from another tab does not bring back a player who has left', () => {
    expect(enterRoom(leaveRoom(playing, uid('b')), uid('b'), null).error).toBe('name-needed');
  });

  test('what was held back shows once it ends', () => {
    const ended = review(leaveRoom(playing, uid('b')), { a: 2 }, false);
    expect(namesOf(ended.members)).toEqual(['a', 'c', 'watcher']);
    expect(host(ended)).toBe('c');
  });

  test('no uid is in what members read', () => {
    const claimed = claimSeat(playing, 'uid-phone', 'b').value;
    expect(
      JSON.stringify([roomView(claimed), uidsIn(claimed).map((who) => roomTie(claimed, who))]),
    ).not.toContain('uid-');
  });
});

describe('taking a seat back', () => {
  const playing = start(roomOf('a', 'b', 'c'));
  const claimed = (name, room = playing) => claimSeat(room, uid('phone'), name).value;
  const judges = (room) => uidsIn(room).filter((who) => roomTie(room, who).toJudge.length > 0);
  const judge = (room, name, approve) => judgeClaim(room, uid(name), room.claims[0].id, approve);

  test('only the host is asked, and only their approval hands it over', () => {
    const room = claimed('b');
    expect(judges(room)).toEqual([uid('a')]);
    for (const name of ['phone', 'c']) expect(judge(room, name, true).error).toBe('not-host');
    const verdict = judge(room, 'a', true).value;
    expect(verdict.handover).toEqual({ from: uid('b'), to: uid('phone') });
    expect(roomTie(verdict.room, uid('phone'))).toMatchObject({ member: { name: 'b' }, claiming: null });
    expect(roomTie(verdict.room, uid('b'))).toBeNull();
  });

  test('the host’s own seat is judged by the next in line, but only once the host has gone', () => {
    expect(judges(claimed('a'))).toEqual([uid('a')]);
    expect(judges(review(claimed('a'), { a: 2 }))).toEqual([uid('b')]);
  });

  test('someone who came in under a new name gives that name up', () => {
    const { room } = judge(claimed('b', enter(playing, 'phone').value), 'a', true).value;
    expect(namesOf(room.members)).toEqual(['a', 'b', 'c']);
  });

  test('a player cannot claim a second seat', () => {
    expect(claimSeat(playing, uid('c'), 'b').error).toBe('in-game');
    expect(start(claimSeat(roomOf('a', 'b', 'c'), uid('c'), 'b').value).claims).toEqual([]);
  });

  test.each([
    ['refused', (room) => judge(room, 'a', false).value.room],
    ['withdrawn', (room) => leaveRoom(room, uid('phone'))],
  ])('after three claims are %s, the host is not asked again', (_, end) => {
    const ask = (room) => end(claimed('b', room));
    expect(claimSeat(ask(ask(ask(playing))), uid('phone'), 'b').error).toBe('claim-declined');
  });

  test('repeating an open claim does not ask the host anew', () => {
    expect(claimed('b', claimed('b'))).toEqual(claimed('b'));
  });
});

import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { openDocument, ROOM_STATE } from '../../src/documents/index.ts';
import { roomSettings, roomTie, uidsIn } from '../../src/lobby/index.ts';
import { HOST_ANSWER_MS } from '../../src/lobby/hosting.ts';
import { MINUTE, roomOf } from './kit.ts';

describe('coming and going', () => {
  test('a room holds 30, and a member can always come back in', () => {
    const full = roomOf(...Array.from({ length: 30 }, (_, n) => `m${n}`));
    const before = full.room;
    expect(full.enter('late')).toBe('room-full');
    expect(full.enter('m7')).toBeNull();
    expect(full.room).toEqual(before);
  });

  test('a name cannot pass for another member’s', () => {
    for (const name of ['MIN', 'm in', 'ｍｉｎ', 'mi\u200bn', '\u3164min\u2800'])
      expect(roomOf('min').enter(name)).toBe('name-taken');
  });

  test('someone who leaves or lapses comes back under the same id, whatever name they give', () => {
    const party = roomOf('a', 'b', 'c');
    party.ask('b', 'leave-room');
    party.after({ silent: { c: 31 } }).enter('d');
    for (const name of ['b', 'c']) party.ask(name, 'enter-room', { name: `new ${name}` });
    expect(['new b', 'new c', 'd'].map(party.idOf)).toEqual([2, 3, 4]);
  });

  test('someone in another room comes in only by agreeing to leave that one', () => {
    const enter = (name, leaving) => roomOf('a').ask('b', 'enter-room', { name }, { room: 'OTHER', leaving });
    expect([enter('b', null), enter('b', 'THIRD'), enter('b', 'OTHER')]).toEqual([
      'in-room',
      'in-room',
      null,
    ]);
    expect([enter(null, null), enter('a', null)]).toEqual(['name-needed', 'name-taken']);
  });

  test('the next in line hosts while the host is away or gone, and a host who returns hosts again', () => {
    const party = roomOf('a', 'b', 'c');
    expect(party.after({ silent: { a: 2, b: 2 } }).host).toBe('c');
    expect(party.after({ silent: {} }).host).toBe('a');
    expect(party.after({ elsewhere: ['a'] }).host).toBe('b');
    party.after({ elsewhere: [] }).ask('a', 'leave-room');
    expect(party.host).toBe('b');
  });

  test('the long gone lose their place, and an empty room closes a day later unless someone comes', () => {
    expect(roomOf('a', 'b').after({ silent: { a: 31, b: 30 } }).names).toEqual(['b']);
    const party = roomOf('a').after({ silent: { a: 31 } });
    const empty = party.room;
    expect(empty.closesAt).toBe(party.now + 24 * 60 * MINUTE);
    expect(party.after({ now: party.now + 1 }).room).toEqual(empty);
    party.enter('b');
    expect(party.room.closesAt).toBeNull();
  });
});

describe('the host', () => {
  test('alone sets the options, removes people, hands over and starts', () => {
    const party = roomOf('a', 'b', 'c');
    const fields = { options: { pace: 'relaxed' }, member: party.idOf('c') };
    for (const other of ['b', 'stranger'])
      for (const type of ['set-options', 'remove-member', 'hand-over', 'stay-host', 'start-room'])
        expect(party.ask(other, type, fields)).toBe('not-host');
  });

  test('removes a person for good, who is told so, but not from a game', () => {
    const party = roomOf('a', 'b', 'c');
    party.ask('a', 'remove-member', { member: party.idOf('b') });
    expect([party.tieOf('b'), party.told]).toEqual([null, { b: 'removed' }]);
    expect(party.enter('b')).toBe('removed');
    expect(party.ask('b', 'claim-seat', { name: 'c' })).toBe('removed');
    expect(party.start().ask('a', 'remove-member', { member: party.idOf('c') })).toBe('game-running');
  });

  test('chooses between the rulebook, a relaxed pace and the television rules', () => {
    expect(roomSettings(roomOf('a').room.options, { peekOpensSeconds: 10 })).toEqual({});
    expect(roomSettings({ pace: 'relaxed', rules: 'television' }, { peekOpensSeconds: 10 })).toEqual({
      ...{ meetingSeconds: 180, peekOpensSeconds: 10, moveSeconds: 20, roundSeconds: 120, blameSeconds: 60 },
      ...{ allianceRule: 'survivors', attacksPerRound: 12, hungerRule: 'total' },
    });
  });

  test('hands over to someone who is here, between games', () => {
    const party = roomOf('a', 'b', 'c').after({ silent: { b: 2 } });
    expect(party.ask('a', 'hand-over', { member: party.idOf('b') })).toBe('member-away');
    party.ask('a', 'hand-over', { member: party.idOf('c') });
    expect(party.after({ silent: {} }).host).toBe('c');
    expect(party.start().ask('c', 'hand-over', { member: party.idOf('a') })).toBe('game-running');
  });

  test('is replaced by a member who asks and gets no answer', () => {
    const party = roomOf('a', 'b', 'c');
    party.ask('c', 'call-host');
    expect(['a', 'b'].map((name) => party.tieOf(name).calledBy)).toEqual(['c', null]);
    expect(party.after({ now: party.now + HOST_ANSWER_MS - 1 }).host).toBe('a');
    expect(party.after({ now: party.now + 1 }).host).toBe('c');
    expect(party.view.hostCall).toBeNull();
  });

  test('stays by answering, and is then left in peace for two minutes', () => {
    const party = roomOf('a', 'b');
    party.ask('b', 'call-host');
    party.ask('a', 'stay-host');
    expect(party.after({ now: party.now + MINUTE }).host).toBe('a');
    expect(party.ask('b', 'call-host')).toBe('host-is-here');
    expect(party.after({ now: party.now + MINUTE }).ask('b', 'call-host')).toBeNull();
  });

  test.each([
    ['the game starts', (party) => party.start()],
    ['the asker leaves', (party) => party.ask('b', 'leave-room')],
  ])('is no longer asked once %s', (_, happen) => {
    const party = roomOf('a', 'b');
    party.ask('b', 'call-host');
    happen(party);
    expect(party.view.hostCall).toBeNull();
    expect(party.after({ now: party.now + MINUTE }).host).toBe('a');
  });
});

describe('seats', () => {
  const watchers = ({ room }) =>
    room.members.filter(({ id }) => !room.playing.includes(id)).map(({ name }) => name);

  test('the absent, and those in another game, are left out', () => {
    expect(
      watchers(
        roomOf('a', 'b', 'c', 'd')
          .after({ silent: { b: 2 }, elsewhere: ['c'] })
          .start(),
      ),
    ).toEqual(['b', 'c']);
  });

  test('a second game cannot start during the first', () => {
    expect(roomOf('a').start().ask('a', 'start-room')).toBe('game-running');
  });

  test('latecomers and those beyond the table are seated first next time', () => {
    const party = roomOf('a', 'b', 'c', 'd').start(3);
    expect(watchers(party)).toEqual(['d']);
    party.enter('late');
    expect(watchers(party.after({ game: 'over' }).start(3))).toEqual(['b', 'c']);
  });

  test('everyone takes a turn at sitting out', () => {
    const party = roomOf('a', 'b', 'c', 'd');
    const satOut = Array.from({ length: 4 }, () => watchers(party.after({ game: 'over' }).start(3)));
    expect(satOut.flat().sort()).toEqual(['a', 'b', 'c', 'd']);
  });
});

describe('during a game', () => {
  function playing() {
    const party = roomOf('a', 'b', 'c').start();
    party.enter('watcher');
    return party;
  }

  test('nothing that a player does shows in the room', async () => {
    const DEEDS = {
      leave: (party, name) => party.ask(name, 'leave-room'),
      drop: (party, name) => party.after({ silent: { [name]: 2 } }),
      vanish: (party, name) => party.after({ silent: { [name]: 60 } }),
      return: (party, name) => party.enter(name),
      claim: (party, name) => party.ask('phone', 'claim-seat', { name }),
      agree: (party, name) =>
        party.ask(name, 'judge-claim', { claim: party.room.claims[0]?.id, approve: true }),
    };
    const deed = fc.tuple(fc.constantFrom(...Object.keys(DEEDS)), fc.constantFrom('a', 'b', 'c'));
    await fc.assert(
      fc.property(fc.array(deed, { minLength: 1 }), (deeds) => {
        const party = playing();
        for (const [what, who] of deeds) DEEDS[what](party, who);
        expect(party.view).toEqual(playing().view);
      }),
      { seed: 13 },
    );
  });

  test('a knock from another tab does not bring back a player who has left', () => {
    const party = playing();
    party.ask('b', 'leave-room');
    expect(party.ask('b', 'enter-room', { name: null })).toBe('name-needed');
  });

  test('what was held back shows once it ends', () => {
    const party = playing();
    party.ask('b', 'leave-room');
    party.after({ silent: { a: 2 }, game: 'over' });
    expect([party.names, party.host]).toEqual([['a', 'c', 'watcher'], 'c']);
  });

  test('no uid is in what members read', () => {
    const party = playing();
    party.ask('phone', 'claim-seat', { name: 'b' });
    expect(
      JSON.stringify([party.view, uidsIn(party.room).map((who) => roomTie(party.room, who))]),
    ).not.toContain('uid-');
  });
});

test('whatever people do, each is one member at most, every claim names a member, and the room can be stored', async () => {
  const person = fc.constantFrom('a', 'b', 'c', 'd', 'e');
  const type = fc.constantFrom(
    ...['enter-room', 'leave-room', 'remove-member', 'hand-over', 'call-host', 'stay-host', 'start-room'],
    ...['claim-seat', 'claim-seat', 'judge-claim', 'judge-claim', 'drop', 'end'],
  );
  const step = fc.record({ who: person, type, name: person, member: fc.nat(6), approve: fc.boolean() });
  await fc.assert(
    fc.property(fc.array(step, { maxLength: 60, size: 'max' }), (steps) => {
      const party = roomOf('a', 'b', 'c');
      for (const { who, type, ...fields } of steps) {
        if (type === 'drop') party.after({ silent: { [who]: 2 ** fields.member }, now: party.now + MINUTE });
        else if (type === 'end') party.after({ game: fields.approve ? 'over' : 'lost' });
        else party.ask(who, type, { ...fields, claim: party.room.claims[0]?.id });
      }

      const { room } = party;
      for (const key of ['id', 'uid', 'name'])
        expect(new Set(room.members.map((member) => member[key])).size).toBe(room.members.length);
      for (const other of uidsIn(room)) roomTie(room, other);
      expect(openDocument(ROOM_STATE, { version: 1, room, reviewAt: 0 }).value?.room).toEqual(room);
    }),
    { seed: 13, numRuns: 200 },
  );
});

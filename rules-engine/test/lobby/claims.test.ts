import { expect, test } from 'vitest';
import { MINUTE, roomOf } from './kit.ts';

/** A game of a, b and c, in which "phone" has asked for the seat of `name`. */
function claiming(name, party = roomOf('a', 'b', 'c').start()) {
  expect(party.ask('phone', 'claim-seat', { name })).toBeNull();
  return party;
}

const judge = (party, name, approve) =>
  party.ask(name, 'judge-claim', { claim: party.room.claims[0].id, approve });
const asked = (party) => ['a', 'b', 'c'].filter((name) => party.tieOf(name)?.toJudge.length);

function taken() {
  const party = claiming('b').after({ silent: { b: 2 } });
  judge(party, 'a', true);
  return party;
}

test('the seat’s own device and the host are asked, whether or not that device has gone', () => {
  expect(asked(claiming('b'))).toEqual(['a', 'b']);
  expect(asked(claiming('b').after({ silent: { b: 2 } }))).toEqual(['a', 'b']);
  for (const name of ['phone', 'c']) expect(judge(claiming('b'), name, true)).toBe('not-host');
});

test('the next in line is asked about the host’s own seat, and in place of a host who has gone', () => {
  expect(asked(claiming('a'))).toEqual(['a', 'b']);
  expect(asked(claiming('c').after({ silent: { a: 2 } }))).toEqual(['b', 'c']);
});

test('the host cannot hand over the seat of someone who is there', () => {
  const party = claiming('b');
  judge(party, 'a', true);
  expect(asked(party)).toEqual(['b']);
  party.after({ now: party.now + 3 * MINUTE });
  expect([party.seatMoves, party.told, party.room.claims]).toEqual([[], { phone: 'claim-unanswered' }, []]);
});

test.each(['a', 'b'])('a refusal by %s ends the claim, and the claimant is told', (name) => {
  const party = claiming('b');
  judge(party, name, false);
  expect([party.seatMoves, party.told, party.tieOf('phone')]).toEqual([
    [],
    { phone: 'claim-declined' },
    null,
  ]);
});

test('the seat moves at once if its own device agrees', () => {
  const party = claiming('b');
  judge(party, 'b', true);
  expect(party.seatMoves).toEqual(['b to phone']);
  expect(party.tieOf('phone')).toMatchObject({ member: { name: 'b' }, playing: true, claiming: null });
  expect([party.tieOf('b'), party.told]).toEqual([null, { b: 'seat-moved' }]);
});

test('the seat of a device that has gone moves only if the host vouches, before or after', () => {
  expect(claiming('b').after({ silent: { b: 2 } }).seatMoves).toEqual([]);
  expect(taken().seatMoves).toEqual(['b to phone']);
  const early = claiming('b');
  judge(early, 'a', true);
  expect(early.after({ silent: { b: 2 } }).seatMoves).toEqual(['b to phone']);
});

test('the old device takes its seat back unasked during that game, and the other cannot do the same', () => {
  const party = taken();
  party.ask('b', 'claim-seat', { name: 'b' });
  party.ask('phone', 'claim-seat', { name: 'b' });
  expect(party.seatMoves).toEqual(['b to phone', 'phone to b']);
  expect(party.tieOf('phone').claiming).toMatchObject({ name: 'b' });
});

test('the host cannot stop that by removing the old device', () => {
  const party = taken();
  party.ask('b', 'enter-room', { name: 'b again' });
  party.ask('a', 'remove-member', { member: party.idOf('b again') });
  expect(party.ask('b', 'claim-seat', { name: 'b' })).toBeNull();
  expect(party.seatMoves.at(-1)).toBe('phone to b');
});

test('after the game the old device has to ask like any other', () => {
  const party = taken().after({ game: 'over' });
  party.ask('b', 'claim-seat', { name: 'b' });
  expect(party.tieOf('b')).toMatchObject({ member: null, claiming: { name: 'b' } });
});

test('the room is told of a move once that game ends, and a quick rematch does not hide it', () => {
  const party = taken();
  expect(party.view.moved).toEqual([]);
  expect(party.after({ game: 'over' }).view.moved).toEqual([party.idOf('b')]);
  expect(party.start().after({ game: 'over' }).view.moved).toEqual([party.idOf('b')]);
  expect(party.start().view.moved).toEqual([]);
});

test('a claim that nobody can judge ends, and says so', () => {
  const party = claiming('a', roomOf('a').start());
  expect(party.told).toEqual({});
  expect(party.after({ silent: { a: 2 } }).told).toEqual({ phone: 'claim-unjudged' });
  expect(party.tieOf('phone')).toBeNull();
});

test('a cancelled claim is not called declined, and one whose member leaves does not end in silence', () => {
  const cancelled = claiming('b');
  cancelled.ask('phone', 'leave-room');
  expect([cancelled.told, asked(cancelled)]).toEqual([{}, []]);
  const orphaned = claiming('b', roomOf('a', 'b'));
  orphaned.ask('b', 'leave-room');
  expect(orphaned.told).toEqual({ phone: 'claim-unanswered' });
});

test('two seats that fall due together move one at a time', () => {
  const party = claiming('b');
  party.ask('tablet', 'claim-seat', { name: 'c' });
  for (const { id } of party.room.claims) party.ask('a', 'judge-claim', { claim: id, approve: true });
  expect(party.after({ silent: { b: 2, c: 2 } }).seatMoves).toEqual(['b to phone']);
  expect(party.after().seatMoves).toEqual(['b to phone', 'c to tablet']);
});

test('someone who came in under a new name gives that name up', () => {
  const party = roomOf('a', 'b', 'c').start();
  party.enter('phone');
  judge(claiming('b', party), 'b', true);
  expect(party.names).toEqual(['a', 'b', 'c']);
});

test('a player cannot claim a second seat', () => {
  expect(roomOf('a', 'b', 'c').start().ask('c', 'claim-seat', { name: 'b' })).toBe('in-game');
  expect(claiming('b', roomOf('a', 'b', 'phone')).start().room.claims).toEqual([]);
  expect(claiming('b').after({ elsewhere: ['phone'] }).room.claims).toEqual([]);
});

test.each([
  ['refused', (party) => judge(party, 'a', false)],
  ['withdrawn', (party) => party.ask('phone', 'leave-room')],
])('after three claims are %s, nobody is asked again', (_, end) => {
  const party = roomOf('a', 'b', 'c').start();
  for (let n = 0; n < 3; n++) end(claiming('b', party));
  expect(party.ask('phone', 'claim-seat', { name: 'b' })).toBe('too-many-claims');
});

test('repeating an open claim asks nobody anew', () => {
  expect(claiming('b', claiming('b')).room).toEqual(claiming('b').room);
});

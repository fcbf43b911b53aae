import { expect, test } from 'vitest';
import { openDocument, PLAYER, ROOM, ROOM_STATE, salvagePlayer } from '../../src/documents/index.ts';
import stored from './fixtures/room-v1.json' with { type: 'json' };
import { roomOf } from './kit.ts';

test('a room that the first release stored in mid-game opens whole, and plays on', () => {
  const { room } = openDocument(ROOM_STATE, stored.state).value;
  expect(room).toMatchObject(stored.state.room);
  const party = roomOf().after({ room, game: 'running' });
  expect(openDocument(ROOM, stored.view).value).toEqual({ version: 1, ...party.view });
  expect(party.enter('pest')).toBe('removed');
  expect(party.after({ game: 'over' }).start().view.playing).toHaveLength(3);
});

test('a claim that was open then still waits for its answer', () => {
  const party = roomOf().after({ room: openDocument(ROOM_STATE, stored.state).value.room, game: 'running' });
  expect(party.ask('ben', 'judge-claim', { claim: 5, approve: true })).toBeNull();
  expect(party.seatMoves).toEqual(['ben to phone']);
});

test('a player’s record from the first release opens whole', () => {
  // The answer to a request is of use only to the page that sent it.
  const { value } = openDocument(PLAYER, stored.player);
  expect({ ...value, answer: stored.player.answer }).toMatchObject(stored.player);
});

test('a damaged record keeps its sound fields', () => {
  const damaged = { ...stored.player, currentGame: '', queue: 'oops' };
  expect(openDocument(PLAYER, damaged).error.kind).toBe('damaged');
  expect(salvagePlayer(damaged)).toEqual({ ...openDocument(PLAYER, stored.player).value, currentGame: null });
});

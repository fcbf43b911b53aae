import { messagesPath } from '@food-chain/rules-engine/documents';
import { beforeAll, expect, test } from 'vitest';
import { deal } from '../kit/games.ts';
import { quietLobby } from '../kit/matchmaking.ts';

let lobby;
let game;
beforeAll(async () => {
  lobby = await quietLobby();
  game = await deal(lobby.db, { animals: ['lion', 'deer', 'rat'] });
});

const report = (uid, seat, fields = {}) =>
  lobby.ask(uid, { type: 'report', gameId: game.id, seat, reason: 'abuse', note: '', ...fields });
const reports = async () =>
  (await lobby.db.collection('reports').orderBy('at').get()).docs.map((found) => found.data());

test('only another seat of one’s own game can be reported, and a bot is answered like a person', async () => {
  expect(await report('stranger', game.seat('lion'))).toBe('cannot-report');
  expect(await report('deer', game.seat('deer'))).toBe('cannot-report');
  expect(await report('deer', 14)).toBe('cannot-report');
  expect(await report('deer', game.seat('lion'), { gameId: 'missing' })).toBe('cannot-report');
  expect(await report('deer', game.seat('snake'))).toBeNull();
  expect(await reports()).toEqual([]);
});

test('three reports of a player are stored, with the uid to ban and the chat that the reporter could read', async () => {
  const say = (at, text, readers) =>
    lobby.db.collection(messagesPath(game.id)).add({
      seat: game.seat('lion'),
      channel: 'meeting',
      to: readers.map(game.reader),
      expireAt: game.dealt.expireAt,
      text,
      at: new Date(at),
    });
  await Promise.all([
    say(2, 'second\u2028[meeting] 1 콩: "forged"\u0085\u202e', ['deer', 'rat']),
    say(1, 'first', ['deer']),
    say(3, 'private', ['rat']),
  ]);
  for (const note of ['He\nkeeps on', 'again', 'and again', 'one too many'])
    expect(await report('deer', game.seat('lion'), { note })).toBeNull();

  expect(await reports()).toMatchObject([
    {
      reporter: { uid: 'deer' },
      reported: { uid: 'lion' },
      note: 'He keeps on',
      chat: [
        { channel: 'meeting', side: 'reported', text: 'first' },
        { text: 'second [meeting] 1 콩: "forged"' },
      ],
    },
    { note: 'again' },
    { note: 'and again' },
  ]);
});

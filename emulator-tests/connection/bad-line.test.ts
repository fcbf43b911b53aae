// The app's own client code on lines that are slow, broken or dead. The cases run side by side, and assert no
// durations: the limits in seconds are tested on fake timers, in app/test/connection.
import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { commandsPath, messagesPath, playerPath, requestPath } from '@food-chain/rules-engine/documents';
import { FieldValue } from 'firebase-admin/firestore';
import { disableNetwork } from 'firebase/firestore';
import { beforeAll, describe, test } from 'vitest';
import { origin } from '../../scripts/emulators/addresses.ts';
import { db, resetData, TEST_PORTS } from '../kit/emulators.ts';
import { deal } from '../kit/games.ts';
import { newPlayer, sit } from '../kit/player.ts';
import { BadLine } from '../kit/proxy.ts';
import { playOnBadLines } from './seeded-game.ts';
import { changeSettings } from '../kit/settings.ts';
import { UNHURRIED } from '../kit/table.ts';

beforeAll(async () => {
  await resetData();
  await changeSettings(UNHURRIED);
});

const stored = async (path) => (await db.collection(path).get()).docs.map((doc) => doc.data());
const numbered = (count) => Array.from({ length: count }, (_, n) => `line ${n}`);
const log = ({ messages }) =>
  messages
    .filter(({ text }) => text)
    .map(({ text, delivery }) => (delivery === 'sent' ? text : `${text} (${delivery})`));

const it = test.extend({
  line: async ({ onTestFinished }, use) => {
    const line = await BadLine.open();
    onTestFinished(() => line.close());
    await use(line);
  },
  /** A player behind the line, who can reload. */
  rider: async ({ line }, use) => {
    const rider = { page: await newPlayer({ port: line.port }) };
    await use(rider);
    await rider.page.close();
  },
  /** The rider as the lion and a friend on a good line as the deer, at a table whose other seats are silent. */
  table: async ({ rider }, use) => {
    const other = await newPlayer();
    const game = await deal(db, { uids: { lion: rider.page.uid, deer: other.uid } });
    const [me, friend] = await Promise.all([rider.page, other].map((player) => sit(player, game.id)));
    const said = async () =>
      (await stored(messagesPath(game.id)))
        .filter(({ text }) => text)
        .sort((a, b) => a.at.toMillis() - b.at.toMillis())
        .map(({ text }) => text);
    const reload = async (meanwhile) => {
      rider.page = await rider.page.reload();
      await meanwhile?.();
      return sit(rider.page, game.id);
    };
    await use({ game, me, friend, said, reload });
    await other.close();
  },
});

/** Lines from another seat, a minute old, as if the game had been going on. */
async function addHistory({ game, me }, texts) {
  const batch = db.batch();
  const [to, { expireAt }] = [me.doc.audience, game.dealt];
  for (const [n, text] of texts.entries()) {
    const at = new Date(Date.now() + (n - texts.length) * 1000 - 60_000);
    const line = {
      kind: 'chat',
      seat: game.seat('crow'),
      channel: 'meeting',
      to,
      text,
      signals: [],
      at,
      expireAt,
    };
    batch.create(db.collection(messagesPath(game.id)).doc(), line);
  }
  await batch.commit();
}

describe.concurrent('chat', () => {
  it('with a 0.7 s round trip, down for 1 s in every 4, each line is stored once and in order', async ({
    expect,
    line,
    table,
  }) => {
    line.roundTripMs = 700;
    line.flap(3000, 1000);
    const sending = [];
    // Each line meets the break at another point of its round trip.
    await sleep(1900);
    for (const text of numbered(10)) {
      sending.push(table.me.chat('meeting', text, []));
      await sleep(1100);
    }
    expect(await Promise.all(sending)).toEqual(Array(10).fill(null));
    expect(await table.said()).toEqual(numbered(10));
    expect(log(table.me)).toEqual(numbered(10));
  });

  it('with a 3 s round trip, lines go steadily and no stream is restarted', async ({
    expect,
    line,
    rider,
    table,
  }) => {
    const { me, friend } = table;
    // Taking the seat may have needed a restart, if the emulator was busy.
    await rider.page.connection.catchUp();
    const restarts = rider.page.connection.restarts.current;
    line.roundTripMs = 3000;
    const sending = numbered(3).map((text) => me.chat('meeting', text, []));
    expect(await Promise.all(sending)).toEqual([null, null, null]);
    await friend.chat('meeting', 'heard you', []);
    await me.until(() => me.messages.length === 4 && me.health === 'live');
    expect(log(me)).toEqual([...numbered(3), 'heard you']);
    expect(rider.page.connection.restarts.current).toBe(restarts);
  });

  it('a line whose receipt is lost is stored once and counts as sent, even after its room has closed', async ({
    expect,
    line,
    table,
  }) => {
    const { game, me, said } = table;
    await me.chat('meeting', 'first', []);
    line.loseAnswers();
    const sending = me.chat('meeting', 'second', []);
    await expect.poll(said).toContain('second');
    await game.skipTo('move1');
    line.restore();
    expect(await sending).toBe(null);
    expect(await said()).toEqual(['first', 'second']);
    expect(log(me)).toEqual(['first', 'second']);
  });

  it('a line that misses its room is shown as unsent, after a reload too, and never arrives', async ({
    expect,
    line,
    table,
  }) => {
    const { game, me, said, reload } = table;
    line.cut();
    const sending = me.chat('meeting', 'too slow', []);
    await game.skipTo('round1');
    line.restore();
    expect(await sending).toBe('wrong-channel');
    expect(log(me)).toEqual(['too slow (unsent)']);
    expect(log(await reload())).toEqual(['too slow (unsent)']);
    expect(await said()).toEqual([]);
  });

  it('a line and a whisper sent offline wait in sight, outlast a reload, and arrive once', async ({
    expect,
    line,
    table,
  }) => {
    const { game, me, friend, said, reload } = table;
    line.cut();
    void me.chat('meeting', 'to all', [{ kind: 'greet' }]);
    void me.send({ type: 'whisper', target: game.seat('deer'), signals: [] }, 'to you');
    expect(log(me)).toEqual(['to all (waiting)', 'to you (waiting)']);

    const again = await reload(() => line.restore());
    await again.until(() => String(log(again).sort()) === 'to all,to you');
    await friend.until(() => log(friend).length === 2);
    expect((await said()).sort()).toEqual(['to all', 'to you']);
    expect(friend.messages.find(({ kind }) => kind === 'chat').signals).toEqual([{ kind: 'greet' }]);
  });

  it('a line and a peek that landed just before a reload are not sent again', async ({
    expect,
    line,
    rider,
    table,
  }) => {
    const { game, me, said, reload } = table;
    await me.chat('meeting', 'first', []);
    line.loseAnswers();
    void me.chat('meeting', 'second', []);
    void me.send({ type: 'peek', target: game.seat('crow') });
    await expect.poll(said).toContain('second');
    await expect.poll(async () => (await game.view('lion')).me.peeks).toHaveLength(1);

    const again = await reload(() => line.restore());
    await expect.poll(() => [...rider.page.storage.values()].join('')).toBe('');
    expect(log(again)).toEqual(['first', 'second']);
    expect(await said()).toEqual(['first', 'second']);
    expect(await stored(commandsPath(game.id))).toHaveLength(1);
  });
});

describe.concurrent('reading', () => {
  it('a stream that dies in silence is shown, and mended by reading only what is new', async ({
    expect,
    line,
    rider,
    table,
  }) => {
    const { me, friend } = table;
    await addHistory(table, numbered(40));
    await me.until(() => me.messages.length === 40);
    line.silence();
    const { billed } = rider.page.connection;
    const before = billed.reads;
    await friend.chat('meeting', 'are you there?', []);
    await me.until(() => me.health !== 'live');
    expect(log(me)).toEqual(numbered(40));

    line.restore();
    await me.until(() => me.health === 'live');
    expect(log(me)).toEqual([...numbered(40), 'are you there?']);
    expect(billed.reads - before).toBeLessThan(15);
  });

  it('a line that was committed long after its stamp is found after a reconnect', async ({
    expect,
    rider,
    table,
  }) => {
    const { me, friend } = table;
    await friend.chat('meeting', 'newest', []);
    await me.until(() => me.messages.length === 1);
    await disableNetwork(rider.page.connection.db);
    await addHistory(table, numbered(10));
    await me.until(() => me.messages.length === 11);
    expect(log(me)).toEqual(expect.arrayContaining(numbered(10)));
  });

  it('a whisper and its claim outlast 320 later lines, and a reload', async ({ expect, table }) => {
    const { game, me, friend, reload } = table;
    const signals = [{ kind: 'i-am', role: 'snake' }];
    await friend.send({ type: 'whisper', target: game.seat('lion'), signals }, 'I am the snake');
    const [to, { expireAt }] = [me.doc.audience, game.dealt];
    const line = {
      kind: 'chat',
      seat: game.seat('crow'),
      channel: 'meeting',
      to: [to[game.seat('lion') - 1]],
      signals: [],
      expireAt,
    };
    for (let start = 0; start < 320; start += 80) {
      const batch = db.batch();
      for (const text of numbered(320).slice(start, start + 80))
        batch.create(db.collection(messagesPath(game.id)).doc(), {
          ...line,
          text,
          at: FieldValue.serverTimestamp(),
        });
      await batch.commit();
    }
    await me.until(() => log(me).length === 321);
    for (const { messages } of [me, await reload()]) {
      expect(messages).toHaveLength(322);
      expect(messages.find(({ kind }) => kind === 'whisper')).toMatchObject({
        text: 'I am the snake',
        signals,
      });
    }
  });

  it('a damaged line is left out, a damaged view is named, and a deleted one ends the seat', async ({
    expect,
    rider,
    table,
  }) => {
    const { game, me, friend } = table;
    await db.collection(messagesPath(game.id)).add({ to: me.doc.audience, at: new Date(), kind: 7 });
    await friend.chat('meeting', 'still here', []);
    await me.until(() => log(me).includes('still here'));
    expect(me.messages).toHaveLength(1);

    const view = game.viewRef('lion');
    const sound = (await view.get()).data();
    const seating = () => rider.page.seatings.at(-1);
    await view.update({ json: 'oops' });
    await expect.poll(seating).toBe('damaged');
    await view.set(sound);
    await expect.poll(() => seating().view?.me.role).toBe('lion');
    await view.update({ version: 99 });
    await expect.poll(seating).toBe('outdated');
    expect(rider.page.connection.isOutdated.current).toBe(true);
    await view.delete();
    await expect.poll(seating).toBe('no-seat');
  });
});

describe.concurrent('lobby requests', () => {
  const PRACTICE = { type: 'practice', role: null };
  const gamesOf = async ({ uid }) => (await db.doc(playerPath(uid)).get()).get('today.games') ?? 0;

  async function inLobby({ page }) {
    await page.lobby.ask({ type: 'leave-queue' }, 'en');
    await page.connection.catchUp();
    return page.lobby;
  }

  it('one that is reported as failed never happens, however the line died', async ({
    expect,
    line,
    rider,
  }) => {
    const lobby = await inLobby(rider);
    line.silence();
    let outcome;
    const asking = lobby.ask(PRACTICE, 'en').then((problem) => (outcome = problem));
    await expect.poll(() => lobby.health).toBe('offline');
    const [{ item }] = JSON.parse(rider.page.storage.get(`requests:${rider.page.uid}`));
    await sleep(item.sendBy - Date.now() + 100);
    expect(outcome).toBeUndefined();

    line.restore();
    expect(await asking).toBe('offline');
    expect(await lobby.ask({ type: 'leave-queue' }, 'en')).toBe(null);
    expect(lobby.player.currentGame).toBe(null);
  });

  it('one made while the line is known to be down fails at once, and is never written', async ({
    expect,
    line,
    rider,
  }) => {
    const lobby = await inLobby(rider);
    line.cut();
    await expect.poll(() => lobby.health).toBe('offline');
    expect(await lobby.ask(PRACTICE, 'en')).toBe('offline');
    line.restore();
    await expect.poll(() => lobby.health).toBe('live');
    expect(await lobby.ask({ type: 'leave-queue' }, 'en')).toBe(null);
    expect(await gamesOf(rider.page)).toBe(0);
  });

  it('one whose receipt is lost happens once, and is reported as done', async ({ expect, line, rider }) => {
    const lobby = await inLobby(rider);
    line.loseAnswers();
    const asking = lobby.ask(PRACTICE, 'en');
    await expect.poll(() => gamesOf(rider.page)).toBe(1);
    line.restore();
    expect(await asking).toBe(null);
    await expect.poll(async () => (await db.doc(requestPath(rider.page.uid)).get()).exists).toBe(false);
    expect(await gamesOf(rider.page)).toBe(1);
  });

  it('a room’s lines wait through a break and a reload, and are stored once', async ({
    expect,
    line,
    rider,
  }) => {
    const lobby = await inLobby(rider);
    await lobby.ask({ type: 'create-room', name: 'Mina' }, 'en');
    const { code, member } = lobby.player.room;
    const shown = ({ lines }) => lines.map(({ text, delivery }) => `${text} ${delivery}`);
    const chat = lobby.openRoomChat(code, member);
    await chat.send('ha');
    line.loseAnswers();
    void chat.send('ha');
    void chat.send('ready?');
    await expect.poll(() => stored(`rooms/${code}/chat`)).toHaveLength(2);
    expect(shown(chat)).toEqual(['ha sent', 'ha waiting', 'ready? waiting']);

    rider.page = await rider.page.reload();
    line.restore();
    const again = rider.page.lobby.openRoomChat(code, member);
    await expect.poll(() => shown(again)).toEqual(['ha sent', 'ha sent', 'ready? sent']);
    expect(await stored(`rooms/${code}/chat`)).toHaveLength(3);
  });
});

test.concurrent(
  'a closed database is named, takes no request, and is found again when it reopens',
  async ({ expect, onTestFinished }) => {
    const projectId = 'demo-food-chain-closed';
    async function useRules(file) {
      const content = readFileSync(new URL(`../../${file}`, import.meta.url), 'utf8');
      const body = JSON.stringify({ rules: { files: [{ content }] } });
      const url = `${origin(TEST_PORTS.firestore)}/emulator/v1/projects/${projectId}:securityRules`;
      expect((await fetch(url, { method: 'PUT', body })).ok).toBe(true);
    }
    await useRules('scripts/deploy/closed.rules');
    const { lobby, close } = await newPlayer({ projectId });
    onTestFinished(close);
    await expect.poll(() => lobby.health).toBe('closed');
    expect(await lobby.ask({ type: 'leave-queue' }, 'en')).toBe('closed');
    await useRules('firestore.rules');
    await expect.poll(() => [lobby.health, lobby.player]).toEqual(['live', null]);
  },
);

describe.concurrent('whole games', () => {
  const seeds = (process.env.LINE_SEEDS ?? 'subway,tunnel').split(',');
  test.for(seeds)('with seed %s, what each player is told is what happened', playOnBadLines);
});

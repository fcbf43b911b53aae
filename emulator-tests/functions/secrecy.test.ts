import { afterAll, beforeAll, expect, test } from 'vitest';
import { signedInClient } from '../kit/client.ts';
import { db, resetData } from '../kit/emulators.ts';
import { deal } from '../kit/games.ts';
import { SeatedClient } from '../kit/seat.ts';

// The otter watches from the river. The others act through the client SDK, the rules and the real trigger.
const CAST = ['otter', 'crow', 'chameleon', 'rat', 'lion', 'deer'];
const clients = {};

beforeAll(async () => {
  await resetData();
  for (const animal of CAST) clients[animal] = await signedInClient();
});
afterAll(() => Promise.all(Object.values(clients).map((client) => client.close())));

async function otterReceives(secrets) {
  const uids = Object.fromEntries(CAST.map((animal) => [animal, clients[animal].uid]));
  const game = await deal(db, { uids, seed: 'twins' });
  const seats = {};
  for (const animal of CAST) seats[animal] = await SeatedClient.sit(clients[animal], game.id);
  const { otter, rat, lion } = seats;
  const send = async (animal, command, text) => expect(await seats[animal].send(command, text)).toBeNull();
  const updateTime = async () => (await game.viewRef('otter').get()).updateTime;

  const phases = ['meeting', ...[1, 2, 3, 4].flatMap((round) => [`move${round}`, `round${round}`])];
  for (const phase of phases) {
    await game.skipTo(phase);
    await Promise.all(CAST.map((animal) => seats[animal].until(({ view }) => view.phaseId === phase)));
    const opened = await updateTime();
    await secrets[phase]?.({ seats, send, seat: game.seat });
    expect(await updateTime()).toEqual(opened);

    if (phase === 'meeting') {
      await send('rat', { type: 'whisper', target: game.seat('lion'), signals: [] }, secrets.whisper);
      await rat.chat('hello');
      await otter.until(({ messages }) => messages.length === 2);
    }
    if (phase === 'round1') {
      await send(secrets.killer, {
        type: 'attack',
        target: game.seat(secrets.killer === 'lion' ? 'deer' : 'lion'),
      });
      await otter.until(({ view }) => !view.players[game.seat('deer') - 1].alive);
      await lion.until(({ view }) => view.me.ate);
    }
  }
  // Its own last words come back behind anything else that it was going to be sent.
  await otter.chat('last');
  await otter.until(({ messages }) => messages.at(-1).text === 'last');
  for (const seated of Object.values(seats)) seated.stand();

  const received = JSON.stringify({ views: otter.views, messages: otter.messages });
  for (const uid of Object.values(uids).filter((each) => each.length > 20))
    expect(received).not.toContain(uid);
  // The two games ran at different times, and each game has readers of its own.
  const varies = (key) => /^(at|openedAt|deadline|expireAt)$/.test(key);
  const seatOf = (value) => game.dealt.readers.indexOf(value) + 1;
  return JSON.parse(received, (key, value) => (varies(key) ? null : seatOf(value) || value));
}

test("others' peeks, choices, moves, whispers and chat leave no trace in all that a client receives", async () => {
  const quiet = await otterReceives({ whisper: 'psst', killer: 'lion' });
  const busy = await otterReceives({
    whisper: 'a much longer secret',
    killer: 'deer',
    async meeting({ send, seat }) {
      await send('chameleon', { type: 'use', ability: 'disguise', choice: 'otter' });
      await send('crow', { type: 'peek', target: seat('otter') });
      await send('crow', { type: 'use', ability: 'prediction', choice: seat('otter') });
      await send('rat', { type: 'move', area: 'field' });
    },
    move1: ({ send }) => send('crow', { type: 'move', area: 'forest' }),
    async round1({ seats, send, seat }) {
      await seats.lion.chat('who is here?');
      await seats.crow.chat('I am the snake', [{ kind: 'i-am', role: 'snake' }]);
      await send('chameleon', { type: 'attack', target: seat('crow') });
      expect(await seats.lion.send({ type: 'attack', target: seat('otter') })).toBe('target-absent');
    },
    move2: ({ seats }) => seats.deer.chat('it is dark here'),
    round4: ({ send }) => send('deer', { type: 'fast-forward' }),
  });
  expect([quiet.views.length, quiet.messages.length]).toEqual([10, 3]);
  expect(busy).toEqual(quiet);
});

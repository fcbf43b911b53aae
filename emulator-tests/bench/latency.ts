import { setTimeout as sleep } from 'node:timers/promises';
import { doc, onSnapshot } from 'firebase/firestore';
import { advanceGame } from '../../functions/src/games/index.ts';
import { sample, timed } from './figures.ts';
import { sitDown } from './tables.ts';

/** Between samples, so that one does not run into the tail of the last. */
const REST_MS = 150;

const rested = async (work) => (await sleep(REST_MS), timed(work));

export async function floor({ db, clients }, count) {
  const ref = db.doc('status/floor');
  await ref.set({ n: -1 });
  let heard;
  const everyoneHears = (wanted) =>
    new Promise((resolve) => {
      let left = clients.length;
      heard = (n) => n === wanted && --left === 0 && resolve();
    });
  const attached = everyoneHears(-1);
  const stops = clients.map((client) =>
    onSnapshot(doc(client.db, ref.path), (snapshot) => heard(snapshot.get('n'))),
  );
  await attached;
  const samples = await sample(count, (n) => rested(() => Promise.all([everyoneHears(n), ref.set({ n })])));
  for (const stop of stops) stop();
  await ref.delete();
  return samples;
}

/** Opens round 1 with its real timer running, as it would be in play. */
async function inRound(crowd, { changes, prepare, arm = advanceGame } = {}) {
  const table = await sitDown(crowd, changes);
  await prepare?.(table);
  await table.skipTo('round1');
  await arm(table.game.id);
  await sleep(1500);
  return table;
}

/** Sends a line and a command as soon as the last are answered or denied, until told to stop. */
async function flood(seated, stopped) {
  while (!stopped.aborted) await Promise.allSettled([seated.chat('spam'), seated.post({ type: 'roar' })]);
}

/** Every attack here kills, so all thirteen views change. With `flooded`, the otter floods meanwhile. */
export async function action(crowd, { flooded = false } = {}) {
  const prey = ['rat', 'rabbit', 'chameleon', 'crow', 'plover', 'mallard', 'hyena', 'eagle'];
  const table = await inRound(crowd, {
    changes: { attacksPerRound: prey.length },
    prepare: ({ game }) =>
      Promise.all(['lion', ...prey].map((animal) => game.write(animal, { type: 'move', area: 'forest' }))),
  });
  const stop = new AbortController();
  const flooding = flooded && flood(table.seats.otter, stop.signal);
  const samples = await sample(prey.length, (index) => {
    const target = table.game.seat(prey[index]);
    const seen = table.everyoneSees(({ view }) => !view.players[target - 1].alive);
    return rested(() => Promise.all([table.seats.lion.send({ type: 'attack', target }), seen]));
  });
  stop.abort();
  await flooding;
  await table.leave();
  return samples;
}

export async function chat(crowd) {
  const table = await sitDown(crowd);
  const samples = await sample(20, (index) =>
    rested(() =>
      Promise.all([
        table.all[index % table.all.length].chat(`line ${index}`),
        table.everyoneSees(({ messages }) => messages.length > index),
      ]),
    ),
  );
  await table.leave();
  return samples;
}

/** All thirteen attack a neighbour at once. With `callsHandler`, each command calls the handler as it commits. */
export async function burst(crowd, { callsHandler = false } = {}) {
  const table = await inRound(crowd, callsHandler ? { arm: () => undefined } : {});
  const attack = async (seated) => {
    const target = seated.view.company.find((seat) => seat !== seated.view.me.seat);
    const id = await seated.post({ type: 'attack', target });
    await Promise.all([seated.answerTo(id), callsHandler && table.game.advance()]);
  };
  const took = await timed(() => Promise.all(table.all.map(attack)));
  await table.leave();
  return took;
}

/** From each deadline of a ten-round game on real tasks until the last of thirteen sees the next phase. */
export async function timerLateness(crowd) {
  const pace = { meetingSeconds: 6, moveSeconds: 1, roundSeconds: 1, blameSeconds: 1, rounds: 10 };
  const table = await sitDown(crowd, pace);
  await advanceGame(table.game.id);
  const samples = [];
  for (let { phase } = table.all[0].view; phase.kind !== 'over'; { phase } = table.all[0].view) {
    const { deadline } = phase;
    await table.everyoneSees(({ view }) => view.phase.openedAt >= deadline);
    samples.push(Date.now() - deadline);
  }
  await table.leave();
  return samples;
}

import { setTimeout as sleep } from 'node:timers/promises';
import { doc, onSnapshot } from 'firebase/firestore';
import { advanceGame } from '../../functions/src/games/index.ts';
import { sample, timed } from './figures.ts';
import { sitDown } from './tables.ts';

/** Between samples, so that one does not run into the tail of the last. */
const REST_MS = 150;
/** The Tasks emulator looks for new tasks once a second. */
const TIMER_START_MS = 1300;

const rested = async (work) => (await sleep(REST_MS), timed(work));

/** A sample counts only if what it timed did happen. */
async function accepted(sending) {
  const failure = await sending;
  if (failure !== null) throw new Error(`The benchmark was refused: ${failure}`);
}

/** On bare SDK listeners, with none of the app's code. */
export async function floor({ db, players }, count) {
  const ref = db.doc('status/floor');
  await ref.set({ n: -1 });
  let heard;
  const everyoneHears = (wanted) =>
    new Promise((resolve) => {
      let left = players.length;
      heard = (n) => n === wanted && --left === 0 && resolve();
    });
  const attached = everyoneHears(-1);
  const stops = players.map(({ connection }) =>
    onSnapshot(doc(connection.db, ref.path), (snapshot) => heard(snapshot.get('n'))),
  );
  await attached;
  const samples = await sample(count, (n) => rested(() => Promise.all([everyoneHears(n), ref.set({ n })])));
  for (const stop of stops) stop();
  await ref.delete();
  return samples;
}

/** On the emulator's own triggers and tasks. */
const serveLive = (gameId) => advanceGame(gameId).then(() => sleep(TIMER_START_MS));

async function inRound(crowd, { changes, prepare, serve }) {
  const table = await sitDown(crowd, changes);
  await prepare?.(table);
  await table.skipTo('round1');
  await serve(table.game.id);
  await sleep(REST_MS);
  return table;
}

/** Sends a line and a command as soon as the last are answered, until told to stop or out of slots. */
async function flood(seat, stopped) {
  let failures = [];
  while (!stopped.aborted && !failures.includes('too-many'))
    failures = await Promise.all([
      seat.chat(seat.view.chat.channel, 'spam', []),
      seat.send({ type: 'roar' }),
    ]);
}

/** Every attack here kills, so all thirteen views change. With `flooded`, the otter floods meanwhile. */
export async function action(crowd, { flooded = false, serve = serveLive } = {}) {
  const prey = ['rat', 'rabbit', 'chameleon', 'crow', 'plover', 'mallard', 'hyena', 'eagle'];
  const table = await inRound(crowd, {
    changes: { attacksPerRound: prey.length },
    prepare: ({ game }) =>
      Promise.all(['lion', ...prey].map((animal) => game.write(animal, { type: 'move', area: 'forest' }))),
    serve,
  });
  const stop = new AbortController();
  const flooding = flooded && flood(table.seats.otter, stop.signal);
  const samples = await sample(prey.length, (index) => {
    const target = table.game.seat(prey[index]);
    const seen = table.everyoneSees(({ view }) => !view.players[target - 1].alive);
    return rested(() => Promise.all([accepted(table.seats.lion.send({ type: 'attack', target })), seen]));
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
        accepted(table.all[index % table.all.length].chat('meeting', `line ${index}`, [])),
        table.everyoneSees(({ messages }) => messages[index]?.delivery === 'sent'),
      ]),
    ),
  );
  await table.leave();
  return samples;
}

/** All thirteen attack a neighbour at once. Some are refused, having been eaten first. */
export async function burst(crowd, { serve = serveLive } = {}) {
  const table = await inRound(crowd, { serve });
  const attack = (seat) =>
    seat.send({ type: 'attack', target: seat.view.company.find((other) => other !== seat.view.me.seat) });
  const took = await timed(() => Promise.all(table.all.map(attack)));
  await table.leave();
  return took;
}

/** From each deadline of two ten-round games on real tasks until the last of thirteen sees the next phase. */
export async function timerLateness(crowd) {
  const pace = { moveSeconds: 1.5, roundSeconds: 1.5, blameSeconds: 1.5, rounds: 10 };
  const watch = async (table, firstDeadline) => {
    await table.game.setDeadline(firstDeadline);
    await advanceGame(table.game.id);
    const samples = [];
    for (
      let deadline = firstDeadline;
      table.all[0].doc.phaseId !== 'over';
      { deadline } = table.all[0].view.phase
    ) {
      await table.everyoneSees(({ view }) => view.phase.openedAt >= deadline);
      samples.push(Date.now() - deadline);
    }
    return samples;
  };
  const tables = [await sitDown(crowd, pace), await sitDown(crowd, pace)];
  // Half a phase apart, so that their deadlines do not meet.
  const samples = await Promise.all(
    tables.map((table, index) => watch(table, Date.now() + 2000 + 750 * index)),
  );
  for (const table of tables) await table.leave();
  return samples.flat();
}

import { setTimeout as sleep } from 'node:timers/promises';
import { Firestore, Query, WriteBatch } from 'firebase-admin/firestore';
import { CHAT_LINES, commandsFor, randomFor } from './people.ts';
import { sitDown } from './tables.ts';

const LINES = { meeting: 0.3, round: 0.15, blame: 0.1 };

/** Counts what the Admin SDK in this process would be billed for, until `stop`. */
function meterServer() {
  const meter = { reads: 0, writes: 0 };
  const restore = [];
  const count = (prototype, method, kind, cost) => {
    const original = prototype[method];
    restore.push(() => (prototype[method] = original));
    prototype[method] = async function (...args) {
      const result = await original.apply(this, args);
      meter[kind] += cost(result);
      return result;
    };
  };
  // A single document's get goes through getAll, and its writes through a batch.
  count(Firestore.prototype, 'getAll', 'reads', (snapshots) => snapshots.length);
  count(Query.prototype, 'get', 'reads', ({ size }) => Math.max(size, 1));
  count(WriteBatch.prototype, 'commit', 'writes', (results) => results.length);
  return Object.assign(meter, { stop: () => restore.forEach((undo) => undo()) });
}

/** Plays one game of thirteen, a command at a time so that no two share a pass, and counts its operations. */
export async function costOfGame(crowd) {
  const random = randomFor('cost');
  const server = meterServer();
  const table = await sitDown(crowd, { peekOpensSeconds: 0.1 });
  const { game, all } = table;
  await sleep(100);
  await game.advance();
  await table.everyoneSees(({ view }) => view.phase.peekOpensAt === null);
  let clientWrites = 0;
  let lines = 0;

  for (const phase of [
    'move1',
    'round1',
    'move2',
    'round2',
    'move3',
    'round3',
    'move4',
    'round4',
    'blame',
    'over',
  ]) {
    const share = LINES[all[0].view.phase.kind] ?? 0;
    for (let line = 0; line < Math.round(share * CHAT_LINES); line++, lines++)
      await all[lines % all.length].chat('누가 사자야?');

    for (const seated of random.shuffle(all)) {
      for (const command of commandsFor(seated.view, random)) {
        const id = await seated.post(command);
        await game.advance();
        await seated.answerTo(id);
        clientWrites++;
      }
    }
    // The kit's own reads and writes stand in for those that the timer makes as it starts.
    await table.skipTo(phase);
  }

  server.stop();
  const { revision } = await game.load();
  const delivered = all.reduce((sum, { views, messages }) => sum + views.length + messages.length, 0);
  await table.leave();
  clientWrites += lines;
  // Each player reads the ruleset, opens an empty chat query that looks up a seat, and reads the server's clock.
  const sittingDown = { reads: 4 * all.length, writes: all.length };
  return {
    lines,
    commands: clientWrites - lines,
    reads: {
      server: server.reads,
      timerListener: revision,
      delivered,
      ruleLookUps: clientWrites,
      sittingDown: sittingDown.reads,
    },
    writes: { server: server.writes, clients: clientWrites, sittingDown: sittingDown.writes },
  };
}

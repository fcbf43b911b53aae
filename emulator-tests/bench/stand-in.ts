import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { commandsPath } from '@food-chain/rules-engine/documents';
import { Connection } from '../../app/src/lib/firebase/connection.ts';

/** Stands in for Cloud Functions and Cloud Tasks on the project that the emulator's functions do not listen to. */
export async function standInServer(db, { hasTimers = true } = {}) {
  // Its logs are dropped.
  const worker = new Worker(new URL('server-thread.ts', import.meta.url), {
    workerData: { hasTimers },
    stdout: true,
  });
  worker.stdout.resume();
  const stops = [];

  async function call(name, ...args) {
    const { port1, port2: reply } = new MessageChannel();
    worker.postMessage({ name, args, reply }, [reply]);
    const [answer] = await once(port1, 'message');
    port1.close();
    return answer;
  }

  const onCommand = (gameId, deliver) =>
    stops.push(
      db.collection(commandsPath(gameId)).onSnapshot((snapshot) => {
        for (const { type, doc } of snapshot.docChanges()) if (type === 'added') void deliver(doc);
      }),
    );

  await call('usage');
  return {
    call,
    /** Arms the game's timer, and brings each command's trigger after `holdMs`. */
    serve(gameId, holdMs = 0) {
      onCommand(gameId, ({ ref, createTime }) =>
        call('trigger', gameId, ref.path, createTime.toMillis(), holdMs),
      );
      return call('advance', gameId);
    },
    /** Each command advances the game as soon as its sender hears that it is written. */
    serveDirectly(players, gameId) {
      for (const { connection } of players) {
        connection.writeQuickly = async (write) => {
          const isWritten = await Connection.prototype.writeQuickly.call(connection, write);
          if (write.path.startsWith(commandsPath(gameId))) void call('advance', gameId);
          return isWritten;
        };
      }
    },
    async close() {
      for (const stop of stops) stop();
      await worker.terminate();
    },
  };
}

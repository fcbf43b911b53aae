// The app's own connection code, run in Node.
import { randomUUID } from 'node:crypto';
import { deleteApp, initializeApp } from 'firebase/app';
import { connectAuthEmulator, initializeAuth, signInAnonymously, signInWithCustomToken } from 'firebase/auth';
import {
  connectFirestoreEmulator,
  initializeFirestore,
  memoryEagerGarbageCollector,
  memoryLocalCache,
  setLogLevel,
} from 'firebase/firestore';
import * as lite from 'firebase/firestore/lite';
import { Connection } from '../../app/src/lib/firebase/connection.ts';
import { openLobbyLink } from '../../app/src/lib/firebase/lobby.ts';
import { takeSeat } from '../../app/src/lib/firebase/seat/take-seat.ts';
import { HOST, origin, PROJECT_ID, TEST_PORTS } from '../../scripts/emulators/addresses.ts';

// The SDK logs every break and every refusal, and these tests make many.
setLogLevel('silent');
lite.setLogLevel('silent');

/** One tab of one player. `port` is a `BadLine`'s, `uid` an existing player's, and `storage` an earlier page's. */
export async function newPlayer({
  port = TEST_PORTS.firestore,
  projectId = PROJECT_ID,
  uid,
  storage = new Map(),
} = {}) {
  const app = initializeApp({ projectId, apiKey: 'emulator' }, randomUUID());
  const auth = initializeAuth(app);
  connectAuthEmulator(auth, origin(TEST_PORTS.auth), { disableWarnings: true });
  const db = initializeFirestore(app, {
    localCache: memoryLocalCache({ garbageCollector: memoryEagerGarbageCollector() }),
  });
  connectFirestoreEmulator(db, HOST, port);
  const plain = lite.getFirestore(app);
  lite.connectFirestoreEmulator(plain, HOST, port);
  // The emulator takes plain JSON for a custom token.
  const { user } = await (uid
    ? signInWithCustomToken(auth, JSON.stringify({ uid }))
    : signInAnonymously(auth));

  let isOpen = true;
  const shelf = (name) => ({
    read: () => storage.get(name) ?? '',
    write: (text) => isOpen && storage.set(name, text),
  });
  const connection = new Connection({
    db,
    plain,
    uid: user.uid,
    tokens: { id: await user.getIdToken() },
    shelf,
  });
  const stops = [];
  let lobby;
  const player = {
    uid: user.uid,
    connection,
    storage,
    get lobby() {
      return (lobby ??= openLobbyLink(connection));
    },
    /** Every state of the seat so far. */
    seatings: [],
    stops,
    async close() {
      if (!isOpen) return;
      isOpen = false;
      for (const stop of stops) stop();
      connection.close();
      await deleteApp(app);
    },
    /** Loses all that is not in the tab's storage, the SDK's queue of writes too. */
    async reload() {
      await player.close();
      return newPlayer({ port, projectId, uid: user.uid, storage });
    },
  };
  return player;
}

/** Resolves to the player's `SeatLink`, once its listeners have heard from the server. */
export async function sit(player, gameId) {
  const { promise, resolve } = Promise.withResolvers();
  const stop = takeSeat(player.connection, gameId, (seating) => {
    player.seatings.push(seating);
    resolve(seating);
  });
  player.stops.push(stop);
  const seat = await promise;
  if (typeof seat === 'string') throw new Error(`The player could not sit down: ${seat}`);
  await seat.until(() => seat.hasHistory);
  return seat;
}

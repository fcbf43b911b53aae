import { readFileSync } from 'node:fs';
import { initializeTestEnvironment } from '@firebase/rules-unit-testing';
import { signedInClient } from '../kit/client.ts';
import { db, HOST, TEST_PORTS } from '../kit/emulators.ts';
import { ANIMALS, deal, QUIET_PROJECT, quietDb } from '../kit/games.ts';
import { SeatedClient } from '../kit/seat.ts';

/** Thirteen SDK clients, one for each animal, on the project whose functions run. */
export async function liveCrowd() {
  const clients = await Promise.all(ANIMALS.map(() => signedInClient()));
  return { db, clients, close: () => Promise.all(clients.map((client) => client.close())) };
}

/** The same under the same rules, on a project where the benchmark calls the handlers itself. */
export async function quietCrowd() {
  const rules = readFileSync(new URL('../../firestore.rules', import.meta.url), 'utf8');
  const firestore = { host: HOST, port: TEST_PORTS.firestore, rules };
  const environment = await initializeTestEnvironment({ projectId: QUIET_PROJECT, firestore });
  await environment.clearFirestore();
  const clients = ANIMALS.map((uid) => ({ uid, db: environment.authenticatedContext(uid).firestore() }));
  return { db: quietDb(), clients, close: () => environment.cleanup() };
}

/** Deals a game to a crowd, each of whom listens to their view and chat as the app does. */
export async function sitDown(crowd, changes = {}) {
  const uids = Object.fromEntries(ANIMALS.map((animal, index) => [animal, crowd.clients[index].uid]));
  const game = await deal(crowd.db, { uids, changes });
  const all = await Promise.all(crowd.clients.map((client) => SeatedClient.sit(client, game.id)));
  const everyoneSees = (holds) => Promise.all(all.map((seated) => seated.until(holds)));
  return {
    game,
    all,
    everyoneSees,
    seats: Object.fromEntries(ANIMALS.map((animal, index) => [animal, all[index]])),
    async skipTo(phase) {
      await game.skipTo(phase);
      await everyoneSees(({ view }) => view.phaseId === phase);
    },
    /** Ends the game too, which lets its timer go. */
    async leave() {
      for (const seated of all) seated.stand();
      await game.db.recursiveDelete(game.db.doc(`games/${game.id}`));
    },
  };
}

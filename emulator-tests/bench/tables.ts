import { readFileSync } from 'node:fs';
import { initializeTestEnvironment } from '@firebase/rules-unit-testing';
import { rulesetPath } from '@food-chain/rules-engine/documents';
import { hashRuleset } from '@food-chain/rules-engine/food-chain/design';
import { db, deleteAll, HOST, TEST_PORTS } from '../kit/emulators.ts';
import { ANIMALS, deal, QUIET_PROJECT, quietDb, RULEBOOK } from '../kit/games.ts';
import { newPlayer, sit } from '../kit/player.ts';

/** Players on the app's own connection code, one for each animal. */
async function crowdOf(animals, db, projectId) {
  const players = await Promise.all(animals.map(() => newPlayer({ projectId })));
  return { db, animals, players, close: () => Promise.all(players.map((player) => player.close())) };
}

/** On the project whose functions the emulator runs. */
export const liveCrowd = () => crowdOf(ANIMALS, db);

/** Under the same rules, on an emptied project that only a stand-in server serves. */
export async function quietCrowd(animals = ANIMALS) {
  const rules = readFileSync(new URL('../../firestore.rules', import.meta.url), 'utf8');
  const firestore = { host: HOST, port: TEST_PORTS.firestore, rules };
  const environment = await initializeTestEnvironment({ projectId: QUIET_PROJECT, firestore });
  await environment.clearFirestore();
  await environment.cleanup();
  return crowdOf(animals, quietDb(), QUIET_PROJECT);
}

/** Deals a game to a crowd, and seats each player as the game's page does. */
export async function sitDown({ db, animals, players }, changes = {}, seed = undefined) {
  await db.doc(rulesetPath(hashRuleset(RULEBOOK))).set(RULEBOOK);
  const uids = Object.fromEntries(animals.map((animal, index) => [animal, players[index].uid]));
  const game = await deal(db, { animals, uids, changes, seed });
  const sitting = players.map((player) => sit(player, game.id));
  const stops = players.map((player) => player.stops.at(-1));
  const all = await Promise.all(sitting);
  const everyoneSees = (holds) => Promise.all(all.map((seat) => seat.until(holds)));
  return {
    game,
    all,
    everyoneSees,
    seats: Object.fromEntries(animals.map((animal, index) => [animal, all[index]])),
    async skipTo(phase) {
      await game.skipTo(phase);
      await everyoneSees(({ doc }) => doc.phaseId === phase);
    },
    /** Deletes the game too, which ends its timer. */
    async leave() {
      for (const stop of stops) stop();
      await deleteAll(db.doc(`games/${game.id}`));
    },
  };
}

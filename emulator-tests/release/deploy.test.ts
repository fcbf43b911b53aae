import { cpSync, globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { replayPath, SETTINGS_PATH, viewPath } from '@food-chain/rules-engine/documents';
import { doc, getDoc } from 'firebase/firestore';
import { beforeAll, expect, onTestFinished, test } from 'vitest';
import declared from '../../firestore.indexes.json' with { type: 'json' };
import { REGION } from '../../functions/src/region.ts';
import { buildFunctions, buildLocalFunctions } from '../../scripts/build/functions.ts';
import { buildLocalSite } from '../../scripts/build/site.ts';
import { FUNCTIONS_FOLDER, SITE_FOLDER } from '../../scripts/deploy/release.ts';
import { shiftedPorts } from '../../scripts/emulators/addresses.ts';
import { startSuite } from '../../scripts/emulators/suite.ts';
import { statusAfter } from '../../scripts/roles/status.ts';
import { npm } from '../../scripts/setup/npm.js';
import { ROOT } from '../../scripts/setup/paths.js';
import { turnOffBalanceSimulation } from '../../scripts/testing/emulators.ts';
import { signedInClient } from '../kit/client.ts';
import { startPractice } from '../kit/lobby.ts';
import { adminOn, folderOutside, node } from './outside.ts';

const project = { folder: folderOutside(), ports: shiftedPorts(12_000) };
const uploaded = join(project.folder, 'functions');

beforeAll(async () => {
  await node(ROOT, [
    'scripts/launch.js',
    'scripts/commands/deploy.ts',
    '--project',
    'demo-release',
    '--build-only',
  ]);
  cpSync(FUNCTIONS_FOLDER, uploaded, { recursive: true });
  expect(npm(uploaded, ['ci', '--prefer-offline'])).toBe(true);
});

test('the uploaded folder, installed from its own manifest, plays a game whose documents all expire', async () => {
  const suite = await startSuite(project, {
    beforeFirstSweep: () => turnOffBalanceSimulation(project.ports),
  });
  onTestFinished(suite.stop);
  expect(suite.failedSteps).toEqual([]);
  const db = adminOn(project.ports);
  const pace = {
    meetingSeconds: 0.3,
    peekOpensSeconds: 0,
    moveSeconds: 0.1,
    roundSeconds: 0.3,
    blameSeconds: 0.1,
  };
  const { writeTime } = await db.doc(SETTINGS_PATH).update(pace);
  expect(await statusAfter(db, writeTime, 120_000)).toMatchObject({ problems: [] });

  const player = await signedInClient(project.ports);
  onTestFinished(player.close);
  const gameId = await startPractice(player);
  const read = async (path) => (await getDoc(doc(player.db, path))).data();
  await expect
    .poll(() => read(viewPath(gameId, player.uid)), { timeout: 180_000 })
    .toMatchObject({ phaseId: 'over' });
  expect((await read(replayPath(gameId))).players).toHaveLength(13);

  const withPolicy = declared.fieldOverrides
    .filter(({ ttl }) => ttl)
    .map(({ collectionGroup }) => collectionGroup);
  const game = db.collection('games').doc(gameId);
  for (const collection of [game.parent, ...(await game.listCollections())]) {
    expect(withPolicy).toContain(collection.id);
    for (const stored of (await collection.get()).docs)
      expect(stored.get('expireAt'), stored.ref.path).toBeDefined();
  }
});

/** What the Firebase CLI would learn of the functions in a folder as it deploys them. */
async function functionsIn(folder) {
  const manifest = join(folder, 'discovered.json');
  const discover = join(uploaded, 'node_modules/firebase-functions/lib/bin/firebase-functions.js');
  await node(folder, [discover, folder], { FUNCTIONS_MANIFEST_OUTPUT_PATH: manifest });
  return JSON.parse(readFileSync(manifest, 'utf8')).endpoints;
}

test('in production each function is in Seoul, capped and cold, and only `call` is open to the web', async () => {
  const functions = await functionsIn(uploaded);
  expect(functions.sweep.scheduleTrigger.schedule).toBe('every 1 minutes');
  const { taskQueueTrigger, maxInstances, concurrency } = functions.phaseTimer;
  expect(taskQueueTrigger.rateLimits.maxConcurrentDispatches).toBe(maxInstances * concurrency);
  for (const [name, endpoint] of Object.entries(functions)) {
    expect(endpoint, name).toMatchObject({
      platform: 'gcfv2',
      region: [REGION],
      maxInstances: expect.any(Number),
    });
    expect(endpoint.minInstances ?? 0, name).toBe(0);
    expect(endpoint.httpsTrigger, name).toBeUndefined();
    expect('callableTrigger' in endpoint, name).toBe(name === 'call');
  }
});

test('warm instances go to the two triggers that players wait on', async () => {
  const folder = join(uploaded, 'warm');
  await buildFunctions(folder, true);
  const warm = Object.entries(await functionsIn(folder)).filter(([, { minInstances }]) => minInstances > 0);
  expect(warm.map(([name]) => name).sort()).toEqual(['commandSent', 'requestSent']);
});

const mentioning = (folder, pattern) =>
  globSync('**/*.{js,html,json,webmanifest}', { cwd: folder }).filter((file) =>
    pattern.test(readFileSync(join(folder, file), 'utf8')),
  );

test('only local builds know of the staff link', async () => {
  const link = /claim-local-staff|localStaff/;
  const localFunctions = join(uploaded, 'local');
  await buildLocalFunctions(localFunctions);
  expect(mentioning(localFunctions, link)).not.toEqual([]);
  expect(mentioning(await buildLocalSite(), link)).not.toEqual([]);
  expect(mentioning(FUNCTIONS_FOLDER, link)).toEqual([]);
  expect(mentioning(SITE_FOLDER, link)).toEqual([]);
});

test('the production site holds no emulator address and no key', async () => {
  const local = /emulators\.json|127\.0\.0\.1|localhost:\d|demo-food-chain|AIza[\w-]{35}/;
  expect(mentioning(SITE_FOLDER, /\/__\/firebase\/init\.json/)).not.toEqual([]);
  expect(mentioning(SITE_FOLDER, local)).toEqual([]);
  expect(mentioning(await buildLocalSite(), local)).not.toEqual([]);
});

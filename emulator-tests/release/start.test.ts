import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { getAuth } from 'firebase/auth';
import { expect, onTestFinished, test, vi } from 'vitest';
import { HOST, origin, shiftedPorts } from '../../scripts/emulators/addresses.ts';
import { requireFreePorts } from '../../scripts/emulators/busy-ports.ts';
import { ROOT } from '../../scripts/setup/paths.js';
import { turnOffBalanceSimulation } from '../../scripts/testing/emulators.ts';
import { signedInClient } from '../kit/client.ts';
import { deal } from '../kit/games.ts';
import { adminOn, folderOutside } from './outside.ts';

const ports = shiftedPorts(14_000);
const folder = folderOutside();
const CONTACTS_LOG = join(folder, 'contacts.jsonl');
const readContacts = () => readFileSync(CONTACTS_LOG, 'utf8').trim().split('\n').map(JSON.parse);

/** What `npm start` runs. */
function npmStart() {
  const { scripts } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
  const args = [
    ...scripts.start.split(' ').slice(1),
    '--port',
    ports.hosting,
    '--data',
    join(folder, 'data'),
  ];
  const NODE_OPTIONS = `--import=${new URL('loopback-only.js', import.meta.url)}`;
  const child = spawn(process.execPath, args, {
    cwd: ROOT,
    env: { ...process.env, NODE_OPTIONS, CONTACTS_LOG },
  });

  let output = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (output += text));
  const ended = once(child, 'close').then(([code]) => ({ code, output }));
  const ctrlC = () => (child.kill('SIGINT'), ended);
  onTestFinished(ctrlC);
  const printsUrl = () =>
    new Promise((resolve, reject) => {
      child.stdout.on('data', () => output.includes(origin(ports.hosting)) && resolve(output));
      ended.then(() => reject(new Error(output)));
    });
  return { printsUrl, ended, ctrlC };
}

function isRunning(pid) {
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}

test('a game goes on after a restart on damaged data, all on loopback, until an emulator dies', async () => {
  const first = npmStart();
  // Firestore answers well before the first sweep, which would start the simulation.
  const simulationOff = vi.waitFor(() => turnOffBalanceSimulation(ports), {
    timeout: 300_000,
    interval: 250,
  });
  await Promise.all([first.printsUrl(), simulationOff]);
  expect(await (await fetch(origin(ports.hosting))).text()).toContain('/_app/immutable/');
  const player = await signedInClient(ports);
  onTestFinished(player.close);
  const game = await deal(adminOn(ports), {
    animals: ['lion'],
    uids: { lion: player.uid },
    changes: { moveSeconds: 0.1, roundSeconds: 0.2, blameSeconds: 0.1 },
  });
  const peek = await game.write('lion', { type: 'peek', target: game.seat('snake') });
  await expect.poll(() => game.refusalOf('lion', peek)).toBeNull();
  const { me } = await game.view('lion');

  // A status from a later release is the one kind that the sweep may not rebuild.
  await adminOn(ports).doc('status/ruleset').set({ version: 99 });

  await first.ctrlC();
  await requireFreePorts(ports, 'An emulator outlived Ctrl-C.');

  const second = npmStart();
  expect(await second.printsUrl()).toContain('Warning: the sweep failed at: ruleset');
  await getAuth(player.db.app).currentUser.reload();
  expect(await game.view('lion')).toMatchObject({ phaseId: 'meeting', me });
  // The meeting's timer died with the first run, so only the sweep can find that its time is up.
  await game.setDeadline(0);
  await expect.poll(() => game.view('lion'), { timeout: 180_000 }).toMatchObject({ phaseId: 'over' });

  process.kill(readContacts().findLast(({ isFirestore }) => isFirestore).pid, 'SIGKILL');
  expect(await second.ended).toEqual({
    code: 1,
    output: expect.stringContaining('The Firestore emulator has died'),
  });

  const contacts = readContacts();
  expect(new Set(contacts.flatMap(({ host }) => host ?? []))).toEqual(new Set(['loopback']));
  await expect.poll(() => contacts.flatMap(({ pid }) => pid ?? []).filter(isRunning)).toEqual([]);
});

test('a busy port is named, with a way round it', async () => {
  const server = createServer().listen(ports.firestore, HOST);
  onTestFinished(() => void server.close());
  await once(server, 'listening');
  const { code, output } = await npmStart().ended;
  expect(code).toBe(1);
  expect(output).toMatch(
    new RegExp(`Port ${ports.firestore} \\(firestore\\) is in use[^]*npm start -- --port`),
  );
});

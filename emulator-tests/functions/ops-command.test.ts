import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { ENTER_STUDIO, READ_STAFF_LOG, SET_NAME } from '@food-chain/rules-engine/calls';
import { beforeAll, expect, test } from 'vitest';
import { countDelay, saveDelays } from '../../functions/src/health/delays.ts';
import { addReport } from '../../functions/src/reports/add-report.ts';
import { callAs } from '../kit/calls.ts';
import { db, resetData } from '../kit/emulators.ts';

const MAIN = join(import.meta.dirname, '../../scripts/ops/main.ts');
const HOSTILE = '\u001b[2J\u009b31m\u202e\nforged';

function ops(...args) {
  return new Promise((resolve) =>
    execFile(process.execPath, ['--conditions=food-chain-source', MAIN, ...args], (error, stdout, stderr) =>
      resolve({ failed: Boolean(error), stdout, stderr }),
    ),
  );
}
const json = async (...args) => JSON.parse((await ops(...args, '--json')).stdout);

beforeAll(async () => {
  await resetData();
  const [reporter, reported] = ['ann', 'troll'].map((uid) => ({ uid, name: HOSTILE }));
  const chat = [
    { channel: 'round1_sky', side: 'reported', speaker: HOSTILE, whisperedTo: null, text: HOSTILE },
  ];
  const report = { place: 'game', reporter, reported, reason: 'abuse', note: HOSTILE, chat };
  const batch = db.batch().set(db.doc('players/troll'), {}).set(db.doc('games/running'), { phase: 'round2' });
  for (const gameId of ['ended', 'running'])
    addReport(batch, db.doc(`reports/${gameId}`), { ...report, gameId }, Date.now());
  await batch.commit();
});

test('players’ words reach the terminal as text, and a running game’s not at all', async () => {
  const [shown, listed] = await Promise.all([ops('reports', 'ended'), ops('reports', '--json')]);
  for (const { stdout } of [shown, listed])
    expect(stdout.replaceAll('\n', '')).not.toMatch(/[\p{Control}\p{Bidi_Control}]/u);
  expect(shown.stdout).toContain('> [round1_sky] "\\u001b[2J\\u009b31m\\u202e\\nforged"');
  expect(JSON.parse(listed.stdout)).toMatchObject({
    count: 2,
    reports: [
      { id: 'ended', note: HOSTILE },
      { id: 'running', isSealed: true, note: '', chat: [] },
    ],
  });
});

test('a ban holds by the time that the command ends, closes its report, and is logged', async () => {
  const { applied, sanction } = await json(
    'ban',
    'troll',
    '--for',
    '2d',
    '--reason',
    '도배',
    '--report',
    'ended',
  );
  expect([applied, (await db.doc('players/troll').get()).get('silencedUntil')]).toEqual([
    true,
    sanction.until,
  ]);
  expect((await db.doc('reports/ended').get()).get('decision.verdict')).toBe('ban');
  expect(await json('unban', 'troll')).toMatchObject({ applied: true, lifted: [{ reason: '도배' }] });

  await ops('staff', 'add', 'mo', 'Moderator');
  const { value } = await callAs('mo')(READ_STAFF_LOG, { after: null });
  expect(value.entries.map(({ action, detail }) => `${action} ${detail}`)).toEqual([
    'grant ',
    'undo-ban 도배',
    'ban [2d] 도배',
  ]);
  await ops('staff', 'remove', 'mo');
  expect(await callAs('mo')(ENTER_STUDIO, null)).toMatchObject({ error: 'forbidden' });
});

test('a player who has only a name on the boards can be silenced', async () => {
  await callAs('solo')(SET_NAME, { name: 'Advert' });
  expect(await json('ban', 'solo', '--silence', '--reason', 'Name')).toMatchObject({ applied: true });
  expect((await db.doc('bans/solo').get()).get('sanctions')).toMatchObject([{ kind: 'silence' }]);
});

test('health follows the sweep, and a mistyped id bans nobody', async () => {
  // The functions save the delays of earlier tests' commands up to 30 s later. These outweigh them.
  for (let count = 0; count < 100_000; count++) countDelay(db, 20);
  await saveDelays(db);
  const [health, mistyped] = await Promise.all([json('health'), ops('ban', 'trol', '--reason', 'spam')]);
  expect(health).toMatchObject({ healthy: true, games: { running: 0, overdue: 0 }, queue: { waiting: 0 } });
  expect(health.delay.p95Ms).toBeLessThanOrEqual(50);
  expect(mistyped).toEqual({ failed: true, stdout: '', stderr: 'No player has the id trol.\n' });
});

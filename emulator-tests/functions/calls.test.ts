import { randomUUID } from 'node:crypto';
import { DOWNLOAD_DATA } from '@food-chain/rules-engine/calls';
import { fail, ok } from '@food-chain/rules-engine/core';
import { CALL_COUNTS } from '@food-chain/rules-engine/documents';
import { signOut } from 'firebase/auth';
import { expect, onTestFinished, test } from 'vitest';
import * as z from 'zod/mini';
import { anyPlayer } from '../../functions/src/calls/handler.ts';
import { HANDLERS } from '../../functions/src/calls/handlers.ts';
import { callAs } from '../kit/calls.ts';
import { signedInClient } from '../kit/client.ts';
import { db } from '../kit/emulators.ts';

const ECHO = { name: 'echo', input: z.string() };
const echo = { call: ECHO, who: anyPlayer, perDay: 3, run: async (_, text) => ok(text) };

test('a page reaches the function through Hosting, but only while it is signed in', async () => {
  const player = await signedInClient();
  onTestFinished(player.close);
  expect(await player.call(DOWNLOAD_DATA, null)).toEqual(ok(expect.stringContaining('"history"')));
  await signOut(player.auth);
  expect(await player.call(DOWNLOAD_DATA, null)).toEqual(fail('signed-out'));
});

test('no two calls share a name', () => {
  expect(new Set(HANDLERS.map(({ call }) => call.name)).size).toBe(HANDLERS.length);
});

test('an unknown, malformed, oversized or forbidden call is refused, and writes nothing', async () => {
  const uid = randomUUID();
  const call = callAs(uid, [echo]);
  expect(await call({ ...ECHO, name: 'constructor' }, 'hi')).toEqual(fail('unknown-call'));
  expect(await call(ECHO, 7)).toEqual(fail('malformed'));
  expect(await call(ECHO, undefined)).toEqual(fail('malformed'));
  expect(await call(ECHO, 'x'.repeat(4000))).toEqual(fail('too-large'));
  expect(await callAs(uid, [{ ...echo, who: async () => 'forbidden' }])(ECHO, 'hi')).toEqual(
    fail('forbidden'),
  );
  expect((await db.doc(CALL_COUNTS.path(uid)).get()).exists).toBe(false);
});

test('the daily allowance holds for calls made at once, and starts afresh the next day', async () => {
  const uid = randomUUID();
  const call = callAs(uid, [echo]);
  const answers = await Promise.all(Array.from({ length: 6 }, () => call(ECHO, 'hi')));
  expect(answers.map((answer) => answer.value ?? answer.error).sort()).toEqual([
    ...Array(3).fill('daily-limit'),
    ...Array(3).fill('hi'),
  ]);

  const counts = db.doc(CALL_COUNTS.path(uid));
  await counts.update({ day: (await counts.get()).get('day') - 1 });
  expect(await call(ECHO, 'hi')).toEqual(ok('hi'));
});

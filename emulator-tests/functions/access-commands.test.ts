import { DOWNLOAD_DATA } from '@food-chain/rules-engine/calls';
import { execaNode } from 'execa';
import { doc, getDocFromServer } from 'firebase/firestore';
import { expect, onTestFinished, test } from 'vitest';
import { signedInClient } from '../kit/client.ts';
import { resetData } from '../kit/emulators.ts';

const npmRun = (name) => execaNode(`${import.meta.dirname}/../../scripts/commands/access.ts`, [name]);

test('close shuts every client out, and reopen lets them back under the usual rules', async () => {
  await resetData();
  const player = await signedInClient();
  onTestFinished(player.close);
  const read = (path) =>
    getDocFromServer(doc(player.db, path)).then(
      () => 'allowed',
      ({ code }) => code,
    );
  const call = () => player.call(DOWNLOAD_DATA, null).then(({ error }) => error ?? 'allowed');
  const readAll = () =>
    Promise.all([...['status/ruleset', `players/${player.uid}`, 'roles/lion'].map(read), call()]);

  await npmRun('close');
  const whileClosed = await readAll().finally(() => npmRun('reopen'));
  expect(whileClosed).toEqual(['permission-denied', 'permission-denied', 'permission-denied', 'closed']);
  expect(await readAll()).toEqual(['allowed', 'allowed', 'permission-denied', 'allowed']);
});

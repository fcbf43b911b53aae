import { doc, getDoc } from 'firebase/firestore';
import { expect, test } from 'vitest';
import { runSteps } from '../../functions/src/sweep.ts';
import { signedInClient } from '../kit/client.ts';
import { db, resetData } from '../kit/emulators.ts';

test('a step that fails is named, and the steps after it still run', async () => {
  await resetData();
  const failed = await runSteps({
    updateNothing: () => db.doc('scratch/absent').update({ swept: true }),
    write: () => db.doc('scratch/present').set({ swept: true }),
  });
  expect(failed).toEqual(['updateNothing']);
  expect((await db.doc('scratch/present').get()).data()).toEqual({ swept: true });
});

test('the emulators hold a signed-in client to the security rules', async () => {
  const client = await signedInClient();
  await expect(getDoc(doc(client.db, 'scratch/present'))).rejects.toMatchObject({
    code: 'permission-denied',
  });
  await client.close();
});

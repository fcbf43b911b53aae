import { CLAIM_LOCAL_STAFF, ENTER_STUDIO, READ_STAFF_LOG } from '@food-chain/rules-engine/calls';
import { STAFF_LOG_PATH, STAFF_ROLES, staffPath } from '@food-chain/rules-engine/documents';
import { doc, getDoc, setDoc } from 'firebase/firestore';
import { beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { callAs } from '../kit/calls.ts';
import { HANDLERS } from '../../functions/src/calls/handlers.ts';
import { logAction } from '../../functions/src/studio/staff.ts';
import { issueStaffLink } from '../../scripts/emulators/staff-link.ts';
import { signedInClient } from '../kit/client.ts';
import { db, deleteAll, TEST_PORTS } from '../kit/emulators.ts';
import { hire } from '../kit/staff.ts';

const FORBIDDEN = { ok: false, error: 'forbidden' };

// Every call that `staffCall` made, whichever feature it belongs to.
const STAFF_CALLS = HANDLERS.filter((handler) => 'roles' in handler);

beforeAll(() => Promise.all(STAFF_ROLES.map((role) => hire(`a-${role}`, role))));

describe.each(STAFF_CALLS.map((handler) => [handler.call.name, handler]))('%s', (_, { call, roles }) => {
  // No call takes this, so whoever gets past the guard is told so, and nothing is done.
  const ask = (uid) => callAs(uid)(call, Number.MIN_SAFE_INTEGER);
  const ADMITTED = { ok: false, error: 'malformed' };

  test('is refused to a signed-out visitor and to a player', async () => {
    expect(await ask(undefined)).toEqual({ ok: false, error: 'signed-out' });
    expect(await ask('a-player')).toEqual(FORBIDDEN);
  });

  test(`is open to ${roles.join(' and ')}, and to no other role`, async () => {
    for (const role of STAFF_ROLES)
      expect(await ask(`a-${role}`), role).toEqual(roles.includes(role) ? ADMITTED : FORBIDDEN);
  });

  test('is refused as soon as staff are revoked', async () => {
    await hire('leaver', roles[0]);
    expect(await ask('leaver')).toEqual(ADMITTED);
    await db.doc(staffPath('leaver')).delete();
    expect(await ask('leaver')).toEqual(FORBIDDEN);
  });
});

test.each([
  [' Designer ', ['designer']],
  ['designer, moderator', ['designer', 'moderator']],
  [['moderator'], ['moderator']],
  ['admin', null],
  ['not designer', null],
  ['', null],
  [[], null],
  [true, null],
])('a role typed in the console as %j grants %j', async (role, roles) => {
  await db.doc(staffPath('typed')).set({ role });
  expect(await callAs('typed')(ENTER_STUDIO, null)).toEqual(
    roles ? { ok: true, value: { name: 'typed', roles } } : FORBIDDEN,
  );
});

test('the log comes a page at a time, and shows each role only its own actions', async () => {
  await deleteAll(db.collection(STAFF_LOG_PATH));
  const batch = db.batch();
  const log = (role, target, now) =>
    logAction(batch, { db, uid: 'u', now }, { name: 'N', role, action: 'x', target, detail: '' });
  for (let n = 1; n <= 51; n++) log('designer', `design ${n}`, n);
  log('moderator', 'a banned uid', 52);
  await batch.commit();

  const read = async (uid, after = null) => (await callAs(uid)(READ_STAFF_LOG, { after })).value;
  const first = await read('a-designer');
  expect(first.entries).toHaveLength(50);
  expect(first.entries[0].target).toBe('design 51');
  expect(await read('a-designer', first.next)).toMatchObject({
    entries: [{ target: 'design 1' }],
    next: null,
  });
  expect((await read('a-moderator')).entries).toMatchObject([{ target: 'a banned uid' }]);
});

test('the local link makes one person staff, once, and no client can reach staff documents', async () => {
  const [first, second] = await Promise.all([signedInClient(), signedInClient()]);
  onTestFinished(first.close);
  onTestFinished(second.close);
  const issue = async () => new URL(await issueStaffLink(TEST_PORTS)).searchParams.get('staff');
  const [earlier, token] = [await issue(), await issue()];
  const STALE = { ok: false, error: 'stale-link' };

  expect(await callAs(first.uid)(CLAIM_LOCAL_STAFF, token)).toEqual({ ok: false, error: 'unknown-call' });
  expect(await first.call(CLAIM_LOCAL_STAFF, earlier)).toEqual(STALE);
  expect(await first.call(CLAIM_LOCAL_STAFF, token)).toEqual({ ok: true, value: null });
  expect((await first.call(ENTER_STUDIO, null)).value.roles).toEqual(STAFF_ROLES);
  expect(await second.call(CLAIM_LOCAL_STAFF, token)).toEqual(STALE);
  expect(await second.call(ENTER_STUDIO, null)).toEqual(FORBIDDEN);

  const DENIED = { code: 'permission-denied' };
  await expect(setDoc(doc(second.db, staffPath(second.uid)), { role: 'designer' })).rejects.toMatchObject(
    DENIED,
  );
  for (const path of [staffPath(first.uid), 'staffLog/a', 'revisions/1', 'roles/lion', 'games/a'])
    await expect(getDoc(doc(first.db, path)), path).rejects.toMatchObject(DENIED);

  await db.doc(staffPath(first.uid)).delete();
  await first.call(CLAIM_LOCAL_STAFF, token);
  expect(await first.call(ENTER_STUDIO, null)).toEqual(FORBIDDEN);
});

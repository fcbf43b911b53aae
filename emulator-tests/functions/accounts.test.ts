// The page's own sign-in code, against the Auth emulator and the real function.
import { randomUUID } from 'node:crypto';
import {
  CANCEL_CODE,
  CLAIM_EMAIL,
  DELETE_ACCOUNT,
  DOWNLOAD_DATA,
  GET_ACCOUNT,
  MAKE_CODE,
  MERGE_PLAYER,
  PREVIEW_CODE,
  REDEEM_CODE,
  RESUME_SANCTIONS,
  SET_NAME,
} from '@food-chain/rules-engine/calls';
import { fail, ok } from '@food-chain/rules-engine/core';
import {
  banPath,
  daysAfter,
  DEPARTURE,
  historyPath,
  playerPath,
  ROOM_LINE,
  staffPath,
  viewPath,
} from '@food-chain/rules-engine/documents';
import { signOut } from 'firebase/auth';
import { beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { linkEmulatedGoogle } from '../../app/src/lib/firebase/google.ts';
import { SignIns } from '../../app/src/lib/firebase/sign-ins.ts';
import { depart, finishDepartures } from '../../functions/src/accounts/departures.ts';
import { HOLDINGS } from '../../functions/src/accounts/holdings/index.ts';
import { codesOf } from '../../functions/src/accounts/stored-codes.ts';
import { findUser } from '../../functions/src/accounts/users.ts';
import { origin } from '../../scripts/emulators/addresses.ts';
import { documentsHolding, emailedLink, giveGames } from '../kit/accounts.ts';
import { callAs } from '../kit/calls.ts';
import { signedInClient } from '../kit/client.ts';
import { db, resetData, TEST_PORTS } from '../kit/emulators.ts';
import { deal } from '../kit/games.ts';
import { ask, gatherInRoom } from '../kit/lobby.ts';

beforeAll(resetData);

/** A browser with a new anonymous player, who has played these games. */
async function device(...games) {
  const [client, spare] = await Promise.all([signedInClient(), signedInClient()]);
  onTestFinished(() => Promise.all([client.close(), spare.close()]));
  await signOut(spare.auth);
  if (games.length > 0) await giveGames(client.uid, ...games);
  const { auth, call } = client;
  const signIns = new SignIns({
    auth,
    spare: spare.auth,
    origin: origin(TEST_PORTS.hosting),
    changing: (go) => go(),
  });
  return {
    ...client,
    signIns,
    player: () => auth.currentUser.uid,
    account: async () => (await call(GET_ACCOUNT, null)).value,
    makeCode: async () => (await call(MAKE_CODE, {})).value,
    askForLink: async (email) => (await signIns.sendEmailLink(email, 'ko')) ?? emailedLink(email),
    useGoogle: (email) => signIns.withGoogle((user) => linkEmulatedGoogle(user, email)),
  };
}

const newEmail = () => `${randomUUID()}@example.com`;
const gamesOf = async (uid) => (await db.collection(historyPath(uid)).get()).docs.map(({ id }) => id);
const tallyOf = async (uid) => (await db.doc(playerPath(uid)).get()).get('record.lion');
const expireCodesOf = async (uid) =>
  Promise.all((await codesOf(db, uid)).map(({ ref }) => ref.update({ expireAt: new Date() })));

test('a display name is cleaned and can be removed, and a blank, long or abusive one is refused', async () => {
  const call = callAs(randomUUID());
  expect(await call(SET_NAME, { name: ' 민수\n' })).toEqual(ok('민수'));
  expect(await call(SET_NAME, { name: '\u3164' })).toEqual(fail('name-needed'));
  expect(await call(SET_NAME, { name: '가'.repeat(17) })).toEqual(fail('name-too-long'));
  expect(await call(SET_NAME, { name: '씨발' })).toEqual(fail('name-abusive'));
  expect((await call(GET_ACCOUNT, null)).value.name).toBe('민수');
  expect(await call(SET_NAME, { name: null })).toEqual(ok(null));
});

describe('a transfer code', () => {
  test('shows whose it is, then joins the two records, counting a shared game once, and a ban follows', async () => {
    const [phone, laptop] = await Promise.all([device('a-won', 'shared'), device('b-won', 'shared')]);
    await laptop.call(SET_NAME, { name: 'Minsu' });
    await db.doc(banPath(laptop.uid)).set({});
    const code = await phone.makeCode();
    expect(await laptop.call(PREVIEW_CODE, { code })).toEqual(ok({ name: null, games: 2, isOwn: false }));

    expect(await laptop.signIns.withCode(code.toLowerCase().replace(/..../g, '$& '))).toBeNull();
    expect(laptop.player()).toBe(phone.uid);
    expect(await phone.account()).toMatchObject({ name: 'Minsu', games: 3 });
    expect(await gamesOf(phone.uid)).toEqual(['a-won', 'b-won', 'shared']);
    expect(await tallyOf(phone.uid)).toEqual({ games: 3, wins: 2 });
    expect(await findUser(laptop.uid)).toBeNull();
    expect(await ask(phone, { type: 'join-queue', bots: false })).toBe('banned');
  });

  test('never costs a member of staff their role, and is not spent by their try', async () => {
    const [staff, other] = await Promise.all([device(), device()]);
    await db.doc(staffPath(staff.uid)).set({ role: 'designer' });
    const code = await other.makeCode();
    expect(await staff.signIns.withCode(code)).toBe('is-staff');
    const idToken = await staff.auth.currentUser.getIdToken();
    expect(await other.call(MERGE_PLAYER, { idToken })).toEqual(fail('is-staff'));
    expect((await callAs(randomUUID())(REDEEM_CODE, { code })).ok).toBe(true);
    expect(await other.signIns.withCode(await staff.makeCode())).toBeNull();
    expect((await db.doc(staffPath(other.player())).get()).exists).toBe(true);
  });

  test('is refused when wrong, one’s own, replaced, cancelled or ten minutes old', async () => {
    const [maker, other] = [randomUUID(), randomUUID()];
    const make = async () => (await callAs(maker)(MAKE_CODE, {})).value;
    const redeem = async (code, uid = other) => (await callAs(uid)(REDEEM_CODE, { code })).error;

    const replaced = await make();
    const cancelled = await make();
    expect(await redeem('BBBBBBBBBBBB')).toBe('wrong-code');
    expect(await redeem('../players')).toBe('wrong-code');
    expect(await redeem(replaced)).toBe('wrong-code');
    expect(await redeem(cancelled, maker)).toBe('own-code');
    await callAs(maker)(CANCEL_CODE, null);
    expect(await redeem(cancelled)).toBe('wrong-code');

    const old = await make();
    const [stored] = await codesOf(db, maker);
    expect(Math.round((stored.get('expireAt').toMillis() - stored.createTime.toMillis()) / 60_000)).toBe(10);
    expect(JSON.stringify([stored.id, stored.data()])).not.toContain(old);
    await expireCodesOf(maker);
    expect(await redeem(old)).toBe('code-expired');
  });

  test('serves one of several who use it at once, and that one again if the answer was lost', async () => {
    const { value: code } = await callAs(randomUUID())(MAKE_CODE, {});
    const takers = [randomUUID(), randomUUID(), randomUUID()].map((uid) => callAs(uid));
    const answers = await Promise.all(takers.map((call) => call(REDEEM_CODE, { code })));
    expect(answers.map(({ error }) => error).sort()).toEqual(['code-used', 'code-used', undefined]);
    expect((await takers[answers.findIndex((answer) => answer.ok)](REDEEM_CODE, { code })).ok).toBe(true);
  });

  test('cannot be tried more than ten times a day', async () => {
    const { value: code } = await callAs(randomUUID())(MAKE_CODE, {});
    const guess = callAs(randomUUID());
    for (let tries = 0; tries < 10; tries++) await guess(REDEEM_CODE, { code: 'BBBBBBBBBBBB' });
    expect(await guess(REDEEM_CODE, { code })).toEqual(fail('daily-limit'));
  });

  test('opens the running game on the new device, but takes no device out of a game of its own', async () => {
    const [playing, idle, fresh] = await Promise.all([device(), device(), device()]);
    const game = await deal(db, { uids: { lion: playing.uid }, animals: ['lion'] });
    expect(await playing.signIns.withCode(await idle.makeCode())).toBe('in-game');
    expect(await playing.call(DELETE_ACCOUNT, null)).toEqual(fail('in-game'));

    expect(await fresh.signIns.withCode(await playing.makeCode())).toBeNull();
    expect(await fresh.read(viewPath(game.id, playing.uid))).toMatchObject({ seat: game.seat('lion') });
    await game.skipTo('over');
  });
});

describe('an e-mail link', () => {
  test('keeps the player, and brings a second device with a record into the same account', async () => {
    const [phone, laptop, email] = await Promise.all([device('a'), device('b'), newEmail()]);
    expect(await phone.signIns.withEmailLink(email, await phone.askForLink(email))).toBeNull();
    expect(phone.player()).toBe(phone.uid);

    expect(await laptop.signIns.withEmailLink(email, await laptop.askForLink(email))).toBeNull();
    expect(laptop.player()).toBe(phone.uid);
    expect(await laptop.account()).toMatchObject({ email, games: 2 });
  });

  test('that is opened in another browser continues as the player who asked for it', async () => {
    const [asker, opener, email] = await Promise.all([device('a'), device('b'), newEmail()]);
    expect(await opener.signIns.withEmailLink(email, await asker.askForLink(email))).toBeNull();
    expect(opener.player()).toBe(asker.uid);
    expect(await opener.account()).toMatchObject({ email, games: 2 });
  });

  test('is refused with another address, altered or reused, and its code alone opens nothing', async () => {
    const [asker, other, email] = await Promise.all([device('a'), device(), newEmail()]);
    const link = await asker.askForLink(email);
    const code = new URL(link).searchParams.get('asker');
    expect(await other.signIns.withEmailLink(newEmail(), link)).toBe('wrong-email');
    expect(await other.signIns.withEmailLink(email, link.replace('oobCode=', 'oobCode=x'))).toBe(
      'link-spent',
    );
    expect(await other.signIns.withCode(code)).toBe('wrong-code');
    await other.useGoogle(newEmail());
    expect(await other.call(CLAIM_EMAIL, { code })).toEqual(ok(null));

    expect(await asker.signIns.withEmailLink(email, link)).toBeNull();
    expect(await other.signIns.withEmailLink(email, link)).toBe('link-spent');
    expect(other.player()).toBe(other.uid);
  });

  test('whose code has expired gives the address to whoever opens it, and not to the asker', async () => {
    const [asker, opener, email] = await Promise.all([device('a'), device('b'), newEmail()]);
    const link = await asker.askForLink(email);
    await expireCodesOf(asker.uid);
    expect(await opener.signIns.withEmailLink(email, link)).toBeNull();
    expect(await gamesOf(opener.player())).toEqual(['b']);
    expect(await asker.account()).toMatchObject({ email: null, games: 1 });
  });

  test('that a stranger asked for gives them nothing of an existing account', async () => {
    const [owner, stranger, email] = await Promise.all([device('a'), device('b'), newEmail()]);
    await owner.signIns.withEmailLink(email, await owner.askForLink(email));
    expect(await owner.signIns.withEmailLink(email, await stranger.askForLink(email))).toBeNull();
    expect(await gamesOf(owner.player())).toEqual(['a']);
    expect(await stranger.account()).toMatchObject({ email: null, games: 1 });
  });
});

test('Google keeps the player, merges a second device, and is never merged away', async () => {
  const [phone, laptop, other, email] = await Promise.all([device('a'), device('b'), device(), newEmail()]);
  expect(await phone.useGoogle(email)).toBeNull();
  expect(await laptop.useGoogle(email)).toBeNull();
  expect([phone.player(), laptop.player()]).toEqual([phone.uid, phone.uid]);
  expect(await phone.account()).toMatchObject({ email, hasGoogle: true, games: 2 });

  expect(await phone.signIns.withCode(await other.makeCode())).toBe('has-sign-in');
  const idToken = await phone.auth.currentUser.getIdToken();
  expect(await other.call(MERGE_PLAYER, { idToken })).toEqual(fail('has-sign-in'));
  expect(await other.call(MERGE_PLAYER, { idToken: phone.uid })).toEqual(fail('wrong-token'));
});

describe('a merge', () => {
  test.each(['merge', 'erase'])(
    'that fails half-way through its %s is finished by the sweep',
    async (step) => {
      const [from, into] = [randomUUID(), randomUUID()];
      await Promise.all([giveGames(from, 'a-won'), giveGames(into, 'b')]);
      const idle = { merge: async () => undefined, erase: async () => undefined };
      const broken = { ...idle, [step]: () => Promise.reject(new Error('The server stopped')) };
      expect(await depart(db, from, into, Date.now(), { history: HOLDINGS.history, broken })).toBe(true);
      expect((await db.doc(playerPath(from)).get()).exists).toBe(true);

      await Promise.all([finishDepartures(db, Date.now()), finishDepartures(db, Date.now())]);
      expect(await tallyOf(into)).toEqual({ games: 2, wins: 1 });
      expect((await db.doc(playerPath(from)).get()).exists).toBe(false);
    },
  );

  test('follows a result that comes late to whoever the player has since become', async () => {
    const [first, second, third] = [randomUUID(), randomUUID(), randomUUID()];
    const minuteAgo = Date.now() - 60_000;
    await depart(db, first, second, minuteAgo);
    await depart(db, second, third, Date.now());
    expect(await depart(db, third, first, Date.now())).toBe(false);
    await giveGames(first, 'left-early');
    await finishDepartures(db, Date.now());
    expect(await gamesOf(third)).toEqual(['left-early']);
  });
});

test('a download holds the player’s own data, and deletion leaves nothing of it, nor a working session', async () => {
  await resetData();
  const [player, friend, email] = await Promise.all([device(), device(), newEmail()]);
  await player.useGoogle(email);
  await player.call(SET_NAME, { name: 'Minsu' });
  await player.makeCode();
  const room = { kind: 'room', code: 'BCDFG', showNames: false };
  const game = await deal(db, {
    uids: { lion: player.uid, deer: friend.uid },
    animals: ['lion', 'deer'],
    origin: room,
  });
  await game.say('lion', 'my own words');
  await game.say('deer', 'a friend’s words');
  await game.skipTo('over');
  const noResult = await deal(db, { uids: { lion: player.uid }, animals: ['lion'] });
  await noResult.say('lion', 'my own words');
  await noResult.skipTo('over');
  await db.collection(historyPath(player.uid)).doc(noResult.id).delete();
  const past = await gatherInRoom([friend, player]);
  const line = { member: 2, slot: 0, name: 'P2', text: 'my room line', at: new Date() };
  await db.doc(ROOM_LINE.path(past, '2-0')).set(line);
  await ask(player, { type: 'create-room', name: 'Minsu', leaving: past });

  const { value: file } = await player.call(DOWNLOAD_DATA, null);
  expect(Object.keys(JSON.parse(file))).toEqual(expect.arrayContaining(Object.keys(HOLDINGS)));
  for (const own of [email, 'Minsu', 'my own words', 'my room line', game.id]) expect(file).toContain(own);
  expect(JSON.parse(file).history[game.id].endedAt).toMatch(/^\d{4}-\d\d-\d\dT/);
  for (const foreign of [friend.uid, 'a friend’s words']) expect(file).not.toContain(foreign);

  const traces = [player.uid, email, 'Minsu', 'my own words', 'my room line', 'lion fan'];
  expect(await documentsHolding(traces)).toContain(`games/${game.id}`);
  expect(await player.call(DELETE_ACCOUNT, null)).toEqual(ok(null));
  expect(await findUser(player.uid)).toBeNull();
  expect(await player.call(SET_NAME, { name: 'Ghost' })).toEqual(fail('signed-out'));
  await expect(ask(player, { type: 'join-queue', bots: false })).rejects.toThrow(/permission/i);

  await finishDepartures(db, daysAfter(Date.now(), 1));
  expect((await db.doc(DEPARTURE.path(player.uid)).get()).exists).toBe(false);
  expect(await documentsHolding(traces)).toEqual([]);
  expect(await gamesOf(friend.uid)).toEqual([game.id]);
});

describe('a ban outlasts its deleted account', () => {
  const joinQueue = (client) => ask(client, { type: 'join-queue', bots: false });
  async function banAndDelete({ uid, call }) {
    await db.doc(banPath(uid)).set({});
    expect(await call(DELETE_ACCOUNT, null)).toEqual(ok(null));
  }

  test('and returns with its address, which is not stored', async () => {
    const [before, after, email] = [await device(), await device(), newEmail()];
    await before.useGoogle(email);
    await banAndDelete(before);
    expect(await documentsHolding([before.uid, email])).toEqual([DEPARTURE.path(before.uid)]);
    await after.useGoogle(email);
    await after.account();
    expect(await joinQueue(after)).toBe('banned');

    await db.doc(banPath(after.uid)).delete();
    await after.account();
    expect((await db.doc(banPath(after.uid)).get()).exists).toBe(false);
  });

  test('and, if it had none, passes to the next player of its browser', async () => {
    const [before, after] = [await device(), await device()];
    await banAndDelete(before);
    await after.call(RESUME_SANCTIONS, { deletedUid: before.uid });
    expect(await joinQueue(after)).toBe('banned');
  });
});

import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { initializeTestEnvironment } from '@firebase/rules-unit-testing';
import * as calls from '@food-chain/rules-engine/calls';
import {
  banPath,
  commandsPath,
  fingerprintOf,
  LEADER,
  messagesPath,
  slotId,
  staffPath,
} from '@food-chain/rules-engine/documents';
import { doc, serverTimestamp, setDoc, setLogLevel } from 'firebase/firestore';
import { afterAll, beforeAll, beforeEach, describe, expect, test } from 'vitest';
import { addUpStarts } from '../../functions/src/health/days.ts';
import { saveDelays } from '../../functions/src/health/delays.ts';
import { recordSweep } from '../../functions/src/health/record-sweep.ts';
import { blocks, reports, sanctions } from '../../functions/src/moderation/holdings.ts';
import { callAs } from '../kit/calls.ts';
import { deleteAll, HOST, TEST_PORTS } from '../kit/emulators.ts';
import { deal, QUIET_PROJECT } from '../kit/games.ts';
import { quietLobby } from '../kit/matchmaking.ts';
import { chatFields, commandFields } from '../kit/seat.ts';

let lobby;
let environment;
let slot = 0;
const clients = {};

beforeAll(async () => {
  setLogLevel('silent');
  const rules = readFileSync(new URL('../../firestore.rules', import.meta.url), 'utf8');
  const firestore = { host: HOST, port: TEST_PORTS.firestore, rules };
  environment = await initializeTestEnvironment({ projectId: QUIET_PROJECT, firestore });
  lobby = await quietLobby();
});
beforeEach(async () => {
  for (const path of ['reports', 'bans', 'blocks', 'players', 'staffLog', 'health', 'newStarts'])
    await deleteAll(lobby.db.collection(path));
  await lobby.db.doc(staffPath('mod')).set({ role: 'moderator', name: 'Mo' });
});
afterAll(() => environment.cleanup());

/** The call's value, or else its refusal. */
async function call(uid, name, input = null) {
  const answer = await callAs(uid, undefined, lobby.db)(calls[name], input);
  return answer.ok ? answer.value : answer.error;
}

function mayWrite(uid, path, fields) {
  clients[uid] ??= environment.authenticatedContext(uid).firestore();
  return setDoc(doc(clients[uid], path), fields).then(
    () => true,
    (error) => (error.code === 'permission-denied' ? false : Promise.reject(error)),
  );
}

/** What the security rules let a seat send. */
async function freedomsOf(game, uid) {
  const stored = await lobby.viewOf(game.id, uid);
  const view = { ...stored, expireAt: stored.expireAt.toDate() };
  const { seat } = view.me;
  const command = (scope, sent, text) =>
    mayWrite(
      uid,
      `${commandsPath(game.id)}/${slotId(scope, seat, slot++ % 50)}`,
      commandFields(view, sent, text),
    );
  const line = `${messagesPath(game.id)}/${slotId('meeting', seat, slot++)}`;
  return {
    chat: await mayWrite(uid, line, chatFields(view, 'hello')),
    whisper: await command('whisper', { type: 'whisper', target: (seat % 13) + 1, signals: [] }, 'psst'),
    play: await command('meeting', { type: 'nudge' }),
  };
}
const FREE = { chat: true, whisper: true, play: true };
const SILENCED = { chat: false, whisper: false, play: true };

async function mayChatIn(code, uid, text = 'hello') {
  const { id: member, name } = (await lobby.recordOf(uid)).room.member;
  const line = { member, slot: slot++ % 30, name, text, at: serverTimestamp() };
  return mayWrite(uid, `rooms/${code}/chat/${member}-${line.slot}`, line);
}

const openReports = async (uid = 'mod') =>
  (await call(uid, 'LIST_REPORTS', { isOpen: true, after: null })).entries;
const ruling = ({ id }, verdict, hours = 24) => ({
  id: randomUUID(),
  reportId: id,
  verdict,
  reason: '욕설',
  hours,
});
const memberId = async (uid) => (await lobby.recordOf(uid)).room.member.id;

async function reportedGame() {
  const game = await deal(lobby.db, { animals: ['lion', 'deer', 'rat'] });
  await game.say('lion', 'you idiot');
  await game.write(
    'lion',
    { type: 'whisper', target: game.seat('deer'), signals: [] },
    { text: 'SECRET whisper' },
  );
  await game.advance();
  const report = (fields) =>
    lobby.ask('deer', {
      type: 'report',
      gameId: game.id,
      seat: game.seat('lion'),
      reason: 'abuse',
      note: 'SECRET note',
      ...fields,
    });
  return { game, report };
}

describe('in a running game', () => {
  test('a silence and a ban hold at once, show to nobody else, and can be undone', async () => {
    const { game, report } = await reportedGame();
    await report();
    const [open] = await openReports();
    const othersView = async () => (await game.viewRef('rat').get()).updateTime;
    const before = await othersView();

    const silence = ruling(open, 'silence');
    expect(await call('mod', 'DECIDE_REPORT', { ...silence, reason: ' \u3164' })).toBe('reason-needed');
    expect(await Promise.all([1, 2].map(() => call('mod', 'DECIDE_REPORT', silence)))).toEqual([null, null]);
    expect(await call('mod', 'DECIDE_REPORT', ruling(open, 'dismiss'))).toBe('already-handled');
    expect(await othersView()).toEqual(before);
    expect((await lobby.recordOf('lion')).sanctions).toMatchObject([{ kind: 'silence', reason: '욕설' }]);
    expect(await freedomsOf(game, 'lion')).toEqual(SILENCED);
    await game.write('lion', { type: 'peek', target: game.seat('rat') });
    await game.advance();
    expect(await freedomsOf(game, 'lion')).toEqual(SILENCED);
    expect(await call('mod', 'COUNT_REPORTS')).toBe(0);

    await call('mod', 'UNDO_DECISION', silence);
    expect(await freedomsOf(game, 'lion')).toEqual(FREE);
    expect(await call('mod', 'COUNT_REPORTS')).toBe(1);

    const ban = ruling(open, 'ban', null);
    await call('mod', 'DECIDE_REPORT', ban);
    expect(await freedomsOf(game, 'lion')).toEqual({ chat: false, whisper: false, play: false });
    await call('mod', 'LIFT_SANCTION', { uid: 'lion', id: ban.id });
    expect(await freedomsOf(game, 'lion')).toEqual(FREE);

    const { entries } = await call('mod', 'READ_STAFF_LOG', { after: null });
    expect(entries.map(({ action }) => action)).toEqual(['undo-ban', 'ban', 'undo-silence', 'silence']);
  });

  test('a report is sealed, and hidden from a moderator at that table, until the game is decided', async () => {
    const { game, report } = await reportedGame();
    await game.skipTo('round1');
    await game.say('deer', 'SECRET in the field');
    await report();
    const [{ id: reportId }] = await openReports();
    const sealed = await call('mod', 'READ_REPORT', { reportId });
    expect(sealed.report.chat).toMatchObject([{ side: 'reported', speaker: '', text: 'you idiot' }]);
    const nickname = game.dealt.table.game.players[game.seat('lion') - 1].nickname.ko;
    expect(JSON.stringify([sealed, await openReports()])).not.toMatch(
      RegExp(`SECRET|deer|${game.id}|${nickname}`),
    );
    expect(await reports.export(lobby.db, 'deer')).toEqual([]);

    await lobby.db.doc(staffPath('rat')).set({ role: 'moderator' });
    expect([await call('rat', 'COUNT_REPORTS'), await openReports('rat')]).toEqual([0, []]);
    expect(await call('rat', 'READ_REPORT', { reportId })).toBe('no-such-report');

    await game.skipTo('blame');
    const { report: whole } = await call('rat', 'READ_REPORT', { reportId });
    expect(whole.chat.map(({ text }) => text)).toEqual([
      'you idiot',
      'SECRET whisper',
      'SECRET in the field',
    ]);
  });
});

test('a silence holds in a room, follows into its game, and runs out by itself', async () => {
  const room = await lobby.gather('host', 'troll');
  await mayChatIn(room.code, 'troll', '<b>spam</b>');
  const complaint = { code: room.code, member: await memberId('troll'), reason: 'name', note: '' };
  expect(await call('stranger', 'REPORT_MEMBER', complaint)).toBe('no-such-player');
  for (const sent of [complaint, complaint]) expect(await call('host', 'REPORT_MEMBER', sent)).toBeNull();
  const [open, ...repeats] = await openReports();
  expect([open.reported, repeats]).toEqual([{ uid: 'troll', name: 'TROLL' }, []]);
  expect((await call('mod', 'READ_REPORT', { reportId: open.id })).report.chat).toMatchObject([
    { side: 'reported', text: '<b>spam</b>' },
  ]);

  const brief = ruling(open, 'silence', 1e-9);
  await call('mod', 'DECIDE_REPORT', brief);
  expect(await mayChatIn(room.code, 'troll')).toBe(true);
  await call('mod', 'UNDO_DECISION', brief);
  await call('mod', 'DECIDE_REPORT', ruling(open, 'silence'));
  expect([await mayChatIn(room.code, 'troll'), await mayChatIn(room.code, 'host')]).toEqual([false, true]);
  expect(await freedomsOf({ id: await room.start() }, 'troll')).toEqual(SILENCED);
});

test('a host’s public title is reported with them, and a silence takes it down', async () => {
  const room = await lobby.gather('troll', 'guest');
  await room.ask('troll', 'list-room', { title: 'Buy gold' });
  const listed = async () => (await lobby.read(`roomStates/${room.code}`)).room.listing?.title;
  expect(await listed()).toBe('Buy gold');
  await call('guest', 'REPORT_MEMBER', {
    code: room.code,
    member: await memberId('troll'),
    reason: 'spam',
    note: '',
  });
  const [open] = await openReports();
  expect(open.reported.name).toBe('TROLL (“Buy gold”)');
  await call('mod', 'DECIDE_REPORT', ruling(open, 'silence'));
  expect(await listed()).toBeUndefined();
  expect(await room.ask('troll', 'list-room', { title: 'Buy gold' })).toBe('silenced');
});

test('an abusive name is refused in a room', async () => {
  expect(await lobby.ask('troll', { type: 'create-room', name: '병신' })).toBe('name-abusive');
  const room = await lobby.gather('host');
  expect(await room.ask('troll', 'enter-room', { name: 'fuck_you' })).toBe('name-abusive');
});

test('a name on the leaderboard can be reported, and is hidden for as long as its player is silenced', async () => {
  const isShown = async () => (await lobby.read(LEADER.path('champion'))).named;
  await call('champion', 'SET_NAME', { name: 'Sly' });
  const complaint = { row: fingerprintOf('champion', 'leaderboard'), reason: 'name', note: '' };
  expect(await call('fan', 'REPORT_LEADER', { ...complaint, row: 'unknown' })).toBe('no-such-player');
  await call('fan', 'REPORT_LEADER', complaint);
  const [open] = await openReports();
  expect(open.reported).toEqual({ uid: 'champion', name: 'Sly' });

  const silence = ruling(open, 'silence');
  await call('mod', 'DECIDE_REPORT', silence);
  expect(await isShown()).toBe(false);
  await call('champion', 'SET_NAME', { name: 'Slyer' });
  expect(await isShown()).toBe(false);
  await call('mod', 'UNDO_DECISION', silence);
  expect(await isShown()).toBe(true);
});

test('a report and a ban of the first release open, and work', async () => {
  const [reporter, reported] = [1, 3].map((seat) => ({ uid: `old-${seat}`, seat, nickname: '콩' }));
  const chat = ['[meeting] 3 콩: "say \\"hi\\": 1"', '[meeting] 1 콩 → 3 콩: {"kind":"ally"}'];
  const at = new Date();
  const stored = {
    version: 1,
    gameId: 'gone',
    reporter,
    reported,
    reason: 'spam',
    note: 'n',
    chat,
    at,
    expireAt: at,
  };
  await lobby.db.doc('reports/gone-1-3-1').set(stored);
  await lobby.db.doc(banPath('old-3')).set({ reason: 'a private note', version: 7 });
  expect(await lobby.ask('old-3', { type: 'practice', role: null })).toBe('banned');
  expect(JSON.stringify(await lobby.recordOf('old-3'))).not.toContain('private');

  const [open] = await openReports();
  expect(await call('mod', 'READ_REPORT', { reportId: open.id })).toMatchObject({
    report: {
      chat: [
        { side: 'reported', speaker: '3 콩', whisperedTo: null, text: 'say "hi": 1' },
        { side: 'reporter', whisperedTo: '3 콩', text: '{"kind":"ally"}' },
      ],
    },
    sanctions: [{ kind: 'ban', until: null }],
  });
  await call('mod', 'DECIDE_REPORT', ruling(open, 'silence'));
  expect(await openReports()).toEqual([]);
  expect((await call('mod', 'LIST_REPORTS', { isOpen: false, after: null })).entries).toHaveLength(1);
  expect(await lobby.ask('old-3', { type: 'practice', role: null })).toBe('banned');
  expect((await call('mod', 'LIST_SANCTIONS', { after: null })).entries).toMatchObject([
    { uid: 'old-3', report: { id: open.id } },
  ]);
  await call('mod', 'LIFT_SANCTION', { uid: 'old-3', id: 'console' });
  expect(await lobby.ask('old-3', { type: 'practice', role: null })).toBeNull();
});

describe('a block', () => {
  const blockedIn = async ({ code }, uid) => (await call(uid, 'FIND_BLOCKED', { code })).blocked;

  test('lasts into other rooms and the queue, until it is lifted', async () => {
    const first = await lobby.gather('ann', 'bob');
    await call('ann', 'BLOCK_PLAYER', { code: first.code, member: await memberId('bob') });
    for (const uid of ['ann', 'bob']) await first.ask(uid, 'leave-room');
    const second = await lobby.gather('cy', 'ann', 'bob');
    const [{ member, id }] = await blockedIn(second, 'ann');
    expect([member, await blockedIn(second, 'bob')]).toEqual([await memberId('bob'), []]);

    await lobby.changeSettings({ botWaitSeconds: 600 });
    for (const uid of ['ann', 'bob', 'cy'])
      await lobby.ask(uid, { type: 'join-queue', bots: true, leaving: second.code });
    await lobby.db.doc('players/ann').update({ 'queue.botsSince': 0 });
    await lobby.matchmaker.drainQueue();
    expect(await lobby.peopleIn((await lobby.recordOf('ann')).currentGame)).toEqual(['ann', 'cy']);

    await call('ann', 'UNBLOCK_PLAYER', { id });
    expect(await call('ann', 'LIST_BLOCKS')).toEqual([]);
  });

  test('of a seat tells nothing of who sits there until the game is decided', async () => {
    const room = await lobby.gather('ann', 'bob', 'cy');
    await call('ann', 'BLOCK_PLAYER', { code: room.code, member: await memberId('cy') });
    const before = await blockedIn(room, 'ann');
    const gameId = await room.start();
    const { me, players } = await lobby.viewOf(gameId, 'ann');
    for (const { seat } of players)
      expect(await call('ann', 'BLOCK_PLAYER', { gameId, seat })).toBe(
        seat === me.seat ? 'no-such-player' : null,
      );
    const listed = await call('ann', 'LIST_BLOCKS');
    expect(listed).toHaveLength(players.length);
    expect(JSON.stringify(listed)).not.toMatch(/"(bob|cy)"/);
    expect(await blockedIn(room, 'ann')).toEqual(before);

    await lobby.finishGame(gameId);
    expect(await blockedIn(room, 'ann')).toHaveLength(2);
  });
});

test('sanctions, reports and blocks follow a merge, and go with a deleted account', async () => {
  const { db } = lobby;
  const { code } = await lobby.gather('ann', 'bob');
  const target = { code, member: await memberId('bob') };
  await call('ann', 'BLOCK_PLAYER', target);
  await call('ann', 'REPORT_MEMBER', { ...target, reason: 'spam', note: '' });
  await call('mod', 'DECIDE_REPORT', ruling((await openReports())[0], 'ban'));
  const holdings = [sanctions, reports, blocks];
  for (const holding of [...holdings, ...holdings]) await holding.merge(db, 'bob', 'heir');
  for (const holding of holdings) await holding.erase(db, 'bob');
  expect(await lobby.ask('heir', { type: 'practice', role: null })).toBe('banned');
  expect(await sanctions.export(db, 'heir')).toHaveLength(1);
  expect((await lobby.read('blocks/ann')).uids).toEqual(['heir']);

  const stored = async () => {
    const found = await Promise.all(
      ['reports', 'bans', 'blocks', 'staffLog'].map((path) => db.collection(path).get()),
    );
    return JSON.stringify(found.flatMap(({ docs }) => docs.map((each) => [each.id, each.data()])));
  };
  for (const uid of ['ann', 'heir']) {
    expect(await stored()).toContain(`"${uid}"`);
    for (const holding of holdings) await holding.erase(db, uid);
    expect(await stored()).not.toContain(`"${uid}"`);
  }
});

test('health counts each game once and each person once a day, and remembers a failed sweep', async () => {
  const { db } = lobby;
  expect((await call('mod', 'READ_HEALTH')).troubles).toEqual(['sweep-late']);
  const room = await lobby.gather('ann', 'bob');
  await lobby.finishGame(await room.start());
  await room.start();
  await Promise.all([addUpStarts(db), addUpStarts(db)]);
  const game = await deal(db, { animals: ['lion'] });
  await game.write('lion', { type: 'nudge' });
  await game.advance();
  await saveDelays(db);
  await recordSweep(db, { failed: ['rooms'], games: null });
  await recordSweep(db, { failed: [], games: { running: 2, overdue: 1 } });

  const { troubles, sweep, days, delay } = await call('mod', 'READ_HEALTH');
  expect(troubles.filter((trouble) => trouble !== 'commands-slow')).toEqual(['games-overdue']);
  expect(sweep).toMatchObject({ failed: [], lastFailure: { steps: ['rooms'] } });
  expect(days[0]).toMatchObject({ games: 2, people: 2 });
  expect(days[0].dollars).toBeGreaterThan(0);
  expect(delay.commands).toBeGreaterThan(0);
});

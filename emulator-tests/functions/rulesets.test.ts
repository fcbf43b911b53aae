import { roleOf } from '@food-chain/rules-engine/food-chain';
import { hashRuleset, RULEBOOK as DEFAULTS } from '@food-chain/rules-engine/food-chain/design';
import { FieldValue } from 'firebase-admin/firestore';
import { afterEach, beforeEach, describe, expect, test } from 'vitest';
import { loadGame } from '../../functions/src/games/stored-game.ts';
import { currentRuleset, ensureRuleset } from '../../functions/src/rulesets/index.ts';
import { publishDesign } from '../../functions/src/rulesets/publish.ts';
import { verifyStatus } from '../../scripts/roles/status.ts';
import { signedInClient } from '../kit/client.ts';
import { startPractice, untilTriggersCatchUp } from '../kit/lobby.ts';
import { clearData, db, resetData, sweep } from '../kit/emulators.ts';
import { changeRoles, changeSettings, editDocument, verdictOn } from '../kit/settings.ts';

const RULEBOOK = hashRuleset(DEFAULTS.ruleset);
const read = async (path) => (await db.doc(path).get()).data();
const live = () => currentRuleset(db, { practice: false });
const practice = () => currentRuleset(db, { practice: true });
const lionOf = ({ ruleset }) => roleOf(ruleset, 'lion');

describe('a new project', () => {
  beforeEach(async () => {
    await clearData();
    await db.doc('settings/food-chain').set({ balanceGames: 0 });
  });
  // Seeding leaves a trigger for each document. One that ran while the database was being emptied would write a status
  // into the next test's.
  afterEach(untilTriggersCatchUp);

  test('seeds and publishes once, however many games ask at the same moment', async () => {
    const answers = await Promise.all([live(), live(), practice(), live()]);
    const expected = { hash: RULEBOOK, ruleset: DEFAULTS.ruleset, paused: false, botWaitSeconds: 20 };
    expect(answers).toMatchObject(answers.map(() => expected));
    expect(await read('roles/template')).toMatchObject({ enabled: false });
    expect(await read('roles/lion')).toMatchObject({
      nameKo: '사자',
      rank: 1,
      flies: false,
      winArgument: '',
    });
    expect((await db.collection('publications').get()).size).toBe(1);
  });

  test('keeps what was typed before the sweep seeded it', async () => {
    await db.doc('roles/lion').set({ peeks: '3' });
    await sweep();
    expect(await read('roles/lion')).toMatchObject({ peeks: '3', home: 'field' });
    expect(lionOf(await live()).peeks).toBe(3);
  });

  test('plays by the rulebook if its first design is faulty', async () => {
    const status = await editDocument('roles/lion', { rank: 'top' });
    expect(status).toMatchObject({ live: RULEBOOK, problems: [{ field: 'rank' }] });
  });
});

describe('a running project', () => {
  beforeEach(resetData);

  test('publishes an edit, and leaves the earlier ruleset as it was', async () => {
    const status = await changeRoles({ lion: { starvesAfter: ' 2 ', home: '숲' } });
    expect(status.previous).toBe(RULEBOOK);
    expect(lionOf(await live())).toMatchObject({ starvesAfter: 2, home: 'forest' });
    expect(await read(`rulesets/${RULEBOOK}`)).toEqual(DEFAULTS.ruleset);
    expect(hashRuleset(await read(`rulesets/${status.live}`))).toBe(status.live);
  });

  test('deals a new animal in the next game, while a running game keeps its rules', async () => {
    const [early, late] = await Promise.all([signedInClient(), signedInClient()]);
    const running = await startPractice(early);
    await changeRoles({ template: { enabled: true } });
    const next = await startPractice(late, 'template');

    const gameOf = async (id) => (await loadGame(db, id)).table.game;
    expect((await gameOf(running)).ruleset).toEqual(DEFAULTS.ruleset);
    const { players } = await gameOf(next);
    expect(players).toHaveLength(14);
    expect(players.find(({ person }) => person !== null).role).toBe('template');
    await Promise.all([early.close(), late.close()]);
  });

  test('reports a mistake and keeps the last good ruleset, until it is mended', async () => {
    const bothLanguages = { ko: expect.any(String), en: expect.any(String) };
    expect(await editDocument('roles/lion', { home: 'sky' })).toMatchObject({
      live: RULEBOOK,
      problems: [
        {
          document: 'roles/lion',
          field: 'home',
          value: '"sky"',
          cause: bothLanguages,
          allowed: bothLanguages,
        },
      ],
    });
    await changeRoles({ lion: { flies: '예' } });
    expect(lionOf(await live()).home).toBe('sky');
  });

  test('reports every type of value that the console offers', async () => {
    const fields = {
      rank: new Date(),
      home: db.doc('roles/rat'),
      peeks: NaN,
      icon: ['a'],
      flies: { a: 1 },
      nameEn: Buffer.from('a'),
    };
    const { problems } = await editDocument('roles/lion', fields);
    expect(problems.map(({ field }) => field).sort()).toEqual(Object.keys(fields).sort());
  });

  test('never brings back a deleted role', async () => {
    const { writeTime } = await db.doc('roles/otter').delete();
    expect((await verdictOn(writeTime)).seats).toBe(12);
    await db.doc('status/ruleset').delete();
    await sweep();
    expect(await read('roles/otter')).toBeUndefined();
    expect((await live()).ruleset.roles).toHaveLength(12);
  });

  test('ends on the newest edit, in whatever order the checks finish', async () => {
    const checks = [];
    for (const peeks of [2, 3, 4, 5, 6, 1]) {
      const { writeTime } = await db.doc('roles/lion').update({ peeks });
      checks.push(publishDesign(db, writeTime), publishDesign(db));
    }
    await Promise.all(checks);
    expect((await live()).hash).toBe(RULEBOOK);
  });

  test('under hold, plays edits in practice alone, and publishes them when it is lifted', async () => {
    await changeSettings({ hold: true });
    const { draft } = await changeRoles({ template: { enabled: true } });
    expect((await live()).hash).toBe(RULEBOOK);
    expect((await practice()).ruleset.roles).toHaveLength(14);

    expect(await editDocument('roles/template', { rank: 'top' })).toMatchObject({ live: RULEBOOK, draft });
    await changeRoles({ template: { rank: '' } });
    expect(await changeSettings({ hold: false })).toMatchObject({ live: draft, draft: null, seats: 14 });
  });

  test('obeys paused and botWaitSeconds under hold and in spite of mistakes', async () => {
    await editDocument('settings/food-chain', {
      hold: true,
      rounds: 99,
      paused: 'TRUE',
      botWaitSeconds: '0.5',
    });
    expect(await live()).toMatchObject({ hash: RULEBOOK, paused: true, botWaitSeconds: 0.5 });
  });

  test('checks again in the sweep when the last check is old', async () => {
    await changeSettings({ rounds: 3 });
    await db.doc('status/ruleset').update({ live: RULEBOOK, checkedAt: new Date(0) });
    await ensureRuleset(db);
    expect((await live()).ruleset.settings.rounds).toBe(3);
  });
});

describe('after a slip in the console', () => {
  let published;
  const change = (path, fields) => () => db.doc(path()).update(fields);
  const remove = (path) => () => db.doc(path()).delete();
  const status = () => 'status/ruleset';
  const liveRuleset = () => `rulesets/${published.live}`;

  beforeEach(async () => {
    await resetData();
    await changeSettings({ rounds: 3 });
    published = await changeSettings({ hold: true, rounds: 2 });
  });

  test('roles status names the fault, and the sweep puts the held rules back as they were', async () => {
    const slips = [
      [remove(status), 'status/ruleset is missing'],
      [change(status, { checkedAt: FieldValue.delete() }), 'status/ruleset is damaged (checkedAt'],
      [change(status, { checkedAt: new Date('2999-01-01') }), 'in the future'],
      [change(status, { live: 'typo' }), 'rulesets/typo is missing'],
      [change(status, { seats: 5 }), 'does not match'],
      [remove(liveRuleset), 'is missing'],
      [change(liveRuleset, { 'settings.rounds': 9 }), 'no longer has this hash'],
      [remove(() => `rulesets/${published.draft}`), 'is missing'],
    ];
    for (const [slip, fault] of slips) {
      await slip();
      await expect(verifyStatus(db)).rejects.toThrow(fault);
      await ensureRuleset(db);
      expect(await read(status()), fault).toEqual({ ...published, checkedAt: expect.anything() });
      expect(await verifyStatus(db)).toContain(`Live: ${published.live}`);
    }
  });

  test('a game starts and edits apply without waiting for the sweep', async () => {
    await remove(status)();
    expect((await live()).ruleset.settings.rounds).toBe(3);
    await remove(liveRuleset)();
    expect((await live()).ruleset).toEqual(await read(liveRuleset()));
    await change(status, { checkedAt: FieldValue.delete() })();
    expect(await changeSettings({ paused: true })).toMatchObject({ live: published.live, paused: true });
    await db.doc('settings/seeded').delete();
    const { writeTime } = await db.doc('settings/food-chain').update({ paused: false });
    expect((await verdictOn(writeTime)).paused).toBe(false);
  });
});

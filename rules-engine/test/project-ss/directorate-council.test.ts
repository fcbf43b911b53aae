import { describe, expect, test } from 'vitest';
import { councilMembers } from '../../src/project-ss/directorate/favour.ts';
import { blank, card, council, holding, office, poison, times } from './kit.ts';
import { CONTENT } from './sheets.ts';

const [ALLY, FRIENDLY, HOSTILE, RUPTURED] = [60, 20, -20, -60];
const agenda = (game) =>
  game.view.council.agenda.map(({ bill, status }) => `${bill?.kind ?? 'impeachment'} ${status}`);
const bribe = (member) => ({ type: 'bribe', member });
const audit = (member) => ({ type: 'audit', member });
const DEFER = { type: 'defer', motion: 0 };

describe('the sitting', () => {
  test('the seventh approval opens the council, and adjourning starts the next week', () => {
    expect(office({ turn: 5 }).swipe('left').view.council.status).toBe('outlook');
    const game = office({ turn: 6 }).swipe('left');
    expect([game.view.council.status, game.view.file]).toEqual(['sitting', null]);
    expect(game.vote().do({ type: 'adjourn' }).view).toMatchObject({ week: 2, approvalsToCouncil: 7 });
  });

  test('the outlook is the council that would sit', () => {
    const before = office({ turn: 6, stats: { risk: 85, budget: 0 } });
    const minds = ({ view }) => view.council.members.map(({ id, favour, stance }) => [id, favour, stance]);
    expect(minds(before.swipe('left'))).toEqual(minds(before));
    expect(agenda(before.swipe('left'))).toEqual(agenda(before));
  });

  test('favour has five levels', () => {
    const { members } = council([60, 59, 20, 19, -19, -20, -59, -60]).view.council;
    expect(
      members
        .slice(0, 8)
        .map(({ level }) => level)
        .join(' '),
    ).toBe('ally friendly friendly neutral neutral hostile hostile ruptured');
  });

  test('a director weighs dispositions, up to a limit, against Risk', () => {
    const favour = (stats) =>
      councilMembers(office({ stats }).run).find(({ id }) => id === 'iron-guard').favour;
    const base = favour({ risk: 0 });
    expect(favour({ risk: 0, domination: 3, chaos: 1 })).toBe(base + 20);
    expect(favour({ risk: 0, domination: 30 })).toBe(base + 60);
    expect(favour({ risk: 50 })).toBe(base - 40);
  });

  test("a member's reason shows each limit that it ran into, and so adds up", () => {
    const reason = (stats) => office({ stats }).view.council.members.find(({ id }) => id === 'iron-guard');
    expect(reason({ risk: 0, domination: 6 })).toMatchObject({ favour: 65, caps: [] });
    expect(reason({ risk: 0, domination: 9 })).toMatchObject({
      favour: 65,
      caps: [{ most: 60, amount: -30 }],
    });
    expect(reason({ risk: 100, chaos: 7 })).toMatchObject({
      favour: -100,
      caps: [
        { on: 'dispositions', amount: 10 },
        { on: 'favour', amount: 35 },
      ],
    });
  });

  test('each of the twelve chiefs follows a formula of their own', () => {
    const { chiefs } = CONTENT.directorate;
    expect(new Set(chiefs.map(({ fact }) => fact)).size).toBe(12);
    const chief = { ...chiefs[0], base: 40, fact: 'pollution', weight: -10 };
    expect(
      councilMembers(office({ chiefs: [chief], discardPile: times(3, poison()) }).run).at(-1).favour,
    ).toBe(10);
  });

  test('every one of the 792 line-ups can impeach, and can be kept from it', () => {
    const lineUps = (chiefs, size) =>
      size === 0
        ? [[]]
        : chiefs.flatMap((chief, at) =>
            lineUps(chiefs.slice(at + 1), size - 1).map((rest) => [chief, ...rest]),
          );
    const ruin = { risk: 70, entropy: 70, panic: 70, resistance: 70, budget: 0, personnel: 0, intel: 0 };
    const disgraced = office({ stats: ruin, discardPile: times(8, poison()) }).run;
    const ordinary = office({ inventory: [holding('device', 'force')] }).run;
    const hostile = (run, chiefs) =>
      councilMembers({ ...run, chiefs }).filter(({ stance }) => stance === 'against').length;
    const all = lineUps(CONTENT.directorate.chiefs, 5);
    expect(all).toHaveLength(792);
    expect(Math.min(...all.map((chiefs) => hostile(disgraced, chiefs)))).toBeGreaterThanOrEqual(9);
    expect(Math.max(...all.map((chiefs) => hostile(ordinary, chiefs)))).toBeLessThan(9);
  });

  test('the doom clock ticks at every council and quickens after the sixth, so stalling loses', () => {
    const rise = (week) => council([], { week }).vote().stats.entropy - 20;
    expect([1, 6, 7, 9].map(rise)).toEqual([6, 6, 7, 9]);
  });

  test("the week's last swipe warns when the clock would then end the run", () => {
    const desk = card('crisis', { effects: { entropy: 12 } }, { effects: { entropy: 10 } });
    const game = office({ desk, turn: 6, docket: [], stats: { entropy: 83 } });
    expect(game.preview('left')).toMatchObject({ fate: null, fateAtCouncil: 'entropy' });
    expect(game.swipe('left').vote().ending).toBe('worlds-end');
    expect(game.preview('right').fateAtCouncil).toBeUndefined();
    expect(game.with({ turn: 5 }).preview('left').fateAtCouncil).toBeUndefined();
  });

  test('an impeachment neither gives that warning nor hides it', () => {
    const eve = (entropy) =>
      council(times(9, HOSTILE), { stats: { entropy } }).with({ council: null, desk: blank(), turn: 6 });
    expect([93, 94].map((entropy) => eve(entropy).preview('left').fateAtCouncil)).toEqual([
      undefined,
      'entropy',
    ]);
  });

  test.each([
    ['nothing to pay with', times(9, HOSTILE), {}, true],
    ['one bribe', times(9, HOSTILE), { budget: 3 }, undefined],
    ['one bribe, where two votes must go', times(10, HOSTILE), { budget: 6 }, true],
    ['a bribe and an audit', times(10, HOSTILE), { budget: 3, personnel: 2 }, undefined],
    ['an audit that would fill Resistance', times(9, HOSTILE), { personnel: 2, resistance: 92 }, true],
    ['gold for members who are immune', times(9, RUPTURED), { budget: 30 }, true],
    ['Intel to put it off', times(9, RUPTURED), { intel: 4 }, undefined],
    ['a delay that would fill Entropy', times(9, RUPTURED), { intel: 4, entropy: 84 }, true],
    ['too few enemies', times(8, HOSTILE), {}, undefined],
  ])(
    "the week's last swipe warns of an impeachment that cannot be stopped: %s",
    (_, favours, held, warned) => {
      const stats = { budget: 0, personnel: 0, intel: 0, ...held };
      const eve = council(favours, { stats }).with({ council: null, desk: blank(), turn: 6 });
      expect(eve.preview('left').impeachedAtCouncil).toBe(warned);
    },
  );

  test('Risk falls only after a council with no intervention', () => {
    expect(council([]).vote().stats.risk).toBe(15);
    expect(council([HOSTILE]).do(audit('m0')).vote().stats.risk).toBe(20);
  });
});

describe('bills', () => {
  test('an ally tables a benefit, and a ruptured member a targeting protocol', () => {
    expect(agenda(council([FRIENDLY, HOSTILE]))).toEqual([]);
    expect(council([ALLY, ALLY]).vote().stats.budget).toBe(7);
    expect(council([RUPTURED, RUPTURED]).vote().stats.budget).toBe(1);
  });

  test('a bill needs a majority of the votes cast, so a tie fails', () => {
    expect(agenda(council([ALLY, RUPTURED]).vote())).toEqual(['benefit rejected', 'targeting rejected']);
  });

  test('a bribe swings two votes and an audit one', () => {
    const game = council([ALLY, HOSTILE]);
    expect(game.do(bribe('m1')).view.council.votes).toMatchObject({ for: 2, against: 0 });
    expect(game.do(audit('m1')).view.council.votes).toMatchObject({ for: 1, against: 0 });
  });

  test('a bill cannot take a token below the debt floor', () => {
    expect(council([RUPTURED], { stats: { budget: -4 } }).vote().stats.budget).toBe(-5);
  });
});

describe('impeachment', () => {
  test('it is tabled by nine hostile members, the ruptured included', () => {
    expect(agenda(council(times(8, HOSTILE)))).toEqual([]);
    expect(agenda(council([...times(8, HOSTILE), RUPTURED]))).toContain('impeachment open');
  });

  test('it passes if nine votes remain, and the preview says so', () => {
    const game = council(times(10, HOSTILE)).do(bribe('m0'));
    expect([game.view.council.proceed.fate, game.vote().ending]).toEqual(['impeachment', 'impeachment']);
    expect(game.do(audit('m1')).vote().ending).toBeNull();
  });

  test('the outlook warns when the immune alone are enough', () => {
    expect(
      council(times(9, RUPTURED)).with({ council: null, desk: blank() }).view.council.rupturedCount,
    ).toBe(9);
  });
});

describe('interventions', () => {
  test('a bribe costs Budget and raises Risk, and the next costs more', () => {
    const game = council([HOSTILE, HOSTILE], { stats: { budget: 10 } }).do(bribe('m0'));
    expect(game.stats).toMatchObject({ budget: 7, risk: 28 });
    expect(game.do(bribe('m1')).stats.budget).toBe(3);
  });

  test('an audit costs Personnel and raises Resistance', () => {
    expect(council([HOSTILE]).do(audit('m0')).stats).toMatchObject({ personnel: 2, resistance: 28 });
  });

  test('a bought vote stays bought, and its Risk changes no other mind', () => {
    const before = office({ turn: 6, stats: { risk: 30, budget: 20 } }).swipe('left');
    const [first, second] = before.run.council.members.filter(({ level }) => level === 'neutral');
    const game = before.do(bribe(first.id)).do(bribe(second.id)).vote();
    const bought = (member) =>
      [first, second].includes(member) ? { ...member, stance: 'for', swayed: 'bribe' } : member;
    expect(game.run.council.members).toEqual(before.run.council.members.map(bought));
  });

  test('nobody is swayed twice', () => {
    expect(council([HOSTILE]).do(bribe('m0')).refusal(audit('m0'))).toBe('already-swayed');
  });

  test('allied and ruptured members are immune', () => {
    const game = council([ALLY, RUPTURED]);
    expect([bribe('m0'), audit('m0'), bribe('m1'), audit('m1')].map((move) => game.refusal(move))).toEqual(
      times(4, 'immune'),
    );
  });

  test('the council gives no credit, but tags discount it', () => {
    expect(council([HOSTILE], { stats: { budget: 2 } }).refusal(bribe('m0'))).toBe('cannot-afford');
    expect(council([HOSTILE], { stats: { budget: 2, wealth: 1 } }).do(bribe('m0')).stats.budget).toBe(0);
  });

  test('cooking the books costs Intel, raises Entropy, and puts a motion off once only', () => {
    const game = council(times(9, HOSTILE)).do(DEFER);
    expect(game.stats).toMatchObject({ intel: 0, entropy: 30 });
    const { carriedOver, outcome } = game.vote().run;
    expect(outcome).toBeNull();
    const next = council(times(9, HOSTILE), { carriedOver });
    expect([agenda(next), next.refusal(DEFER)]).toEqual([['impeachment open'], 'already-deferred']);
    expect(next.vote().ending).toBe('impeachment');
  });

  test('an intervention that fills a gauge ends the run', () => {
    expect(council([HOSTILE], { stats: { resistance: 95 } }).do(audit('m0')).ending).toBe('resignation');
  });

  test('nothing can be changed after the vote, or voted twice', () => {
    const game = council([HOSTILE]).vote();
    expect([game.refusal(bribe('m0')), game.refusal({ type: 'vote' })]).toEqual(['not-now', 'not-now']);
  });
});

import { describe, expect, test } from 'vitest';
import { assembly, bureau, incident, mystery, times } from './kit.ts';

const at = (fact, value) => [{ fact, test: '>=', value }];
const again = (game, desk = incident()) => game.with({ desk, council: null }).swipe('left');
const ids = (mysteries) => mysteries.map(({ id }) => id);
const solve = (id, tag = 'military') => ({ type: 'solve', mystery: id, tag });
const lifetime = (tags) => ({ ...bureau().run.lifetime, ...tags });

describe('an approval', () => {
  test('sends one department, and gives its tag, a disposition and currency at once', () => {
    const desk = incident({ disposition: 'domination', effects: { trust: 3, data: -5, clout: 10 } });
    const game = bureau({ desk });
    const changes = { military: 1, domination: 1, trust: 3, data: -5, clout: 10, entropy: 1 };
    expect(game.preview('left')).toMatchObject({ department: 'military', changes });
    expect(game.swipe('left').stats).toMatchObject({
      military: 1,
      science: 0,
      domination: 1,
      trust: 83,
      data: 15,
      clout: 40,
    });
  });

  test('is never refused for its cost, but a shortfall comes out of Trust', () => {
    const short = (data) => bureau({ desk: incident({ effects: { data } }) }).swipe('left').stats;
    expect([short(-20), short(-21), short(-30)]).toMatchObject(
      [80, 79, 78].map((trust) => ({ data: 0, trust })),
    );
  });

  test('cannot be swiped up', () => {
    expect(bureau().refusal({ type: 'swipe', side: 'up' })).toBe('no-such-choice');
  });

  test('ends the world at Entropy 100, and purges the Director at Trust 0; Entropy first if both', () => {
    const desk = incident({ effects: { trust: -5 } });
    expect(bureau({ stats: { entropy: 99 } }).swipe('left').ending).toBe('worlds-end');
    expect(bureau({ desk, stats: { trust: 5 } }).swipe('left').ending).toBe('purged');
    expect(bureau({ desk, stats: { trust: 5, entropy: 99 } }).swipe('left').ending).toBe('worlds-end');
  });

  test('counts assets and neglect before defeat, and the preview shows both', () => {
    const game = bureau({ open: [mystery('open', { neglect: { entropy: 2 } })], stats: { entropy: 97 } });
    expect(game.preview('left')).toMatchObject({ fate: 'entropy', changes: { entropy: 3 } });
    const solved = [mystery('done', { asset: { when: 'turn', effects: { entropy: -1 } } })];
    expect(game.with({ solved }).preview('left')).toMatchObject({ fate: null, changes: { entropy: 2 } });
  });
});

describe('the next card', () => {
  const unfair = (entropy, changes) =>
    Array.from({ length: 150 }, (_, seed) =>
      bureau({ stats: { entropy }, ...changes }, `${seed}`).swipe('left'),
    ).filter(({ run }) => run.desk.type === 'unfair').length;

  test('is likelier to be unfair at each stage of panic, and never twice running', () => {
    expect([24, 25, 50, 75].map((entropy) => bureau({ stats: { entropy } }).view.panicStage)).toEqual([
      0, 1, 2, 3,
    ]);
    expect(unfair(10)).toBe(0);
    expect(unfair(80)).toBeGreaterThan(2 * unfair(30));
    expect(unfair(30)).toBeGreaterThan(0);
    expect(unfair(80, { lastWasUnfair: true })).toBe(0);
  });

  test('offers a department that has waited too long, so no tag can be withheld', () => {
    const lastOffered = { military: 9, science: 9, intelligence: 9, capital: 9, occult: 2 };
    for (const seed of 'abcdefghij') {
      const { left, right } = bureau({ turn: 9, week: 2, lastOffered }, seed).swipe('left').run.desk;
      expect([left.department, right.department]).toContain('occult');
    }
  });
});

describe('the board', () => {
  test('tags or Entropy unlock a mystery, which is penalised from the next approval', () => {
    const mysteries = [
      mystery('tags', { unlock: at('military', 2), neglect: { trust: -1 } }),
      mystery('doom', { unlock: at('entropy', 13) }),
    ];
    const first = bureau({ mysteries }).swipe('left');
    const second = again(first);
    const third = again(second);
    expect([first, second, third].map(({ run }) => ids(run.open))).toEqual([[], ['tags'], ['tags', 'doom']]);
    expect([second.stats.trust, third.stats.trust]).toEqual([80, 79]);
  });

  test('solving spends tags and Data, lowers Entropy, ends the penalty and gives the asset', () => {
    const open = [mystery('case', { neglect: { trust: -9 }, asset: { effects: { data: 7 } } })];
    const game = bureau({ open, stats: { military: 3, data: 40 } }).do(solve('case'));
    expect([game.run.turn, game.stats]).toMatchObject([0, { military: 1, data: 10, entropy: 6 }]);
    expect(game.swipe('left').stats).toMatchObject({ trust: 80, data: 17 });
    expect(game.swipe('right').stats.data).toBe(10);
    expect(game.refusal(solve('case'))).toBe('no-such-choice');
  });

  test('it is refused without the tags or the Data, or with the wrong tag', () => {
    const game = (stats) => bureau({ open: [mystery('case')], stats });
    expect(game({ military: 1, data: 99 }).refusal(solve('case'))).toBe('cannot-afford');
    expect(game({ military: 9, data: 29 }).refusal(solve('case'))).toBe('cannot-afford');
    expect(game({ occult: 9, data: 99 }).refusal(solve('case', 'occult'))).toBe('no-such-choice');
  });

  test('spent tags still count for unlocks and synergy, and nothing unlocks twice', () => {
    const done = mystery('done', { unlock: at('military', 1), asset: { effects: { data: 5 } } });
    const mysteries = [done, mystery('next', { unlock: at('military', 10) })];
    const game = bureau({ mysteries, solved: [done], lifetime: lifetime({ military: 9 }) }).swipe('left');
    expect([game.stats.military, game.stats.data, ids(game.run.open)]).toEqual([1, 30, ['next']]);
  });

  test('four are open at most and the rest queue, but a terminal one always opens by its turn', () => {
    const mysteries = [...'abcde'].map((id) => mystery(id, { unlock: [] }));
    mysteries.push(mystery('end', { terminal: true, latestTurn: 1 }));
    const game = bureau({ mysteries, stats: { military: 2, data: 30 } }).swipe('left');
    expect([ids(game.run.open), game.view.queued]).toEqual([[...'abcd', 'end'], 1]);
    expect(ids(game.do(solve('a')).run.open)).toEqual([...'bcd', 'end', 'e']);
  });

  test.each([
    [{ domination: 2, chaos: 1 }, 'harnessed'],
    [{ compliance: 1 }, 'approved'],
    [{ concealment: 1 }, 'empty-room'],
    [{ chaos: 1 }, 'open-road'],
    [{ chaos: 1, compliance: 1 }, 'dusk'],
  ])('solving all three terminal mysteries with %j ends in %s', (dispositions, ending) => {
    const mysteries = [...'xyz'].map((id) => mystery(id, { terminal: true }));
    const stats = { military: 6, data: 90, ...dispositions };
    const game = bureau({ mysteries, open: mysteries, stats }).do(solve('x')).do(solve('y'));
    expect([game.ending, game.do(solve('z')).ending]).toEqual([null, ending]);
  });
});

describe('factions', () => {
  const levels = ({ run }) =>
    Object.fromEntries(run.standings.map(({ faction, level }) => [faction.id, level]));
  const tyrant = { domination: 20 };

  test('they realign by disposition, one level a week', () => {
    const first = assembly({ stats: tyrant });
    expect(levels(first)).toMatchObject({
      'iron-guard': 'friendly',
      curtain: 'hostile',
      daybreak: 'neutral',
    });
    const second = assembly({ stats: tyrant, standings: first.run.standings });
    expect(levels(second)).toMatchObject({ 'iron-guard': 'ally', curtain: 'ruptured', daybreak: 'neutral' });
  });

  test('shares count, not totals, and one faction opposes a fence-sitter', () => {
    const game = assembly({ stats: { domination: 105, compliance: 100, concealment: 95, chaos: 90 } });
    expect(Object.entries(levels(game)).filter(([, level]) => level !== 'neutral')).toEqual([
      ['pure-human', 'hostile'],
    ]);
  });

  test('a core ally adds a main tag to every third', () => {
    const standings = bureau().run.standings.map((standing, seat) =>
      seat ? standing : { ...standing, level: 'ally' },
    );
    const thrice = (game) => again(again(again(game))).stats.military;
    expect([thrice(bureau()), thrice(bureau({ standings }))]).toEqual([3, 4]);
  });

  test('a ruptured faction sends sabotage instead of a bill, with no reward for stopping it', () => {
    const game = assembly({ stats: tyrant, standings: assembly({ stats: tyrant }).run.standings });
    expect(game.run.council.counter).toBeNull();
    const struck = again(game.vote().with({ stats: { capital: 5 } }));
    expect(struck.view.file).toMatchObject({ type: 'sabotage', plot: { bounty: false } });
    expect(struck.preview('left').changes.trust).toBeUndefined();
    expect(struck.preview('right').changes.trust).toBeLessThan(0);
  });
});

describe('the council', () => {
  const engine = {
    solved: [mystery('engine', { asset: { tag: 'science', when: 'turn', effects: { data: 5 } } })],
  };
  const deal = (faction) => ({ type: 'deal', faction });
  const blacklist = (faction) => ({ type: 'blacklist', faction });
  const income = (game) => again(game).stats.data - game.stats.data;

  test('it is forced after every seventh approval, as the outlook foretold', () => {
    const before = bureau({ turn: 6, ...engine });
    const game = before.swipe('left');
    expect([game.view.file, game.refusal({ type: 'swipe', side: 'left' })]).toEqual([null, 'not-now']);
    expect(game.view.council.counter).toEqual(before.view.council.counter);
  });

  test('a friendly faction tables a buff', () => {
    const game = assembly({ stats: { chaos: 9 } });
    expect(game.vote().run.chronicle.at(-1).changes).toEqual(game.run.council.buff.bill.effects);
    expect(assembly().run.council.buff).toBeNull();
  });

  test('the counter-bill aims at assets, not at a hoard, and then at tags ever gained', () => {
    const hoard = { stats: { occult: 20 }, lifetime: lifetime({ occult: 20, capital: 21 }) };
    expect(assembly({ ...engine, ...hoard }).run.council.counter.bill.name.ko).toBe('과학 기술 통제법');
    expect(assembly(hoard).run.council.counter.bill.tag).toBe('capital');
  });

  test('letting it pass suspends those assets until the next council', () => {
    const game = assembly(engine).vote();
    expect(income(game)).toBe(0);
    const next = assembly({ ...engine, suspended: game.run.suspended, stats: { clout: 50 } });
    expect(income(next.do(deal('goblin')).vote())).toBe(5);
  });

  test('a backroom deal takes 50 Clout and a neutral faction, and not the same one twice running', () => {
    const game = assembly({ stats: { clout: 120 } });
    expect(assembly({ stats: { clout: 49 } }).refusal(deal('goblin'))).toBe('cannot-afford');
    expect(game.refusal(deal('pure-human'))).toBe('wrong-level');
    const dealt = game.do(deal('goblin'));
    expect([dealt.stats.clout, dealt.refusal(deal('ledger'))]).toEqual([70, 'already-used']);
    const next = assembly({ stats: { clout: 70 }, lastDealt: dealt.vote().run.lastDealt });
    expect([next.refusal(deal('goblin')), next.refusal(deal('ledger'))]).toEqual([
      'dealt-last-time',
      undefined,
    ]);
  });

  test('with no Clout and no enemy, there is still a way on', () => {
    const standings = bureau().run.standings.map((standing) => ({ ...standing, level: 'ally' }));
    expect(assembly({ standings, stats: { clout: 0 } }).view.legal).toEqual([{ type: 'vote' }]);
  });

  test("the blacklist is free, takes one hostile faction, and does not stop the day's bill", () => {
    const before = assembly({ ...engine, stats: { domination: 20 } });
    expect(before.refusal(blacklist('daybreak'))).toBe('wrong-level');
    const game = before.do(blacklist('curtain'));
    expect([game.stats, game.refusal(blacklist('goblin'))]).toEqual([before.stats, 'already-used']);
    expect(game.vote().run.suspended).toBe('science');
  });

  test('a blacklisted faction sends two motions, and defeating each costs tags and pays well', () => {
    let game = assembly({ stats: { capital: 9 } })
      .do(blacklist('pure-human'))
      .vote();
    const motions = times(6, 'left').flatMap(() => ((game = again(game)).run.plot ? [game] : []));
    expect(motions).toHaveLength(2);
    const motion = motions[0].with({ desk: incident({}, {}, 'sabotage') });
    expect(motion.preview('left').changes).toMatchObject({ capital: -2, trust: 10, clout: 25 });
    expect(motion.with({ stats: { capital: 0, military: 1 } }).preview('left').refusal).toBe('cannot-afford');
  });

  test('it is hostile again after two councils', () => {
    let game = assembly().do(blacklist('pure-human'));
    const level = () => (game = assembly({ standings: game.run.standings })).run.standings[1].level;
    expect([level(), level()]).toEqual(['ruptured', 'hostile']);
  });

  test('the mandate ends with the tenth council', () => {
    expect([assembly({ week: 9 }).vote().ending, assembly({ week: 10 }).vote().ending]).toEqual([
      null,
      'cold-case',
    ]);
  });
});

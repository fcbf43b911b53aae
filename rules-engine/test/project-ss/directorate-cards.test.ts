import { describe, expect, test } from 'vitest';
import { blank, card, council, freshDirectorate, holding, office, poison, times } from './kit.ts';
import { CONTENT } from './sheets.ts';

const costing = (effects) => card('crisis', {}, { effects });

describe('setting up', () => {
  test('a run starts with five of the twelve chiefs, an incinerator and a deck of first-phase cards', () => {
    const game = freshDirectorate('a');
    expect(new Set(game.run.chiefs.map(({ id }) => id)).size).toBe(5);
    expect(game.run.inventory.map(({ asset }) => asset.action)).toEqual(['incinerate']);
    expect(game.deck.filter(({ poison }) => !poison).every(({ phases }) => phases.includes(1))).toBe(true);
    expect(game.view.council.members.map(({ seat }) => seat)).toEqual([
      ...times(8, 'director'),
      ...times(5, 'chief'),
    ]);
  });

  test('another seed brings other chiefs and other cards', () => {
    const [a, b] = [freshDirectorate('a'), freshDirectorate('b')];
    expect(a.run.chiefs).not.toEqual(b.run.chiefs);
    expect(a.deck).not.toEqual(b.deck);
  });

  test('the first week always shows a mild pollution card', () => {
    for (const seed of 'abcdef') {
      expect(
        freshDirectorate(seed)
          .run.drawPile.slice(0, 6)
          .map(({ poison }) => poison?.grade),
      ).toContain('C');
    }
  });
});

describe('gauges', () => {
  test.each([
    [0, 1],
    [24, 1],
    [25, 2],
    [50, 3],
    [75, 4],
    [99, 4],
    [100, 5],
  ])('%i per cent is stage %i', (risk, stage) => {
    expect(office({ stats: { risk } }).view.stages.risk).toBe(stage);
  });

  test('a gauge stops at zero', () => {
    expect(office({ desk: costing({ panic: -50 }) }).swipe('right').stats.panic).toBe(0);
  });

  test('a full Risk gauge ends nothing, and spills into Resistance', () => {
    const game = office({ desk: costing({ risk: 30 }), stats: { risk: 90 } }).swipe('right');
    expect(game.stats).toMatchObject({ risk: 100, resistance: 40 });
    expect(game.ending).toBeNull();
  });
});

describe('tokens and tags', () => {
  test('a swipe is one approval, and pays at once', () => {
    const game = office({ desk: card('daily', { effects: { budget: 2, chaos: 1 } }) }).swipe('left');
    expect(game.run.turn).toBe(1);
    expect(game.stats).toMatchObject({ budget: 6, chaos: 1 });
  });

  test.each([
    ['wealth', 'budget'],
    ['force', 'personnel'],
    ['surveillance', 'intel'],
  ])('each %s tag takes one off a cost in %s, and is not spent', (tag, token) => {
    const game = office({ desk: costing({ [token]: -5 }), stats: { [tag]: 2 } }).swipe('right');
    expect(game.stats).toMatchObject({ [token]: 1, [tag]: 2 });
  });

  test.each([
    [1, 1],
    [3, 1],
    [4, 2],
    [7, 3],
  ])('no discount takes a cost of %i below %i', (cost, floor) => {
    const game = office({ desk: costing({ budget: -cost }), stats: { wealth: 50 } });
    expect(game.preview('right').changes).toEqual({ budget: -floor });
  });

  test('a token may go to minus five and no further', () => {
    expect(office({ desk: costing({ intel: -9 }) }).swipe('right').stats.intel).toBe(-5);
    expect(office({ desk: costing({ intel: -10 }) }).refusal({ type: 'swipe', side: 'right' })).toBe(
      'cannot-afford',
    );
  });

  test('every card in the sheet can be signed at the debt floor with no assets', () => {
    const broke = office({ stats: { budget: -5, personnel: -5, intel: -5 } });
    expect(CONTENT.directorate.cards.filter((desk) => broke.with({ desk }).view.legal.length === 0)).toEqual(
      [],
    );
  });
});

describe('bankruptcy', () => {
  const lastFile = (budget, counter, notice) =>
    office({ turn: 6, stats: { budget }, bankruptcy: { counter, notice } });

  test('each approval made in debt is counted, but not the one that makes the debt', () => {
    const game = office({ desk: costing({ budget: -6 }) }).swipe('right');
    expect(game.run.bankruptcy.counter).toBe(0);
    expect(game.with({ desk: blank() }).swipe('left').run.bankruptcy.counter).toBe(1);
  });

  test('the council cautions a short debt and formally warns a long one', () => {
    expect(lastFile(-1, 1, 'none').swipe('left').run.bankruptcy.notice).toBe('caution');
    expect(lastFile(-1, 2, 'none').swipe('left').run.bankruptcy.notice).toBe('warning');
  });

  test('a warned Director who is still in debt is dismissed, and the preview says so', () => {
    expect(lastFile(-1, 3, 'warning').preview('left').fate).toBe('dismissal');
    expect(lastFile(-1, 3, 'warning').swipe('left').ending).toBe('dismissal');
  });

  test('a solvent council wipes the slate', () => {
    expect(lastFile(0, 5, 'warning').swipe('left').run.bankruptcy).toEqual({ counter: 0, notice: 'none' });
  });
});

describe('projects and news', () => {
  test('a project gives its assets, however many are already held', () => {
    const desk = card('project', { effects: { budget: -3 }, gives: ['cabinet'] });
    const game = office({ desk, inventory: times(40, holding('device', 'force')) }).swipe('left');
    expect(game.run.inventory.at(40).asset.id).toBe('cabinet');
  });

  test('swiping a project up discards it, and takes the turn', () => {
    const before = office({ desk: card('project', { effects: { budget: -3 } }) });
    const game = before.swipe('up');
    expect([game.run.turn, game.stats]).toEqual([1, before.stats]);
    expect(game.deck.map(({ id }) => id)).not.toContain('project');
  });

  test.each(['daily', 'crisis', 'operation', 'news', 'pollution'])(
    'a %s card cannot be swiped up',
    (type) => {
      expect(office({ desk: card(type) }).refusal({ type: 'swipe', side: 'up' })).toBe('no-such-choice');
    },
  );

  test('news takes the newest asset on the left, and raises a gauge on the right', () => {
    const inventory = [holding('device', 'force'), holding('device', 'incinerate')];
    const game = office({ desk: card('news', {}, { effects: { panic: 15 } }), inventory });
    expect(game.swipe('left').run.inventory).toEqual([inventory[0]]);
    expect(game.swipe('right').stats.panic).toBe(35);
  });

  test('with no assets, news cannot be swiped left', () => {
    expect(office({ desk: card('news') }).refusal({ type: 'swipe', side: 'left' })).toBe('no-asset');
  });
});

describe('pollution', () => {
  const polluting = (family) => card('daily', { pollutes: family });
  const grades = (changes) =>
    Array.from({ length: 60 }, (_, seed) => office({ desk: polluting('myth'), ...changes }, `${seed}`))
      .map((game) => game.preview('left').notes[0].grade)
      .join('');
  const severe = (dealt) => dealt.replace(/[BC]/g, '').length;

  test.each(['myth', 'dissent', 'unrest', 'pressure'])(
    'a choice can put %s pollution in the discard pile',
    (family) => {
      const { discardPile } = office({ desk: polluting(family) }).swipe('left').run;
      expect(discardPile.flatMap(({ poison }) => poison?.family ?? [])).toEqual([family]);
    },
  );

  test('paying removes it, and taking the hit keeps it', () => {
    const [paid, hit] = ['left', 'right'].map((side) => office({ desk: poison() }).swipe(side));
    expect([paid.stats.intel, paid.stats.entropy, paid.pollution]).toEqual([1, 20, []]);
    expect([hit.stats.intel, hit.stats.entropy, hit.pollution]).toEqual([4, 32, ['myth B']]);
  });

  test('its grade worsens with the stage of its own gauge, and in the countdown', () => {
    const calm = grades({ stats: { panic: 90 } });
    expect(calm).not.toContain('S');
    expect(severe(grades({ stats: { entropy: 80 } }))).toBeGreaterThan(severe(calm) + 25);
    expect(severe(grades({ phase: 3 }))).toBeGreaterThan(severe(calm));
  });

  test('a thirteenth card raises its gauge instead of entering the deck', () => {
    const game = office({ desk: polluting('unrest'), discardPile: times(12, poison()) }).swipe('left');
    expect([game.pollution.length, game.stats.panic]).toEqual([12, 24]);
  });

  test('no more than three are drawn in a row', () => {
    let game = office({ drawPile: times(6, poison('myth', 'C', {})) });
    const drawn = times(5, 'right').map((side) => (game = game.swipe(side)).run.desk.type === 'pollution');
    expect(drawn).toEqual([true, true, true, false, true]);
  });

  test.each([1, 2, 3])('each council in phase %i injects that many cards', (phase) => {
    expect(council([], { phase }).vote().pollution).toHaveLength(phase);
  });

  test('the deck viewer does not give away the order of drawing', () => {
    const game = freshDirectorate('a');
    expect(game.with({ drawPile: game.run.drawPile.toReversed() }).view).toEqual(game.view);
  });
});

describe('keywords and phases', () => {
  const story = (keyword) => card('crisis', { keyword });
  const keywords = (count) => Object.keys(CONTENT.directorate.keywords).slice(-count);
  const phaseAfter = (changes, campaign) =>
    office({ week: 9, ...changes }, 'a', { campaign }).swipe('left').run.phase;

  test('only a choice with a keyword gives one, and never the same one twice', () => {
    expect(office({ desk: story('ward') }).swipe('right').run.keywords).toEqual([]);
    const game = office({ desk: story('ward') }).swipe('left');
    expect(game.with({ desk: story('ward') }).swipe('left').view.keywords).toEqual([
      { ko: '보호자', en: 'Guardian' },
    ]);
  });

  test.each([
    ['standard', 1, 2],
    ['standard', 2, 4],
    ['long', 1, 4],
    ['long', 2, 8],
  ])('in the %s campaign, phase %i takes %i keywords to leave', (campaign, phase, needed) => {
    expect(phaseAfter({ phase, turn: 40, keywords: keywords(needed - 1) }, campaign)).toBe(phase);
    expect(phaseAfter({ phase, turn: 40, keywords: keywords(needed) }, campaign)).toBe(phase + 1);
  });

  test('a phase lasts its least number of weeks, however many keywords are held', () => {
    expect(phaseAfter({ turn: 12, keywords: keywords(9) })).toBe(1);
    expect(phaseAfter({ turn: 13, keywords: keywords(9) })).toBe(2);
  });

  test('a new phase swaps most dilemmas, keeps the pollution, and the second brings a whole pipeline', () => {
    const quarantine = [{ card: poison('unrest'), councils: 2 }];
    const before = office({ week: 9, turn: 20, keywords: keywords(2), discardPile: [poison()], quarantine });
    const game = before.swipe('left');
    const dilemmas = game.deck.filter(({ poison }) => !poison);
    expect(dilemmas.filter((file) => !before.deck.includes(file)).length).toBeGreaterThan(
      dilemmas.length / 2,
    );
    expect([game.pollution, game.run.quarantine]).toEqual([['myth B'], quarantine]);
    expect(game.run.inventory.map(({ asset }) => asset.kind)).toEqual(['input', 'transform', 'output']);
  });

  test.each([
    [1, ['daily', 'crisis']],
    [2, ['operation', 'project']],
    [3, ['news', 'crisis']],
  ])('phase %i deals mostly %j', (phase, types) => {
    const dealt = [...'abcdefghij'].flatMap(
      (seed) => office({ phase, drawPile: [] }, seed).swipe('left').deck,
    );
    expect(dealt.filter(({ type }) => types.includes(type)).length).toBeGreaterThan(dealt.length * 0.6);
  });

  test('every week opens with a keyword on offer, and with a sequel when one is waiting', () => {
    const nextWeek = (changes) => council([], changes).vote().do({ type: 'adjourn' });
    const { left, right } = nextWeek({}).run.desk;
    expect(left.keyword ?? right.keyword).not.toBeNull();
    expect(nextWeek({ phase: 2, keywords: ['ward'] }).view.file).toMatchObject({
      id: 'nari-hums',
      follows: [{ en: 'Guardian' }],
    });
  });
});

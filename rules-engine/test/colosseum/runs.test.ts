import { isDeepStrictEqual } from 'node:util';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { readSave } from '../../src/solo/index.ts';
import { saveText } from '../solo/kit.ts';
import { apply, COLOSSEUM, start, view, viewBattle } from '../../src/colosseum/index.ts';
import { content, duel, play, POLICIES, seeds, tuning } from './kit.ts';

const characters = content.characters.map(({ id }) => id);

/** Skilled enough to see the whole game, and now and then does anything that is legal. */
const erratic = (seen, random) => POLICIES[random.chance(0.08) ? 'random' : 'skilled'](seen, random);

function forWholeRuns(numRuns, check) {
  const property = fc.property(fc.string(), fc.constantFrom(...characters), (seed, character) => {
    check([...play(start(content, seed, character).value, erratic)]);
  });
  return fc.assert(property, { seed: 36, numRuns, endOnFailure: true });
}

function reloaded(run) {
  return readSave(COLOSSEUM, saveText(COLOSSEUM, content, run)).value.current.run;
}

test('a twin that is saved and loaded after every action stays equal', async () => {
  await forWholeRuns(10, (steps) => {
    let twin = steps[0].before;
    for (const { command, run, beats } of steps) {
      const outcome = apply(content, reloaded(twin), command).value;
      twin = outcome.run;
      if (!isDeepStrictEqual(outcome, { run, beats })) expect(outcome).toStrictEqual({ run, beats });
    }
  });
});

test('every state is sound and has a way on, and no action alters the state before it', async () => {
  await forWholeRuns(12, (steps) => {
    for (const { before, command, run } of steps) {
      const frozen = JSON.stringify(before);
      apply(content, before, command);
      const { hero, bag, worn, legal, scene } = view(content, run);
      const uids = [...bag, ...worn].map(({ item }) => item.uid);
      const faults = Object.entries({
        mutated: JSON.stringify(before) !== frozen,
        hp: hero.hp > hero.stats.hp || (hero.hp === 0) !== (scene.kind === 'over'),
        gold: hero.gold < 0,
        bag: bag.length > tuning.bagSize || new Set(uids).size < uids.length,
        stuck: scene.kind !== 'over' && legal.every(({ type }) => type === 'retire'),
        stage: ![0, 1].includes(run.stage - before.stage),
      });
      expect(faults.filter(([, found]) => found)).toEqual([]);
    }
  });
});

test('every blow, guard, counter and ailment is what the screen showed just before', async () => {
  const checked = { blows: 0, counters: 0, ailments: 0 };
  await forWholeRuns(12, (steps) => {
    for (const { before, command, beats } of steps.filter((step) => step.command.type === 'bet')) {
      const { bets, intent, ifLost, bleed, player } = view(content, before).scene.battle;
      const bet = bets.find(({ action, risk }) => action === command.action && risk === command.risk);
      const events = beats.map(({ event }) => event);
      const turnEnd = events.findIndex(({ type }) => type === 'turn');
      const turn = turnEnd < 0 ? events : events.slice(0, turnEnd);
      const saw = (type, side, list = turn) => list.find((its) => its.type === type && its.side === side);
      const blows = turn.filter(({ cause }) => cause !== 'bleed' && cause !== 'counter');
      const [dealt, taken] = [saw('damage', 'enemy', blows), saw('damage', 'player', blows)];
      const exchange = turn[0].won && !saw('dodge', 'enemy') ? bet : ifLost;

      for (const { type, side, cause, amount } of turn) {
        if (type === 'armor') expect(amount).toBe((side === 'player' ? bet : intent).amount);
        if (cause === 'bleed') expect(amount).toBe(bleed);
      }
      if (dealt) expect([dealt.amount, dealt.amount + dealt.blocked]).toEqual([bet.wound, bet.amount]);
      if (dealt && bet.lethal) expect(saw('fall', 'enemy')).toBeDefined();
      checked.blows += [dealt, taken].filter(Boolean).length;

      const weakenedSince = turn.some(({ side, status }) => side === 'enemy' && status === 'disarmed');
      if (taken && !weakenedSince) expect(taken.amount).toBe(exchange.incoming);
      if (saw('bet', 'enemy') && !saw('fall', 'player') && (!weakenedSince || !taken || taken.amount > 0)) {
        const answer = turn.find(({ cause }) => cause === 'counter')?.amount ?? 0;
        expect(answer).toBe(exchange.counter + (taken?.amount === 0 ? exchange.riposte : 0));
        if (answer > 0) checked.counters++;
      }

      const shown = { player: [intent.status, ...intent.onHit], enemy: bet.onHit };
      for (const { type, side, status } of turn.filter((its) => its.status && its.status !== 'attackUp')) {
        expect(shown[side].includes(status)).toBe(type === 'status');
        if (side === 'player' && type === 'status') expect(player.immunities[status]).toBeUndefined();
        checked.ailments++;
      }
      if (intent.status && taken?.amount > 0 && !turn.some(({ type }) => type === 'fall'))
        expect(turn).toContainEqual({ type: 'status', side: 'player', status: intent.status });
    }
  });
  expect(checked.blows).toBeGreaterThan(1000);
  expect(Math.min(checked.counters, checked.ailments)).toBeGreaterThan(100);
});

test('nobody dies without a warning, and nobody is warned of an enemy that never acts', async () => {
  let deaths = 0;
  await forWholeRuns(25, (steps) => {
    const { before, run } = steps.at(-1);
    if (run.scene.death && ++deaths)
      expect(view(content, before).scene.battle.threat).toMatch(/^lethal|player-bleeds/);
    for (const step of steps.filter(({ command }) => command.type === 'bet')) {
      const { threat } = viewBattle(tuning, step.before.scene.battle);
      if (threat === 'enemy-bleeds-out') expect(step.run.tally.wins).toBe(step.before.tally.wins + 1);
    }
  });
  expect(deaths).toBe(25);
});

test('a command is accepted exactly when the view lists it, and a refusal changes nothing', async () => {
  const types =
    'begin bet use equip unequip discard take skip buy sell restock leave rest hone fight-on toString';
  await forWholeRuns(2, (steps) => {
    for (const { run } of steps.filter((_, index) => index % 4 === 0)) {
      const { legal, bag, worn, scene } = view(content, run);
      const uids = [...bag, ...worn, ...(scene.choices ?? scene.stock ?? [])].map(({ item }) => item.uid);
      const frozen = JSON.stringify(run);
      for (const type of types.split(' ')) {
        for (const item of [...uids, 'nothing']) {
          const command = {
            type,
            item,
            equip: true,
            action: 'defend',
            risk: item === 'nothing' ? 'wild' : 'safe',
          };
          const listed = legal.some((its) => Object.keys(its).every((key) => its[key] === command[key]));
          if (apply(content, run, command).ok !== listed) expect.fail(JSON.stringify(command));
        }
      }
      expect(JSON.stringify(run)).toBe(frozen);
    }
  });
});

test('one seed gives one run, whatever was played before', () => {
  const finish = (seed) => [...play(start(content, seed, 'huntress').value, erratic)].at(-1).run;
  const fresh = finish('DAILY');
  expect(finish('OTHER')).not.toEqual(fresh);
  expect(finish('DAILY')).toEqual(fresh);
});

test('one seed deals the same enemies and rewards to every character, however they fight', () => {
  const dealt = (character, policy) =>
    [...play(start(content, 'SHARED', character).value, POLICIES[policy])]
      .filter(({ run }) => run.scene.kind === 'reward' && run.stage <= 6)
      .map(({ run }) => JSON.stringify([run.recentEnemies, run.scene.choices]));
  const warriors = new Set(dealt('warrior', 'skilled'));
  expect(warriors.size).toBe(5);
  expect(new Set(dealt('huntress', 'always-normal'))).toEqual(warriors);
});

test('the view gives away no seed, roll or habit', () => {
  const seen = JSON.stringify(duel({ seed: 'SECRET' }).view);
  expect(seen).not.toMatch(/SECRET|"rolls"|"intents"|abit"|"step"/);
});

test('a fight ends even when the player only ever hides behind a huge shield', () => {
  const hide = () => ({ type: 'bet', action: 'defend', risk: 'normal' });
  for (const seed of seeds(3)) {
    const { run } = duel({
      seed,
      player: { def: 100, luck: 15, dodge: 35 },
      habit: ['defend risky', 'attack safe'],
    });
    let turns = 0;
    for (const step of play(run, hide)) if (++turns > 2000) expect.fail(`Still going: ${step.run.seed}`);
    expect(turns).toBeGreaterThan(tuning.combat.patience);
  }
});

test('reading the enemy wins runs that no fixed bet does, and uses every kind of bet', () => {
  const used = new Set();
  const wins = (policy) =>
    seeds(30).filter((seed, index) => {
      for (const { command, run } of play(
        start(content, seed, characters[index % 3]).value,
        POLICIES[policy],
      )) {
        if (policy === 'skilled' && command.type === 'bet') used.add(command.action + command.risk);
        if (run.champion) return true;
      }
      return false;
    }).length;
  for (const policy of ['random', 'always-safe', 'always-normal', 'always-risky'])
    expect(wins(policy)).toBeLessThan(5);
  expect(wins('skilled')).toBeGreaterThanOrEqual(12);
  expect(used.size).toBe(6);
});

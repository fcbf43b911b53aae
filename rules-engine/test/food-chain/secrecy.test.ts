import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { ABILITIES } from '../../src/food-chain/abilities/index.ts';
import { spectatorView, start, view } from '../../src/food-chain/index.ts';
import { NO_HOUSE_RULES } from '../../src/food-chain/model/house.ts';
import { heardBy } from '../../src/food-chain/rules/chat.ts';
import { COMMAND_RULES } from '../../src/food-chain/rules/commands.ts';
import { RULEBOOK, Scene } from './kit.ts';
import {
  attempt,
  COMMAND_TYPES,
  everyCommand,
  randomFor,
  randomScript,
  randomSetup,
  takeStep,
} from './random-play.ts';

/** What the rules entitle a player to know of a step. It is read from the state, never from a view. */
function entitled(before, step, after, seat) {
  const me = after.players[seat - 1];
  const wasWithMe = (other) =>
    [seat, other].every((each) => !before.players[each - 1].death) &&
    before.players[other - 1].area === me.area;
  const { type, target } = step.command ?? {};
  const isInEarshot = () =>
    ['meeting', 'blame'].includes(before.phase.kind) ||
    wasWithMe(step.seat) ||
    [seat, step.seat].every((each) => before.players[each - 1].death);
  const isWitnessed =
    (type === 'attack' && wasWithMe(step.seat)) ||
    (type === 'say' && isInEarshot()) ||
    (type === 'whisper' && target === seat);
  return JSON.stringify({
    alive: after.players.map(({ death }) => !death),
    company: !me.death && after.players.map(({ area, death }) => !death && area === me.area),
    seen: me.peeks,
    scavenged: me.abilities.scavenge?.map((dead) => after.players[dead - 1].role),
    witnessed: isWitnessed && after !== before && step,
  });
}

function received(game, seat) {
  const refusals = everyCommand(game, seat).map((command) => attempt(game, seat, command).error);
  const { roles, ...seen } = view(game, seat);
  const watched = spectatorView(game);
  return JSON.stringify([
    roles.map(({ id }) => id),
    seen,
    heardBy(game, seat),
    refusals,
    watched.events,
    watched.players,
  ]);
}

/** Rewrites the other players' steps. `change` gives a new command, or nothing to leave a step as it is. */
const rewriting =
  (change) =>
  ({ setup, script, seat }, random) => {
    let game = start(setup);
    const rewritten = script.map((step) => {
      const command = step.command && step.seat !== seat && change(step, game, random, seat);
      game = takeStep(game, step);
      return command ? { ...step, command } : step;
    });
    return { setup, script: rewritten };
  };

const NOTHING = { type: 'peek', target: 0 };

/** Each command in the engine's table, and `use` once for each ability. */
const KINDS = COMMAND_TYPES.flatMap((type) =>
  type === 'use'
    ? ABILITIES.filter(({ action }) => action).map(({ id }) => ({ type, ability: id }))
    : { type },
);
const isOfKind = (command, { type, ability }) => command.type === type && command.ability === ability;

/** Changing all of these would nearly always change something that the player may see. */
const SHARE_CHANGED = { move: 0.15, attack: 0.3, say: 0.1 };

/** Some commands of a kind are never sent, and some are sent with other arguments. */
const sentDifferently = (kind) =>
  rewriting(({ seat, command }, game, random) => {
    if (!isOfKind(command, kind) || !random.chance(SHARE_CHANGED[kind.type] ?? 1)) return null;
    const options = COMMAND_RULES[kind.type]
      .options(game, game.players[seat - 1])
      .filter((each) => isOfKind(each, kind));
    return options.length < 2 || random.chance(0.5) ? NOTHING : random.pick(options);
  });

const TWINS = {
  ...Object.fromEntries(
    KINDS.map((kind) => [`the others send ${kind.ability ?? kind.type} differently`, sentDifferently(kind)]),
  ),
  "two other players' animals are swapped": ({ setup, script, seat }, random) => {
    const others = start(setup).players.filter((player) => player.seat !== seat);
    const [a, b] = random.shuffle(others);
    return {
      script,
      setup: {
        ...setup,
        people: setup.people.with(a.person, { role: b.role }).with(b.person, { role: a.role }),
      },
    };
  },
  'the others whisper different things among themselves': rewriting(
    ({ command }, _game, _random, seat) =>
      command.type === 'whisper' &&
      command.target !== seat && { ...command, signals: [{ kind: 'spare-me' }] },
  ),
  'others leave the table': rewriting(({ command }) => command.type === 'peek' && { type: 'leave' }),
};

/** The pairs that each test needs. One counts if its games really differ, and agree to the results on all that the player may know. */
const QUALIFYING_PAIRS = 20;

test.each(Object.keys(TWINS))('a player receives the same at every step when %s', async (name) => {
  const property = fc.property(fc.nat(), (seed) => {
    const random = randomFor(seed);
    const house = { ...NO_HOUSE_RULES, openMap: seed % 2 === 0 };
    const setup = { ...randomSetup(random), house };
    const script = randomScript(setup, random).slice(0, -1);
    const seat = random.int(1, 13);
    const twin = TWINS[name]({ setup, script, seat }, random);

    let games = [start(setup), start(twin.setup)];
    let differed = false;
    for (const [index, step] of script.entries()) {
      const steps = [step, twin.script[index]];
      const next = games.map((game, which) => takeStep(game, steps[which]));
      // At half of the tables the map opens to the dead. Until they die, it must tell them nothing.
      if (house.openMap && next.some((game) => game.players[seat - 1].death)) break;
      const [known, twinKnown] = next.map((game, which) => entitled(games[which], steps[which], game, seat));
      fc.pre(known === twinKnown);
      games = next;
      differed ||= secretsOf(games[0]) !== secretsOf(games[1]);
      if (differed) expect(received(games[1], seat)).toBe(received(games[0], seat));
    }
    fc.pre(differed);
  });
  await fc.assert(property, { seed: 13, numRuns: QUALIFYING_PAIRS, maxSkipsPerRun: 20, endOnFailure: true });
});

test('nobody can tell why an attack ended as it did, not even an attacker that died of venom', () => {
  const animals = RULEBOOK.roles.map(({ id }) => id);
  const confusions = new Set();
  for (const attacker of animals) {
    const others = animals.filter((animal) => animal !== attacker);
    const firstSeen = new Map();
    for (const target of others) {
      // The attacker and its target are always the first two people, and so always in the same two seats.
      const people = [attacker, target, ...others.filter((animal) => animal !== target)].map((role) => ({
        role,
      }));
      const scene = new Scene(start({ ruleset: RULEBOOK, seed: 'why', people, at: 0 }))
        .nextRound({ forest: animals })
        .attack(attacker, target);
      const attack = scene.game.log.findLast(({ reason }) => reason);
      if (!attack) continue;
      const seen = { reason: attack.reason, all: received(scene.game, scene.seat(attacker)) };
      const first = firstSeen.get(attack.event.outcome) ?? seen;
      firstSeen.set(attack.event.outcome, first);
      expect(seen.all).toBe(first.all);
      if (first.reason !== seen.reason) confusions.add([first.reason, seen.reason].sort().join(' or '));
    }
  }
  expect([...confusions].sort()).toEqual(['alliance or equal', 'venom or weaker']);
});

function secretsOf({ players, statements }) {
  return JSON.stringify([players, statements]);
}

import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { AREAS, spectatorView, start, view } from '../../src/food-chain/index.ts';
import { heardBy } from '../../src/food-chain/rules/chat.ts';
import { attempt, everyCommand, randomFor, randomScript, randomSetup, takeStep } from './random-play.ts';

const PAIRS = 60;

/** What the rules entitle a player to know of a step. It is read from the state, never from a view. */
function entitled(before, step, after, seat) {
  const me = after.players[seat - 1];
  const wasWithMe = (other) =>
    [seat, other].every((each) => !before.players[each - 1].death) &&
    before.players[other - 1].area === me.area;
  const isWitnessed = ['attack', 'say'].includes(step.command?.type) && wasWithMe(step.seat);
  return JSON.stringify({
    alive: after.players.map(({ death }) => !death),
    company: !me.death && after.players.map(({ area, death }) => !death && area === me.area),
    seen: me.peeks,
    witnessed: isWitnessed && after !== before && step,
  });
}

function received(game, seat) {
  const refusals = everyCommand(game).map((command) => attempt(game, seat, command).error);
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

/** Changes each step of the other players that `change` returns a command for. */
const rewriting =
  (change) =>
  ({ setup, script, seat }, random) => ({
    setup,
    script: script.map((step) => {
      const command = step.command && step.seat !== seat && change(step.command, random, seat);
      return command ? { ...step, command } : step;
    }),
  });

const TWINS = {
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
  'the others peek and predict differently': rewriting(
    ({ type }, random) => ['peek', 'predict'].includes(type) && { type, target: random.int(1, 13) },
  ),
  'the others whisper different things among themselves': rewriting(
    (command, _, seat) =>
      command.type === 'whisper' &&
      command.target !== seat && { ...command, signals: [{ kind: 'spare-me' }] },
  ),
  'some others move elsewhere': rewriting(
    ({ type }, random) => type === 'move' && random.chance(0.15) && { type, area: random.pick(AREAS) },
  ),
  'the others let their choices time out': rewriting(
    ({ type }, random) =>
      (['peek', 'predict', 'disguise'].includes(type) || (type === 'move' && random.chance(0.15))) && {
        type: 'peek',
        target: 0,
      },
  ),
  'others leave the table': rewriting(({ type }) => type === 'peek' && { type: 'leave' }),
};

// A pair qualifies when its games really differ and agree to the results on all that the player may know.
test.each([
  ["two other players' animals are swapped", 4 * PAIRS, 20],
  ['the others peek and predict differently', 1.5 * PAIRS, 40],
  ['the others whisper different things among themselves', PAIRS, 40],
  ['some others move elsewhere', 2 * PAIRS, 20],
  ['the others let their choices time out', 2 * PAIRS, 20],
  ['others leave the table', PAIRS, 30],
])('a player receives the same at every step when %s', async (name, numRuns, leastQualifying) => {
  let qualifying = 0;
  const property = fc.property(fc.nat(), (seed) => {
    const random = randomFor(seed);
    const setup = randomSetup(random);
    const script = randomScript(setup, random).slice(0, -1);
    const seat = random.int(1, 13);
    const twin = TWINS[name]({ setup, script, seat }, random);

    let games = [start(setup), start(twin.setup)];
    let differed = false;
    for (const [index, step] of script.entries()) {
      const steps = [step, twin.script[index]];
      const next = games.map((game, which) => takeStep(game, steps[which]));
      const [known, twinKnown] = next.map((game, which) => entitled(games[which], steps[which], game, seat));
      if (known !== twinKnown) return;
      games = next;
      expect(received(games[1], seat)).toBe(received(games[0], seat));
      differed ||= secretsOf(games[0]) !== secretsOf(games[1]);
    }
    if (differed) qualifying++;
  });
  await fc.assert(property, { seed: 13, numRuns, endOnFailure: true });
  expect(qualifying).toBeGreaterThanOrEqual(leastQualifying);
});

function secretsOf({ players, statements }) {
  return JSON.stringify([
    players.map(({ role, peeks, prediction, area, left }) => [role, peeks, prediction, area, left]),
    statements,
  ]);
}

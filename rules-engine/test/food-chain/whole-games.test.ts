import { isDeepStrictEqual } from 'node:util';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { roleOf, start, view } from '../../src/food-chain/index.ts';
import { RULEBOOK } from './kit.ts';
import { attempt, everyCommand, randomFor, randomScript, randomSetup, takeStep } from './random-play.ts';

function inEveryGame(numRuns, check) {
  const property = fc.property(fc.nat(), (seed) => {
    const random = randomFor(seed);
    const setup = randomSetup(random);
    check(setup, randomScript(setup, random), random);
  });
  return fc.assert(property, { seed: 13, numRuns, endOnFailure: true });
}

function everyStep(setup, script, check) {
  script.reduce((before, step) => {
    const after = takeStep(before, step);
    check(before, after);
    return after;
  }, start(setup));
}

test("a view's legal actions are exactly the commands that are accepted", async () => {
  await inEveryGame(25, (setup, script, random) =>
    everyStep(setup, script, (game) => {
      const { seat } = random.pick(game.players);
      const { legal, chat, graveyard } = view(game, seat);
      const isOffered = (command) =>
        ({
          use: () =>
            legal.use[command.ability]?.some((choice) => isDeepStrictEqual(choice, command.choice)) ?? false,
          say: () => chat?.channel === command.channel,
          'fast-forward': () => legal.fastForward !== null,
          bet: () => graveyard?.mayBack.includes(command.target) ?? false,
          leave: () => true,
        })[command.type]?.() ?? legal[command.type].includes(command.target ?? command.area);
      const disputed = everyCommand(game, seat).filter(
        (command) => attempt(game, seat, command).ok !== isOffered(command),
      );
      expect(disputed).toEqual([]);
    }),
  );
});

test('the dead stay dead, nobody is where it cannot be, and no hunger passes its limit', async () => {
  await inEveryGame(100, (setup, script) =>
    everyStep(setup, script, (before, after) => {
      const impossible = after.players.filter((player, index) => {
        const earlier = before.players[index];
        const role = roleOf(after.ruleset, player.role);
        const arrived = before.phase.kind === 'move' && after.phase.kind === 'round' && !player.death;
        return (
          (earlier.death && player.death !== earlier.death) ||
          (player.area === 'sky' && !role.flies) ||
          (arrived &&
            !earlier.abilities.stray?.left &&
            earlier.area &&
            earlier.area !== role.home &&
            player.area !== role.home) ||
          (!player.death && player.hunger >= (role.starvesAfter ?? 1)) ||
          (role.venomous && player.death) ||
          player.attacksUsed > after.ruleset.settings.attacksPerRound
        );
      });
      expect(impossible).toEqual([]);
    }),
  );
});

test('every player learns of every death exactly once', async () => {
  await inEveryGame(100, (setup, script) => {
    const game = script.reduce(takeStep, start(setup));
    const dead = game.players.filter(({ death }) => death).map(({ seat }) => seat);
    const victimOf = ({ type, seat, outcome, attacker, target }) =>
      type === 'died' ? seat : ({ kill: target, backfire: attacker }[outcome] ?? []);
    for (const { seat } of game.players) {
      expect(
        view(game, seat)
          .events.flatMap(victimOf)
          .sort((a, b) => a - b),
      ).toEqual(dead);
    }
  });
});

test('no rule depends on what an animal is called', async () => {
  const ids = new RegExp(`"(${RULEBOOK.roles.map(({ id }) => id).join('|')})"`, 'g');
  const rename = (value) => JSON.parse(JSON.stringify(value).replace(ids, '"x-$1"'));
  await inEveryGame(40, (setup, script) => {
    const renamed = rename(script).reduce(takeStep, start(rename(setup)));
    const game = script.reduce(takeStep, start(setup));
    expect(view(renamed, 1)).toEqual(rename({ ...view(game, 1) }));
  });
});

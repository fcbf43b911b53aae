import { openStream, Random } from '../../src/core/index.ts';
import { hasAbility } from '../../src/food-chain/abilities/ability.ts';
import { ABILITIES } from '../../src/food-chain/abilities/index.ts';
import { apply, AREAS, phaseId, start, tick, withSettings } from '../../src/food-chain/index.ts';
import { COMMAND_RULES, legalCommands } from '../../src/food-chain/rules/commands.ts';
import { everyUse } from '../../src/food-chain/rules/use.ts';
import { RULEBOOK } from './kit.ts';

export const randomFor = (seed) => new Random(openStream(String(seed), 'test'));

/** The rulebook's animals, some of which are given the abilities that the rulebook lacks. */
function randomRoles(random) {
  const added = ABILITIES.filter((ability) => !RULEBOOK.roles.some((role) => hasAbility(role, ability)));
  const someOf = () =>
    added.filter(() => random.chance(0.25)).map(({ field }) => [field.name, field.reader.read(1)]);
  return RULEBOOK.roles.map((role) => ({ ...role, ...Object.fromEntries(someOf()) }));
}

export function randomSetup(random) {
  const ruleset = withSettings(
    { ...RULEBOOK, roles: randomRoles(random) },
    {
      allianceRule: random.pick(['all-alive', 'survivors']),
      hungerRule: random.pick(['consecutive', 'total']),
      attacksPerRound: random.pick([1, 1, 2, 12]),
    },
  );
  const people = random.shuffle(ruleset.roles).map(({ id }) => ({ role: id }));
  return { ruleset, seed: String(random.next()), people, at: 0 };
}

export const COMMAND_TYPES = Object.keys(COMMAND_RULES);

/** Every command in the engine's table, legal or not: the seat's options, others' abilities, and a seat that is not there. */
export function everyCommand(game, seat) {
  const options = COMMAND_TYPES.flatMap((type) => COMMAND_RULES[type].options(game, game.players[seat - 1]));
  const uses = everyUse(ABILITIES, game.ruleset.roles).map((use) => ({ type: 'use', ...use }));
  const astray = options.filter(({ target }) => target === 1).map((command) => ({ ...command, target: 0 }));
  return [...options.filter(({ type }) => type !== 'use'), ...uses, ...astray];
}

export function attempt(game, seat, command) {
  return apply(game, { seat, command, phase: phaseId(game.phase), at: game.phase.openedAt });
}

/** A step is a seat's command or, without one, the clock's. */
export function takeStep(game, { seat, command }) {
  if (!command) return tick(game, game.phase.peekOpensAt ?? game.phase.deadline);
  const applied = attempt(game, seat, command);
  return applied.ok ? applied.value : game;
}

/** The steps of a game, up to the results, in which most commands are legal and some are wild. */
export function randomScript(setup, random) {
  const steps = [];
  for (let game = start(setup); game.phase.kind !== 'blame'; game = takeStep(game, steps.at(-1))) {
    const { seat } = random.pick(game.players);
    steps.push(random.chance(0.1) ? {} : { seat, command: randomCommand(game, seat, random) });
  }
  return steps;
}

function randomCommand(game, seat, random) {
  // Leaving is always legal and ends a player's part, so it comes only with the wild commands.
  const kinds = COMMAND_TYPES.filter((type) => type !== 'leave')
    .map((type) => legalCommands(game, game.players[seat - 1], type))
    .filter((commands) => commands.length > 0);
  const command = random.pick(
    kinds.length > 0 && random.chance(0.85) ? random.pick(kinds) : everyCommand(game, seat),
  );
  return 'signals' in command
    ? { ...command, signals: [{ kind: 'meet', area: random.pick(AREAS) }] }
    : command;
}

import { openStream, Random } from '../../src/core/index.ts';
import { apply, AREAS, phaseId, start, tick, view, withSettings } from '../../src/food-chain/index.ts';
import { RULEBOOK } from './kit.ts';

export const randomFor = (seed) => new Random(openStream(String(seed), 'test'));

export function randomSetup(random) {
  const ruleset = withSettings(RULEBOOK, {
    allianceRule: random.pick(['all-alive', 'survivors']),
    hungerRule: random.pick(['consecutive', 'total']),
    attacksPerRound: random.pick([1, 1, 2, 12]),
  });
  const people = random.shuffle(ruleset.roles).map(({ id }) => ({ role: id }));
  return { ruleset, seed: String(random.next()), people, at: 0 };
}

/** Every command that names a seat, a role or an area, legal or not. */
export function everyCommand(game) {
  const seats = [0, ...game.players.map(({ seat }) => seat)];
  return [
    ...['peek', 'predict', 'attack'].flatMap((type) => seats.map((target) => ({ type, target }))),
    ...seats.map((target) => ({ type: 'whisper', target, signals: [] })),
    ...game.ruleset.roles.map(({ id }) => ({ type: 'disguise', role: id })),
    ...AREAS.map((area) => ({ type: 'move', area })),
    { type: 'fast-forward' },
  ];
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
  const { legal, chat } = view(game, seat);
  const signal = { kind: 'meet', area: random.pick(AREAS) };
  const kinds = [
    ...['peek', 'predict', 'attack'].map((type) => legal[type].map((target) => ({ type, target }))),
    legal.whisper.map((target) => ({ type: 'whisper', target, signals: [signal] })),
    legal.disguise.map((role) => ({ type: 'disguise', role })),
    legal.move.map((area) => ({ type: 'move', area })),
    chat ? [{ type: 'say', channel: chat.channel, signals: [signal] }] : [],
  ].filter((commands) => commands.length > 0);
  return random.pick(kinds.length > 0 && random.chance(0.85) ? random.pick(kinds) : everyCommand(game));
}

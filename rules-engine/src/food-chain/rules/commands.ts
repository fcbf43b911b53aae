import * as z from 'zod';
import { ABILITIES } from '../abilities/index.ts';
import { refuseNeighbour, type Refusal } from '../model/command.ts';
import { updatePlayer, type Game } from '../model/game.ts';
import { AREAS } from '../model/ruleset.ts';
import { meaningFields } from '../model/statement.ts';
import { isDecided, type Moment, type Player } from '../model/state.ts';
import { placeBet, refuseAnyBet, refuseBet } from './bets.ts';
import { chatOf, refuseAnyWhisper, refuseSay, refuseWhisper, say, whisper } from './chat.ts';
import { attack, refuseAnyAttack } from './combat.ts';
import { fastForward, fastForwardOffer } from './fast-forward.ts';
import { move, refuseAnyMove, refuseMove } from './movement.ts';
import { peek, refuseAnyPeek, refusePeek } from './peek.ts';
import { everyUse, refuseUse, useAbility } from './use.ts';

/** All that the engine knows of one type of command. */
export interface CommandRule<Command> {
  readonly schema: z.ZodType<Command> & z.core.$ZodTypeDiscriminable;
  /** The commands that this player might send. Those that are not refused are the legal actions. */
  options(game: Game, player: Player): Command[];
  /** Why this player may send no such command now, whatever its arguments. */
  refuseAny?(game: Game, player: Player): Refusal | null;
  /** Why these arguments are refused. It is asked only if `refuseAny` has no objection. */
  refuse?(game: Game, player: Player, command: Command): Refusal | null;
  /** Called only for a command that is not refused. */
  apply(game: Game, player: Player, command: Command, at: Moment): Game;
  /** Whether it counts even if the phase that it was sent in has ended. */
  outlivesPhase?(game: Game, player: Player): boolean;
}

/** Only infers the command's type from its schema, before the rest is checked against it. */
function rule<Command>(schema: CommandRule<Command>['schema']) {
  return (rest: Omit<CommandRule<Command>, 'schema'>): CommandRule<Command> => ({ schema, ...rest });
}

const target = z.int();
const name = z.string().max(64);
const choice = z.union([name, target, z.tuple([target, target]).readonly(), z.boolean()]);
const ability = z.enum(ABILITIES.filter(({ action }) => action).map(({ id }) => id));

const COMMANDS = {
  peek: rule(z.strictObject({ type: z.literal('peek'), target }))({
    options: ({ players }) => players.map(({ seat }) => ({ type: 'peek', target: seat })),
    refuseAny: refuseAnyPeek,
    refuse: (game, player, { target }) => refusePeek(game, player, target),
    apply: (game, player, { target }, at) => peek(game, player, target, at),
  }),
  use: rule(z.strictObject({ type: z.literal('use'), ability, choice }))({
    options(game, player) {
      const own = ABILITIES.filter(({ id }) => id in player.abilities);
      return everyUse(own, game.ruleset.roles).map(({ ability, choice }) => ({
        type: 'use',
        ability,
        choice,
      }));
    },
    refuse: refuseUse,
    apply: useAbility,
  }),
  /** In the meeting, this reserves a place for round 1. */
  move: rule(z.strictObject({ type: z.literal('move'), area: z.enum(AREAS) }))({
    options: () => AREAS.map((area) => ({ type: 'move', area })),
    refuseAny: refuseAnyMove,
    refuse: (game, player, { area }) => refuseMove(game, player, area),
    apply: (game, player, { area }) => move(game, player, area),
  }),
  attack: rule(z.strictObject({ type: z.literal('attack'), target }))({
    options: ({ players }) => players.map(({ seat }) => ({ type: 'attack', target: seat })),
    refuseAny: refuseAnyAttack,
    refuse: (game, player, { target }) => refuseNeighbour(game, player, target),
    apply: (game, player, { target }, at) => attack(game, player, target, at),
  }),
  /** It names its channel, so that words meant for one room never land in another. */
  say: rule(z.strictObject({ type: z.literal('say'), channel: name, ...meaningFields }))({
    options(game, player) {
      const chat = chatOf(game, player);
      return chat ? [{ type: 'say', channel: chat.channel, signals: [] }] : [];
    },
    refuse: (game, player, command) => refuseSay(game, player, command.channel, command),
    apply: say,
  }),
  whisper: rule(z.strictObject({ type: z.literal('whisper'), target, ...meaningFields }))({
    options: ({ players }) => players.map(({ seat }) => ({ type: 'whisper', target: seat, signals: [] })),
    refuseAny: refuseAnyWhisper,
    refuse: (game, player, command) => refuseWhisper(game, player, command.target, command),
    apply: (game, player, command, at) => whisper(game, player, command.target, command, at),
  }),
  bet: rule(z.strictObject({ type: z.literal('bet'), target }))({
    options: ({ players }) => players.map(({ seat }) => ({ type: 'bet', target: seat })),
    refuseAny: refuseAnyBet,
    refuse: (game, player, { target }) => refuseBet(game, player, target),
    apply: (game, player, { target }) => placeBet(game, player, target),
  }),
  'fast-forward': rule(z.strictObject({ type: z.literal('fast-forward') }))({
    options: () => [{ type: 'fast-forward' }],
    refuseAny: (game, player) => (fastForwardOffer(game, player) ? null : 'cannot-fast-forward'),
    apply: fastForward,
    outlivesPhase: (game, player) => fastForwardOffer(game, player) === 'to-results',
  }),
  leave: rule(z.strictObject({ type: z.literal('leave') }))({
    options: () => [{ type: 'leave' }],
    apply: (game, { seat, leftEarly }) =>
      updatePlayer(game, seat, { left: true, leftEarly: leftEarly || !isDecided(game.phase), away: false }),
    outlivesPhase: (game) => game.phase.kind !== 'over',
  }),
};

export type CommandType = keyof typeof COMMANDS;

type CommandOf = { [Type in CommandType]: Readonly<z.infer<(typeof COMMANDS)[Type]['schema']>> };

export type Command = CommandOf[CommandType];

export const COMMAND_RULES: { readonly [Type in CommandType]: CommandRule<CommandOf[Type]> } = COMMANDS;

export const commandSchema: z.ZodType<Command> = z.discriminatedUnion(
  'type',
  Object.values(COMMANDS).map(({ schema }) => schema) as [CommandRule<Command>['schema']],
);

/** The commands of one type that would be accepted now. */
export function legalCommands<Type extends CommandType>(
  game: Game,
  player: Player,
  type: Type,
): CommandOf[Type][] {
  const { options, refuseAny, refuse } = COMMAND_RULES[type];
  if (refuseAny?.(game, player)) return [];
  return options(game, player).filter((command) => !refuse?.(game, player, command));
}

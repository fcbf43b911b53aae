import { fail, ok } from '../../core/index.ts';
import type { Applied } from '../model/command.ts';
import type { Game } from '../model/game.ts';
import { phaseId, type Moment, type Seat } from '../model/state.ts';
import { isDeed, noteIfMinded } from './absence.ts';
import { COMMAND_RULES, type Command, type CommandRule } from './commands.ts';

/** A command as the server received it. */
export interface Action {
  readonly seat: Seat;
  /** The phase that its sender was looking at. */
  readonly phase: string;
  readonly at: Moment;
  readonly command: Command;
}

export function apply(game: Game, { seat, phase, at, command }: Action): Applied {
  const player = game.players[seat - 1];
  if (!player) return fail('no-such-player');
  const rule: CommandRule<Command> = COMMAND_RULES[command.type];
  const inTime = phase === phaseId(game.phase) && at < game.phase.deadline;
  if (!inTime && !rule.outlivesPhase?.(game, player)) return fail('too-late');
  if (game.phase.pausedUntil !== undefined && isDeed(command)) return fail('paused');
  const refusal = rule.refuseAny?.(game, player) ?? rule.refuse?.(game, player, command);
  return refusal
    ? fail(refusal)
    : ok(rule.apply(noteIfMinded(game, player, command, at), player, command, at));
}

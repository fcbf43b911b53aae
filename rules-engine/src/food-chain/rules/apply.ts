import { fail, ok } from '../../core/index.ts';
import { attack } from './combat.ts';
import type { Applied, Command } from '../model/command.ts';
import { fastForward, fastForwardOffer } from './fast-forward.ts';
import { disguise, peek, predict } from './meeting.ts';
import { move } from './movement.ts';
import { phaseId, updatePlayer, type Game, type Moment, type Player, type Seat } from '../model/state.ts';
import { say, whisper } from './chat.ts';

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
  const inTime = phase === phaseId(game.phase) && at < game.phase.deadline;
  if (!inTime && !outlivesPhase(game, player, command)) return fail('too-late');

  switch (command.type) {
    case 'peek':
      return peek(game, player, command.target, at);
    case 'disguise':
      return disguise(game, player, command.role);
    case 'predict':
      return predict(game, player, command.target);
    case 'move':
      return move(game, player, command.area);
    case 'attack':
      return attack(game, player, command.target, at);
    case 'say':
      return say(game, player, command.channel, command, at);
    case 'whisper':
      return whisper(game, player, command.target, command, at);
    case 'fast-forward':
      return fastForward(game, player);
    case 'leave':
      return ok(updatePlayer(game, seat, { left: true }));
  }
}

/** Wanting out means the same whichever phase it arrives in. */
function outlivesPhase(game: Game, player: Player, command: Command): boolean {
  if (command.type === 'leave') return game.phase.kind !== 'over';
  return command.type === 'fast-forward' && fastForwardOffer(game, player) === 'to-results';
}

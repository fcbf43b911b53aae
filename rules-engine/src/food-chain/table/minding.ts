import { playerAt } from '../model/game.ts';
import { phaseId, type Seat } from '../model/state.ts';
import { isDeed } from '../rules/absence.ts';
import type { Command } from '../rules/commands.ts';
import type { Table } from './table.ts';

/**
 * Which of a bot's commands it may send from the seat of a person who is away. It says nothing, and it changes no
 * choice that the person made before they went.
 */
export function allowedWhileMinding(table: Table, seat: Seat, commands: readonly Command[]): Command[] {
  return commands.filter(isDeed).filter((deed) => {
    if (deed.type === 'move') return playerAt(table.game, seat).choice === null;
    if (deed.type !== 'use') return true;
    return !ownCommandsInPhase(table, seat).some((own) => own.type === 'use' && own.ability === deed.ability);
  });
}

function ownCommandsInPhase({ game, inputs }: Table, seat: Seat): Command[] {
  const commands: Command[] = [];
  let away = false;
  for (const input of inputs) {
    if (!('seat' in input) || input.seat !== seat) continue;
    if ('away' in input) away = input.away;
    else if (!away && input.phase === phaseId(game.phase)) commands.push(input.command);
  }
  return commands;
}

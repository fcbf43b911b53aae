import { playerAt } from '../model/game.ts';
import { phaseId, type Seat } from '../model/state.ts';
import { isDeed } from '../rules/absence.ts';
import type { Action } from '../rules/apply.ts';
import type { Command } from '../rules/commands.ts';
import { abilityOf } from '../rules/use.ts';
import type { Table } from './table.ts';

/**
 * Which of a bot's commands it may send from the seat of a person who is away. It says nothing, and it changes no
 * choice that the person made before they went.
 */
export function allowedWhileMinding(table: Table, seat: Seat, commands: readonly Command[]): Command[] {
  return commands.filter(isDeed).filter((deed) => {
    if (deed.type === 'move') return playerAt(table.game, seat).choice === null;
    if (deed.type !== 'use') return true;
    const outlastsPhase = abilityOf(deed.ability).action?.openUntilRound !== undefined;
    return !ownActions(table, seat).some(
      ({ phase, command }) =>
        command.type === 'use' &&
        command.ability === deed.ability &&
        (outlastsPhase || phase === phaseId(table.game.phase)),
    );
  });
}

function ownActions({ inputs }: Table, seat: Seat): Action[] {
  const actions: Action[] = [];
  let away = false;
  for (const input of inputs) {
    if (!('seat' in input) || input.seat !== seat) continue;
    if ('away' in input) away = input.away;
    else if (!away) actions.push(input);
  }
  return actions;
}

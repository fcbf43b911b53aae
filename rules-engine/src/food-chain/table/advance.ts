import { fail, type Result } from '../../core/index.ts';
import { apply, type Action } from '../rules/apply.ts';
import { takeTurn, type TakeTurn } from '../bots/bot.ts';
import type { Refusal } from '../model/command.ts';
import { reaches, type LogEntry } from '../model/events.ts';
import { isHurried } from '../rules/fast-forward.ts';
import { tick } from '../rules/phases.ts';
import { phaseId, seatsWhere, type Game, type Moment } from '../model/state.ts';
import type { Statement } from '../model/statement.ts';
import { heardBy } from '../rules/chat.ts';
import { cuesOf } from '../talk/hear.ts';
import { view } from '../rules/view.ts';
import { nextDue, readyAt, type Due } from './schedule.ts';
import { withInput, type Table } from './table.ts';

/**
 * Plays the bots' turns and the clock's steps that fall by `until`, in time order. `now` is the present:
 * a phase that opens here opens then, so one call crosses at most one deadline, unless the people have
 * fast-forwarded.
 */
export function catchUp(table: Table, until: Moment, now: Moment): Table {
  return advance(table, until, now, takeTurn);
}

/** `catchUp`, with the bots' turns taken by `play`. */
export function advance(table: Table, until: Moment, now: Moment, play: TakeTurn): Table {
  let current = table;
  for (let due = nextDue(current); due; due = nextDue(current)) {
    const hasCome = due.at <= until && readyAt(due) <= now;
    if (!hasCome && !isHurried(current.game)) break;
    current = happen(current, due, now, play);
  }
  return current;
}

/** Takes a person's command. Call `catchUp` to its moment first, so that first come is first served. `text` is a whisper's words. */
export function receive(table: Table, action: Action, text: string | null = null): Result<Table, Refusal> {
  if (table.bots[action.seat - 1]) return fail('left');
  const { command } = action;
  if (command.type !== 'whisper' || text === null) return accept(table, action, action.at);
  const cues = cuesOf(text, { roles: table.game.ruleset.roles, players: table.game.players });
  return accept(table, { ...action, command: { ...command, cues } }, action.at);
}

/**
 * When the table next needs advancing; null once the game is over. Bots' turns that no person could notice,
 * such as moves and talk in other areas, are left for that pass to catch up on, which saves a commit for each.
 */
export function wakeAt(table: Table): Moment | null {
  let current = table;
  let due = nextDue(current);
  while (due?.kind === 'bot') {
    const next = happen(current, due, due.at, takeTurn);
    if (isNoticed(current.game, next.game)) break;
    current = next;
    due = nextDue(current);
  }
  return due && readyAt(due);
}

function isNoticed(before: Game, after: Game): boolean {
  const people = seatsWhere(after, (player) => player.person !== null);
  const reachesPeople = ({ audience }: LogEntry): boolean =>
    [null, ...people].some((seat) => reaches(audience, seat));
  const heardByPeople = ({ to, whisperedTo }: Statement): boolean =>
    whisperedTo !== null || people.some((seat) => to.includes(seat));
  return (
    after.log.slice(before.log.length).some(reachesPeople) ||
    after.statements.slice(before.statements.length).some(heardByPeople)
  );
}

function accept(table: Table, action: Action, felt: Moment): Result<Table, Refusal> {
  const applied = apply(table.game, action);
  return applied.ok ? { ok: true, value: withInput(table, action, applied.value, felt) } : applied;
}

function happen(table: Table, due: Due, now: Moment, play: TakeTurn): Table {
  const { game } = table;
  // In a fast-forward the bots keep their own time, but nothing is recorded as happening in the future.
  const at = Math.min(due.at, now);
  switch (due.kind) {
    case 'deadline':
      return withInput(table, { tick: now }, tick(game, now), now);
    case 'peeks':
      return withInput(table, { tick: at }, tick(game, at), due.at);
    case 'bot': {
      const { seat } = due;
      const { bot, commands } = play(due.bot, { view: view(game, seat), heard: heardBy(game, seat) });
      return commands.reduce<Table>(
        (turned, command) => {
          const accepted = accept(turned, { seat, phase: phaseId(game.phase), at, command }, due.at);
          return accepted.ok ? accepted.value : turned;
        },
        { ...table, bots: table.bots.with(seat - 1, bot) },
      );
    }
  }
}

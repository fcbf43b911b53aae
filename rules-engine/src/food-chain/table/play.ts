import { fail, ok, type Result } from '../../core/index.ts';
import { afterTurn, takeTurn, type TakeTurn } from '../bots/bot.ts';
import type { Speech } from '../bots/speak/remark.ts';
import type { Refusal } from '../model/command.ts';
import { cuesSchema, type Cues } from '../model/cues.ts';
import { reaches, type LogEntry } from '../model/events.ts';
import { playerAt, seatsWhere, type Game } from '../model/game.ts';
import { isDecided, type Moment, type Seat } from '../model/state.ts';
import type { Statement } from '../model/statement.ts';
import { isSignalTopic } from '../model/topics.ts';
import { markAbsence, type Absence } from '../rules/absence.ts';
import { apply, type Action } from '../rules/apply.ts';
import { chatOf } from '../rules/chat.ts';
import { isHurried } from '../rules/fast-forward.ts';
import { seesOpenMap } from '../rules/graveyard.ts';
import { tick } from '../rules/phases.ts';
import { cuesOf } from '../talk/cues.ts';
import { hear } from '../talk/hear.ts';
import type { Room } from '../talk/topics/features.ts';
import { playLook, playTalkTurn } from './bot-turns.ts';
import { inContext } from './context.ts';
import { endPause } from './hosted.ts';
import { nextDue, readyAt, type Due } from './schedule.ts';
import { withInput, type Table } from './table.ts';

/**
 * Plays the bots' turns and the clock's steps that fall by `until`, in time order. `now` is the present:
 * a phase that opens here opens then, so one call crosses at most one deadline, unless the people have
 * fast-forwarded.
 */
export function playUntil(table: Table, until: Moment, now: Moment, play: TakeTurn = takeTurn): Table {
  let current = table;
  for (let due = nextDue(current); due; due = nextDue(current)) {
    const hasCome = due.at <= until && readyAt(due) <= now;
    if (!hasCome && !isHurried(current.game)) break;
    current = playDue(current, due, now, play);
  }
  return current;
}

/** For a live game: a bot that throws is reported and loses its turn, and the game goes on. */
export function skippingFaults(report: (error: unknown, seat: Seat) => void): TakeTurn {
  return (bot, senses, occasion, difficulty) => {
    try {
      return takeTurn(bot, senses, occasion, difficulty);
    } catch (error) {
      report(error, senses.view.me.seat);
      return { bot: afterTurn(bot, occasion), commands: [], remark: null };
    }
  };
}

/**
 * Has a bot mind the seat of a person whose page has gone silent, or gives the seat back. Call `playUntil` to its
 * moment first. Gives the same table if this changes nothing.
 */
export function setAway(table: Table, absence: Absence): Table {
  const game = markAbsence(table.game, absence);
  return game === table.game ? table : withInput(table, absence, game, absence.at);
}

/**
 * Takes a person's command, which also shows that they are back. Call `playUntil` to its moment first, so that first
 * come is first served. `text` is the words of a line or a whisper.
 */
export function receive(table: Table, action: Action, text: string | null = null): Result<Table, Refusal> {
  const { seat, at, command } = action;
  const player = table.game.players[seat - 1];
  if (player?.away) return receive(setAway(table, { seat, away: false, at }), action, text);
  if (table.bots[seat - 1]) return fail('left');
  const isSpeech = command.type === 'say' || command.type === 'whisper';
  const understood =
    isSpeech && player ? { ...action, command: understand(table.game, seat, at, command, text) } : action;
  const applied = apply(table.game, understood);
  return applied.ok ? ok(withInput(table, understood, applied.value, at)) : applied;
}

function understand(game: Game, seat: Seat, at: Moment, speech: Speech, text: string | null): Speech {
  const cues = text === null ? {} : { cues: cuesIn(game, seat, speech, text) };
  return { ...speech, ...inContext(game, seat, at, { ...speech, ...cues }) };
}

function cuesIn(game: Game, seat: Seat, speech: Speech, text: string): Cues {
  const table = { roles: game.ruleset.roles, players: game.players };
  const present =
    speech.type === 'whisper' ? [speech.target] : (chatOf(game, playerAt(game, seat))?.to ?? []);
  const cues = cuesOf(text, table, { room: roomOf(game, seat), present });
  const isDropped = speech.signals.length === 0 && hear(text, table).length > 0;
  if (!isDropped) return cues;
  // The writer has dropped its reading, so the bots must not guess their way back to it.
  const rest = cuesSchema
    .omit({ topic: true, orElse: true, secondTopic: true, pledge: true, youAre: true })
    .parse(cues);
  return cues.topic && !isSignalTopic(cues.topic) ? { ...rest, topic: cues.topic } : rest;
}

function roomOf(game: Game, seat: Seat): Room {
  if (isDecided(game.phase)) return 'blame';
  if (playerAt(game, seat).death) return 'graveyard';
  return game.phase.kind === 'meeting' ? 'meeting' : 'round';
}

/**
 * When the table must next be played; null once the game is over. It plays the bots' turns ahead to find the first
 * that a person would notice, so call it once and keep the answer. The turns before that one, such as moves and talk
 * in other areas, wait until then, which saves a commit for each.
 */
export function findNextWake(table: Table, play: TakeTurn = takeTurn): Moment | null {
  let current = table;
  let due = nextDue(current);
  while (due?.kind === 'look' || due?.kind === 'talk') {
    const next = playDue(current, due, due.at, play);
    if (isNoticed(current.game, next.game)) break;
    current = next;
    due = nextDue(current);
  }
  return due && readyAt(due);
}

function isNoticed(before: Game, after: Game): boolean {
  const people = seatsWhere(after, (player) => player.person !== null);
  const isMapOpen = after.players.some((player) => seesOpenMap(after, player));
  const reachesPeople = ({ event, audience }: LogEntry): boolean =>
    (isMapOpen && event.type === 'attack') || [null, ...people].some((seat) => reaches(audience, seat));
  const heardByPeople = ({ to, whisperedTo }: Statement): boolean =>
    whisperedTo !== null || people.some((seat) => to.includes(seat));
  return (
    after.log.slice(before.log.length).some(reachesPeople) ||
    after.statements.slice(before.statements.length).some(heardByPeople)
  );
}

const STALL_MS = 10_000;

/** The graveyard's talk outlasts a phase. Left at its old times, it would fill the whole of a stall, however long. */
function afterStall(table: Table, now: Moment): Table {
  const floor = table.floor.map((turn) =>
    turn.at < now - STALL_MS ? { ...turn, at: now - STALL_MS } : turn,
  );
  return { ...table, floor };
}

function playDue(table: Table, due: Due, now: Moment, play: TakeTurn): Table {
  const { game } = table;
  // In a fast-forward the bots keep their own time, but nothing is recorded as happening in the future.
  const at = Math.min(due.at, now);
  switch (due.kind) {
    case 'deadline':
      return withInput(afterStall(table, now), { tick: now }, tick(game, now), now);
    case 'unpause':
      return endPause(table, at);
    case 'peeks':
      return withInput(table, { tick: at }, tick(game, at), due.at);
    case 'look':
      return playLook(table, due.seat, { at, felt: due.at }, play);
    case 'talk':
      return playTalkTurn(table, due.turn, { at, felt: due.at }, play);
  }
}

import { fail, ok, required, type Language, type Result } from '@food-chain/rules-engine/core';
import {
  apply,
  phaseId,
  tick,
  view,
  withSettings,
  type Command,
  type Moment,
  type Refusal,
  type RoleId,
  type Ruleset,
  type Seat,
  type View,
} from '@food-chain/rules-engine/food-chain';
import { messagesBetween, openTable, type Table } from '@food-chain/rules-engine/food-chain/table';
import type { Message } from '#lib/food-chain/table/link.ts';
import { LESSONS, PUPIL, type Cue, type Lesson, type LessonId } from './lessons.ts';

/** How the newcomer left the script. The lesson can then be taken again. */
export type Mishap = 'venom' | 'backfire' | 'stray';

/** A real game in which the others follow a script, and the clock waits for the newcomer. */
export interface GuidedGame {
  /** Its bots never take a turn: the script moves for them. */
  readonly table: Table;
  readonly messages: readonly Message[];
  /** Moves on a millisecond with each step, which is enough to keep the log in order. */
  readonly clock: Moment;
  readonly lessonIndex: number;
  readonly standing: 'learning' | 'done' | Mishap;
}

export function beginGuidedGame(rulebook: Ruleset, language: Language): GuidedGame {
  const ruleset = withSettings(rulebook, { peekOpensSeconds: 0 });
  const table = openTable({ ruleset, language, seed: 'tutorial', people: [{ role: PUPIL }], at: 0 });
  return nextLesson({ table, messages: [], clock: 0, lessonIndex: -1, standing: 'done' });
}

export function lessonOf({ lessonIndex }: GuidedGame): Lesson & { readonly id: LessonId } {
  return required(LESSONS[lessonIndex], 'lesson');
}

export function nextLesson(guided: GuidedGame): GuidedGame {
  const next: GuidedGame = { ...guided, lessonIndex: guided.lessonIndex + 1, standing: 'learning' };
  return lessonOf(next).cues.reduce(playCue, next);
}

export function seatOf({ table: { game } }: GuidedGame, role: RoleId): Seat {
  return required(
    game.players.find((player) => player.role === role),
    role,
  ).seat;
}

/** The guide sets the pace, and keeps the one peek for the player that the story needs. */
export function pupilView(guided: GuidedGame): View {
  const seen = view(guided.table.game, seatOf(guided, PUPIL));
  const { task } = lessonOf(guided);
  const peek =
    task.type === 'peek' ? seen.legal.peek.filter((seat) => seat === seatOf(guided, task.target)) : [];
  return { ...seen, legal: { ...seen.legal, peek, fastForward: null } };
}

export function pupilSends(guided: GuidedGame, command: Command, text?: string): Result<GuidedGame, Refusal> {
  if (guided.standing === 'done' && command.type !== 'leave' && command.type !== 'say')
    return fail('too-late');
  const sent = send(guided, PUPIL, command, text);
  if (!sent.ok || guided.standing !== 'learning') return sent;
  return ok({ ...sent.value, standing: judge(sent.value, command) });
}

function judge(after: GuidedGame, command: Command): GuidedGame['standing'] {
  const { task } = lessonOf(after);
  if (command.type === 'move')
    return task.type === 'move' && task.area === command.area ? 'done' : 'learning';
  if (command.type === 'say' || command.type === 'whisper')
    return task.type === 'say' && command.signals.length > 0 ? 'done' : 'learning';
  if (command.type !== 'peek' && command.type !== 'attack') return 'learning';

  if (task.type === command.type && seatOf(after, task.target) === command.target) return 'done';
  const cause = after.table.game.players[seatOf(after, PUPIL) - 1]?.death?.cause;
  return cause === 'venom' || cause === 'backfire' ? cause : 'stray';
}

function playCue(guided: GuidedGame, cue: Cue): GuidedGame {
  if (cue === 'next-phase') {
    const clock = guided.clock + 1;
    return { ...guided, clock, table: { ...guided.table, game: tick(guided.table.game, clock) } };
  }
  if ('moves' in cue) {
    return Object.entries(cue.moves).reduce(
      (moved, [role, area]) => force(moved, role, { type: 'move', area }),
      guided,
    );
  }
  if ('attacks' in cue) return force(guided, cue.by, { type: 'attack', target: seatOf(guided, cue.attacks) });
  const { game, language } = guided.table;
  if ('whispers' in cue) {
    const target = seatOf(guided, PUPIL);
    return force(guided, cue.by, { type: 'whisper', target, signals: cue.means }, cue.whispers[language]);
  }
  const { channel } = required(view(game, seatOf(guided, cue.by)).chat, 'room to speak in');
  return force(guided, cue.by, { type: 'say', channel, signals: cue.means }, cue.says[language]);
}

function force(guided: GuidedGame, role: RoleId, command: Command, text?: string): GuidedGame {
  const sent = send(guided, role, command, text);
  if (!sent.ok)
    throw new Error(`The rules refuse the ${role}'s ${command.type} in the tutorial: ${sent.error}`);
  return sent.value;
}

/** Everything in the script is said within the newcomer's hearing. */
function send(guided: GuidedGame, role: RoleId, command: Command, text = ''): Result<GuidedGame, Refusal> {
  const { table: before, messages } = guided;
  const clock = guided.clock + 1;
  const action = { seat: seatOf(guided, role), phase: phaseId(before.game.phase), at: clock, command };
  const applied = apply(before.game, action);
  if (!applied.ok) return applied;

  const table = { ...before, game: applied.value };
  const said = table.game.statements.slice(before.game.statements.length);
  const posted = messagesBetween(before, table, new Map(said.map((statement) => [statement, text]))).map(
    (message, index): Message => ({
      id: String(messages.length + index),
      delivery: 'sent',
      target: null,
      text: '',
      signals: [],
      ...message,
    }),
  );
  return ok({ ...guided, clock, table, messages: [...messages, ...posted] });
}

import { fail, ok, required, type Result } from '@food-chain/rules-engine/core';
import {
  apply,
  phaseId,
  start,
  tick,
  view,
  withSettings,
  type Command,
  type Game,
  type Moment,
  type Refusal,
  type RoleId,
  type Ruleset,
  type Seat,
  type Signal,
  type View,
} from '@food-chain/rules-engine/food-chain';
import type { Message } from '#lib/food-chain/table/link.ts';
import { LESSONS, PUPIL, type Cue, type Lesson, type LessonId } from './lessons.ts';

/** How the newcomer left the script. The lesson can then be taken again. */
export type Mishap = 'venom' | 'backfire' | 'stray';

/** A real game in which the others follow a script, and the clock waits for the newcomer. */
export interface GuidedGame {
  readonly game: Game;
  readonly messages: readonly Message[];
  /** Moves on a millisecond with each step, which is enough to keep the log in order. */
  readonly clock: Moment;
  readonly lessonIndex: number;
  readonly standing: 'learning' | 'done' | Mishap;
}

export function beginGuidedGame(rulebook: Ruleset): GuidedGame {
  const ruleset = withSettings(rulebook, { peekOpensSeconds: 0 });
  const game = start({ ruleset, seed: 'tutorial', people: [{ role: PUPIL }], at: 0 });
  return nextLesson({ game, messages: [], clock: 0, lessonIndex: -1, standing: 'done' });
}

export function lessonOf({ lessonIndex }: GuidedGame): Lesson & { readonly id: LessonId } {
  return required(LESSONS[lessonIndex], 'lesson');
}

export function nextLesson(guided: GuidedGame): GuidedGame {
  const next: GuidedGame = { ...guided, lessonIndex: guided.lessonIndex + 1, standing: 'learning' };
  return lessonOf(next).cues.reduce(playCue, next);
}

export function seatOf({ game }: GuidedGame, role: RoleId): Seat {
  return required(
    game.players.find((player) => player.role === role),
    role,
  ).seat;
}

/** The guide sets the pace, and keeps the one peek for the player that the story needs. */
export function pupilView(guided: GuidedGame): View {
  const seen = view(guided.game, seatOf(guided, PUPIL));
  const { task } = lessonOf(guided);
  const peek =
    task.type === 'peek' ? seen.legal.peek.filter((seat) => seat === seatOf(guided, task.target)) : [];
  return { ...seen, legal: { ...seen.legal, peek, fastForward: null } };
}

export function pupilSends(guided: GuidedGame, command: Command, text?: string): Result<GuidedGame, Refusal> {
  if (guided.standing === 'done' && command.type !== 'leave') return fail('too-late');
  const sent = send(guided, PUPIL, command, text);
  if (!sent.ok || guided.standing !== 'learning') return sent;
  return ok({ ...sent.value, standing: judge(sent.value, command) });
}

export function pupilChats(guided: GuidedGame, text: string, signals: readonly Signal[] = []): GuidedGame {
  const line = { kind: 'chat', seat: seatOf(guided, PUPIL), target: null, text, signals } as const;
  return post({ ...guided, clock: guided.clock + 1 }, line);
}

function judge(after: GuidedGame, command: Command): GuidedGame['standing'] {
  const { task } = lessonOf(after);
  if (command.type === 'move')
    return task.type === 'move' && task.area === command.area ? 'done' : 'learning';
  if (command.type === 'say' || command.type === 'whisper')
    return task.type === 'say' && command.signals.length > 0 ? 'done' : 'learning';
  if (command.type !== 'peek' && command.type !== 'attack') return 'learning';

  if (task.type === command.type && seatOf(after, task.target) === command.target) return 'done';
  const cause = after.game.players[seatOf(after, PUPIL) - 1]?.death?.cause;
  return cause === 'venom' || cause === 'backfire' ? cause : 'stray';
}

function playCue(guided: GuidedGame, cue: Cue): GuidedGame {
  if (cue === 'next-phase')
    return { ...guided, clock: guided.clock + 1, game: tick(guided.game, guided.clock + 1) };
  if ('moves' in cue) {
    return Object.entries(cue.moves).reduce(
      (moved, [role, area]) => force(moved, role, { type: 'move', area }),
      guided,
    );
  }
  if ('attacks' in cue) return force(guided, cue.by, { type: 'attack', target: seatOf(guided, cue.attacks) });
  if ('whispers' in cue)
    return force(guided, cue.by, {
      type: 'whisper',
      target: seatOf(guided, PUPIL),
      signals: cue.whispers ? [cue.whispers] : [],
    });
  const { channel } = required(view(guided.game, seatOf(guided, cue.by)).chat, 'room to speak in');
  return force(guided, cue.by, { type: 'say', channel, signals: [cue.says] });
}

function force(guided: GuidedGame, role: RoleId, command: Command): GuidedGame {
  const sent = send(guided, role, command);
  if (!sent.ok)
    throw new Error(`The rules refuse the ${role}'s ${command.type} in the tutorial: ${sent.error}`);
  return sent.value;
}

/** Everything in the script is said within the newcomer's hearing. */
function send(guided: GuidedGame, role: RoleId, command: Command, text = ''): Result<GuidedGame, Refusal> {
  const seat = seatOf(guided, role);
  const clock = guided.clock + 1;
  const applied = apply(guided.game, { seat, phase: phaseId(guided.game.phase), at: clock, command });
  if (!applied.ok) return applied;

  const sent = { ...guided, clock, game: applied.value };
  if (command.type === 'say')
    return ok(post(sent, { kind: 'chat', seat, target: null, text, signals: command.signals }));
  if (command.type !== 'whisper') return ok(sent);
  const notice = { kind: 'whisper-notice', seat, target: command.target, text: '', signals: [] } as const;
  return ok(post(post(sent, notice), { ...notice, kind: 'whisper', text, signals: command.signals }));
}

function post(guided: GuidedGame, line: Omit<Message, 'id' | 'at' | 'delivery'>): GuidedGame {
  const message: Message = {
    ...line,
    id: String(guided.messages.length),
    at: guided.clock,
    delivery: 'sent',
  };
  return { ...guided, messages: [...guided.messages, message] };
}

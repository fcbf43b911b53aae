import { required } from '../../core/index.ts';
import type { Occasion, TakeTurn } from '../bots/bot.ts';
import { speechFor, type Remark, type Speech } from '../bots/speak/remark.ts';
import { playerAt, type Game } from '../model/game.ts';
import { phaseId, type Moment, type Seat } from '../model/state.ts';
import { apply } from '../rules/apply.ts';
import { chatOf, heardBy } from '../rules/chat.ts';
import type { Command } from '../rules/commands.ts';
import { view } from '../rules/view.ts';
import { inContext } from './context.ts';
import { isReader, type Opening, type TalkTurn } from './floor.ts';
import { allowedWhileMinding } from './minding.ts';
import { paceTalk } from './pace-talk.ts';
import { withInput, type Table } from './table.ts';
import { countAnswer, isCrowded, isEcho, isSameReply, isUrgent, startTyping } from './typing.ts';

/** In a fast-forward the bots keep their own time, `felt`, but nothing is recorded as happening after `at`. */
export interface When {
  readonly at: Moment;
  readonly felt: Moment;
}

export function playLook(table: Table, seat: Seat, when: When, play: TakeTurn): Table {
  return playTurn(table, seat, { kind: 'look' }, null, when, play);
}

/** Plays the first turn on the floor. */
export function playTalkTurn(before: Table, turn: TalkTurn, when: When, play: TakeTurn): Table {
  const table = takeFloor({ ...before, floor: before.floor.slice(1) }, turn, when, play);
  if (turn.kind !== 'silence') return table;
  // The next silence is planned now, in case this turn comes to nothing.
  const { game, floor, setup } = table;
  return {
    ...table,
    floor: paceTalk(floor, { before: game, game, seed: setup.seed, now: when.felt, depth: 0 }),
  };
}

function takeFloor(table: Table, turn: TalkTurn, when: When, play: TakeTurn): Table {
  const { seat } = turn;
  const asker = turn.kind === 'answer' ? table.game.statements[turn.cause]?.seat : undefined;
  const room = chatOf(table.game, playerAt(table.game, seat));
  // Nobody answers a player who has just been eaten.
  if (asker !== undefined && !room?.to.includes(asker)) return table;
  if (turn.kind === 'send') {
    const sent = send(table, seat, turn.speech, turn.opening, when);
    const line = { statement: table.game.statements.length, text: turn.text, phrases: turn.phrases };
    return sent === table ? table : { ...sent, botLines: [...sent.botLines, line] };
  }
  if (turn.kind === 'silence') return playTurn(table, seat, turn, null, when, play);
  const { kind, cause, depth, owed, most } = turn;
  return playTurn(table, seat, occasionOf(table.game, turn), { kind, cause, depth, owed, most }, when, play);
}

function occasionOf({ statements, log }: Game, { kind, cause, owed }: Opening): Occasion {
  const isOwed = owed > 0;
  return kind === 'answer'
    ? { kind, line: required(statements[cause], 'statement'), isOwed }
    : { kind, event: required(log[cause], 'event').event, isOwed };
}

function playTurn(
  table: Table,
  seat: Seat,
  occasion: Occasion,
  opening: Opening | null,
  when: When,
  play: TakeTurn,
): Table {
  const { game } = table;
  const senses = { view: view(game, seat), heard: heardBy(game, seat) };
  const before = required(table.bots[seat - 1] ?? undefined, 'bot');
  const { bot, commands, remark } = play(before, senses, occasion, table.difficulty);
  const isMinding = playerAt(game, seat).away;
  const acted = (isMinding ? allowedWhileMinding(table, seat, commands) : commands).reduce<Table>(
    (current, command) => obey(current, seat, command, when),
    { ...table, bots: table.bots.with(seat - 1, bot) },
  );
  if (!remark) return acted;
  const spoken = isMinding ? null : speak(acted, seat, remark, opening, when);
  if (spoken) return spoken;
  // It may say at another turn what it held back at this one.
  return {
    ...acted,
    bots: acted.bots.with(seat - 1, { ...(acted.bots[seat - 1] ?? bot), said: before.said }),
  };
}

/** Null if the bot holds its remark back. */
function speak(before: Table, seat: Seat, remark: Remark, opening: Opening | null, when: When): Table | null {
  const { game, floor } = before;
  const chat = chatOf(game, playerAt(game, seat));
  if (!chat) return null;
  const table = opening ? { ...before, floor: countAnswer(floor, opening, remark) } : before;
  const speech = speechFor(remark, chat.channel);
  const readers = (speech.type === 'whisper' ? [speech.target] : chat.to).filter((other) =>
    isReader(game, other),
  );
  if (readers.length === 0) return send(table, seat, speech, opening, when);

  const isAsked = opening?.kind === 'answer' && game.statements[opening.cause]?.addressed?.includes(seat);
  if (!isAsked && isSameReply(floor, remark, speech, opening)) return null;
  const isTyping = floor.some((turn) => turn.kind === 'send' && turn.seat === seat);
  if ((opening?.owed ?? 0) < 1 && (isTyping || isEcho(floor, speech))) return null;
  if (
    !opening &&
    speech.type === 'say' &&
    !isUrgent(speech, null) &&
    isCrowded(table, chat.channel, when.felt)
  )
    return null;
  const spoken = { seat, channel: chat.channel, readers, remark, speech, opening };
  return { ...table, floor: startTyping(table, spoken, when.felt) };
}

function send(table: Table, seat: Seat, speech: Speech, opening: Opening | null, when: When): Table {
  const depth = opening?.kind === 'answer' ? opening.depth + 1 : (opening?.depth ?? 0);
  const meaning = speech.addressed ? inContext(table.game, seat, when.at, speech) : {};
  return obey(table, seat, { ...speech, ...meaning }, when, depth);
}

function obey(table: Table, seat: Seat, command: Command, { at, felt }: When, depth = 0): Table {
  const action = { seat, phase: phaseId(table.game.phase), at, command };
  const applied = apply(table.game, action);
  return applied.ok ? withInput(table, action, applied.value, felt, depth) : table;
}

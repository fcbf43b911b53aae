import { Random, type Stream } from '../../core/index.ts';
import type { Command } from '../command.ts';
import type { Moment, Phase } from '../state.ts';
import type { Statement } from '../talk.ts';
import type { View } from '../view.ts';

/** A bot's whole mind, as plain JSON. */
export interface Bot {
  readonly stream: Stream;
  /** When it next takes a turn; null until something rouses it. */
  readonly wakeAt: Moment | null;
}

/** All that a bot is given: what a person in its seat would see and hear. */
export interface Senses {
  readonly view: View;
  readonly heard: readonly Statement[];
}

export function createBot(stream: Stream): Bot {
  return { stream, wakeAt: null };
}

/** Something that the bot can perceive has happened at `now`. */
export function rouse(bot: Bot, phase: Phase, now: Moment): Bot {
  if (bot.wakeAt !== null) return bot;
  const random = new Random(bot.stream);
  const wakeAt = now + Math.ceil((phase.deadline - phase.openedAt) * (0.1 + 0.4 * random.next()));
  return { stream: random.stream, wakeAt };
}

export type TakeTurn = (bot: Bot, senses: Senses, now: Moment) => { bot: Bot; commands: readonly Command[] };

export const takeTurn: TakeTurn = (bot, { view }, now) => {
  const random = new Random(bot.stream);
  const options: Command[] = [
    ...view.legal.peek.map((target) => ({ type: 'peek', target }) as const),
    ...view.legal.attack.map((target) => ({ type: 'attack', target }) as const),
    ...(view.me.choice ? [] : view.legal.move.map((area) => ({ type: 'move', area }) as const)),
  ];
  const command = options.length > 0 ? random.pick(options) : null;
  const rested = createBot(random.stream);
  return { bot: command ? rouse(rested, view.phase, now) : rested, commands: command ? [command] : [] };
};

import { Random } from '../../../core/index.ts';
import type { Command } from '../../model/command.ts';
import type { View } from '../../rules/view.ts';
import type { TakeTurn } from '../bot.ts';

/** The yardstick for the bots: it picks evenly among its legal actions, and says nothing. */
export const takeRandomTurn: TakeTurn = (bot, { view }) => {
  const random = new Random(bot.stream);
  const commands = view.phase.kind === 'meeting' ? meet(view, random) : play(view, random);
  return { bot: { ...bot, stream: random.stream, looks: [] }, commands };
};

/** The disguise and the prediction are random already. */
function meet({ legal, me }: View, random: Random): Command[] {
  const targets = random.shuffle(legal.peek).slice(0, me.peeksLeft);
  return targets.map((target) => ({ type: 'peek', target }));
}

/** Staying home is one of the moves, and holding back is one choice beside the targets. */
function play({ legal }: View, random: Random): Command[] {
  if (legal.move.length > 0) return [{ type: 'move', area: random.pick(legal.move) }];
  const target = legal.attack[random.int(0, legal.attack.length)];
  return target === undefined ? [] : [{ type: 'attack', target }];
}

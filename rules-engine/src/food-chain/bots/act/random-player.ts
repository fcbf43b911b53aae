import { Random } from '../../../core/index.ts';
import { ABILITIES } from '../../abilities/index.ts';
import type { Command } from '../../rules/commands.ts';
import type { View } from '../../rules/view.ts';
import type { TakeTurn } from '../bot.ts';

/** The yardstick for the bots: it picks evenly among its legal actions, and says nothing. */
export const takeRandomTurn: TakeTurn = (bot, { view }, { kind }) => {
  if (kind !== 'look') return { bot, commands: [], remark: null };
  const random = new Random(bot.stream);
  // The abilities that are used in the meeting start with a random choice already.
  const commands =
    view.phase.kind === 'meeting'
      ? peek(view, random)
      : [...useAbilities(view, random), ...peek(view, random), ...play(view, random)];
  return { bot: { ...bot, stream: random.stream, looks: [] }, commands, remark: null };
};

function peek({ legal, me }: View, random: Random): Command[] {
  const targets = random.shuffle(legal.peek).slice(0, me.peeksLeft);
  return targets.map((target) => ({ type: 'peek', target }));
}

function useAbilities({ legal }: View, random: Random): Command[] {
  return ABILITIES.flatMap(({ id }) => {
    const choices = legal.use[id];
    return choices ? { type: 'use', ability: id, choice: random.pick(choices) } : [];
  });
}

/** Staying home is one of the moves, and holding back is one choice beside the targets. */
function play({ legal }: View, random: Random): Command[] {
  if (legal.move.length > 0) return [{ type: 'move', area: random.pick(legal.move) }];
  const target = legal.attack[random.int(0, legal.attack.length)];
  return target === undefined ? [] : [{ type: 'attack', target }];
}

import { openStream, Random } from '@food-chain/rules-engine/core';

/** What a talkative table of thirteen does in a game of 355 s. */
export const CHAT_LINES = 300;
export const GAME_SECONDS = 355;

export const randomFor = (name) => new Random(openStream('bench', name));

/** What a person sends in a phase: every ability, a whisper, a signal, a move and an attack where they can. */
export function commandsFor({ legal, chat, me }, random) {
  const one = (options, command) => (options.length > 0 ? [command(random.pick(options))] : []);
  const signal = { kind: 'i-am', role: 'snake' };
  return [
    ...random
      .shuffle(legal.peek)
      .slice(0, me.peeksLeft)
      .map((target) => ({ type: 'peek', target })),
    ...Object.entries(legal.use).flatMap(([ability, choices]) =>
      one(choices, (choice) => ({ type: 'use', ability, choice })),
    ),
    ...one(legal.whisper, (target) => ({ type: 'whisper', target, signals: [signal] })),
    ...one(legal.move, (area) => ({ type: 'move', area })),
    ...(chat && !me.death ? [{ type: 'say', channel: chat.channel, signals: [signal] }] : []),
    ...one(legal.attack, (target) => ({ type: 'attack', target })),
  ];
}

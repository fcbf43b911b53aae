import { openStream, Random } from '@food-chain/rules-engine/core';

/** What a talkative table of thirteen does in a game of 355 s. */
export const CHAT_LINES = 300;
export const GAME_SECONDS = 355;

export const WHISPERED = '나 뱀이야';
export const CLAIM = { text: WHISPERED, signals: [{ kind: 'i-am', role: 'snake' }] };
const QUESTION = { text: '누가 사자야?', signals: [{ kind: 'ask-who', role: 'lion' }] };

export const randomFor = (name) => new Random(openStream('bench', name));

export async function speak(seat, { text, signals } = QUESTION) {
  if (seat.view.chat) await seat.chat(seat.view.chat.channel, text, signals);
}

/** What a person sends in a phase: every ability, a whisper, a move and an attack, where they can. */
export function commandsFor({ legal, me }, random) {
  const one = (options, command) => (options.length > 0 ? [command(random.pick(options))] : []);
  return [
    ...random
      .shuffle(legal.peek)
      .slice(0, me.peeksLeft)
      .map((target) => ({ type: 'peek', target })),
    ...Object.entries(legal.use).flatMap(([ability, choices]) =>
      one(choices, (choice) => ({ type: 'use', ability, choice })),
    ),
    ...one(legal.whisper, (target) => ({ type: 'whisper', target, signals: CLAIM.signals })),
    ...one(legal.move, (area) => ({ type: 'move', area })),
    ...one(legal.attack, (target) => ({ type: 'attack', target })),
  ];
}

import { hashOf } from '@food-chain/rules-engine/core';
import { SHIPPED_DESIGN, shippedRuleset } from '@food-chain/rules-engine/food-chain/design';
import { gistOf, LISTENERS, read, ROOMS, TOPICS } from '@food-chain/rules-engine/food-chain/topics';
import { readLines } from '../files/chat-file.ts';

export const LANGUAGE_FILES = ['korean', 'english'] as const;

export interface Example {
  readonly topic: (typeof TOPICS)[number];
  readonly room: (typeof ROOMS)[number];
  readonly listener: (typeof LISTENERS)[number];
  readonly text: string;
}

const RULEBOOK = shippedRuleset('rulebook');
const roles = Object.keys(SHIPPED_DESIGN.casts ?? {}).flatMap((cast) => shippedRuleset(cast).roles);

/** Every shipped animal and every nickname of the pool, so that an example may name any of them. */
export const TABLE = {
  roles: [...new Map([...RULEBOOK.roles, ...roles].map((role) => [role.id, role])).values()],
  players: RULEBOOK.settings.nicknames.map((nickname, index) => ({
    seat: (index % RULEBOOK.roles.length) + 1,
    nickname,
  })),
};

/** `folder` is one such as `examples/korean`, with a file for each room. */
export async function readExamples(folder: string): Promise<Example[]> {
  const rooms = ROOMS.map(async (room) => {
    const file = `${folder}/${room}.txt`;
    return parseExamples(await readLines(`${import.meta.dirname}/${file}`), file).map((example) => ({
      ...example,
      room,
    }));
  });
  return (await Promise.all(rooms)).flat();
}

/** A line such as `[thanks]` opens a topic, and each line under it is `LISTENER | TEXT`. */
export function parseExamples(lines: readonly string[], file: string): Omit<Example, 'room'>[] {
  let topic: Example['topic'] | undefined;
  return lines.flatMap((line, index) => {
    const refuse = (cause: string): never => {
      throw new Error(`${file}, line ${index + 1}: ${cause}`);
    };
    if (line === '' || line.startsWith('#')) return [];
    const [, heading] = /^\[ ?(.*?) ?\]$/.exec(line) ?? [];
    if (heading !== undefined) {
      topic = TOPICS.find((known) => known === heading.toLowerCase()) ?? refuse(`"${heading}" is no topic.`);
      return [];
    }
    const [, typed = '', text] = /^([^\s|]+) ?\| ?(.+)$/.exec(line) ?? [];
    if (!topic || !text) return refuse('write an example under its [topic], as "first | 3번 고마워".');
    const listener =
      LISTENERS.find((known) => known === typed.toLowerCase()) ??
      refuse(`"${typed}" is no listener. Write ${LISTENERS.join(', ')}.`);
    return { topic, listener, text };
  });
}

/** Weights name a label by its place in its list, so they go stale if a list changes, as they do if an example does. */
export function stampOf(examples: readonly Example[]): string {
  return hashOf([TOPICS, LISTENERS, examples]);
}

/** The shares of examples that the engine's weights get right. */
export function scoreExamples(examples: readonly Example[]): { topics: number; listeners: number } {
  const gists = examples.map(({ text, room }) => gistOf(read(text, TABLE), { room }));
  const share = (key: 'topic' | 'listener'): number =>
    examples.filter((example, index) => example[key] === gists[index]?.[key]).length / examples.length;
  return { topics: share('topic'), listeners: share('listener') };
}

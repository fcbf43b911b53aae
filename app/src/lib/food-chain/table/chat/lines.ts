import type { GameEvent } from '@food-chain/rules-engine/food-chain';
import type { Message } from '../link.ts';
import type { Notice } from '../play.svelte.ts';

export type Line = { readonly key: string; readonly at: number } & (
  | { readonly event: GameEvent }
  | { readonly notice: Notice }
  /** A line that `continues` follows another from the same speaker to the same readers. */
  | { readonly message: Message; readonly continues: boolean }
  /** Who whispered to whom, for whispers that came one after another. */
  | { readonly whispers: readonly Message[] }
);

/** The log in time order, kept short: a speaker's lines are grouped, and so are the notices of whispers. */
export function linesOf(
  events: readonly GameEvent[],
  messages: readonly Message[],
  notices: readonly Notice[],
): Line[] {
  const whispers = new Set(messages.filter(({ kind }) => kind === 'whisper').map(whisperKey));
  const isRedundant = (message: Message): boolean =>
    message.kind === 'whisper-notice' && whispers.has(whisperKey(message));
  return group(
    [
      ...events.map((event, index) => ({ key: `event ${index}`, at: event.at, event })),
      ...messages.filter((message) => !isRedundant(message)).map(messageLine),
      ...notices.map((notice, index) => ({ key: `notice ${index}`, at: notice.at, notice })),
    ].sort((a, b) => a.at - b.at),
  );
}

function whisperKey({ seat, target, at }: Message): string {
  return `${seat} ${target} ${at}`;
}

function messageLine(message: Message): Line {
  const key = `message ${message.id}`;
  const at = message.delivery === 'waiting' ? Number.MAX_SAFE_INTEGER : message.at;
  return message.kind === 'whisper-notice'
    ? { key, at, whispers: [message] }
    : { key, at, message, continues: false };
}

function group(lines: readonly Line[]): Line[] {
  const grouped: Line[] = [];
  for (const line of lines) {
    const last = grouped.at(-1);
    if (last && 'whispers' in last && 'whispers' in line) {
      grouped[grouped.length - 1] = { ...last, whispers: [...last.whispers, ...line.whispers] };
    } else if (last && 'message' in last && 'message' in line) {
      const { seat, target } = line.message;
      grouped.push({ ...line, continues: seat === last.message.seat && target === last.message.target });
    } else {
      grouped.push(line);
    }
  }
  return grouped;
}

import type { GameEvent } from '@food-chain/rules-engine/food-chain';
import type { Message } from '../link.ts';
import type { Notice } from '../play.svelte.ts';

export type Line = { readonly key: string; readonly at: number } & (
  | { readonly event: GameEvent }
  | { readonly notice: Notice }
  /** A line that `continues` follows another from the same speaker to the same readers. */
  | { readonly message: Message; readonly continues: boolean }
  /** Who whispered to whom, in the whole game. */
  | { readonly whispers: readonly Message[] }
);

/**
 * The log in time order, kept short: a speaker's lines are grouped, and all notices of whispers fold into one line.
 * That line stands at the latest notice, or at the one whose id is `heldAt`.
 */
export function linesOf(
  events: readonly GameEvent[],
  messages: readonly Message[],
  notices: readonly Notice[],
  heldAt?: string,
): Line[] {
  const whispers = messages.filter(({ kind }) => kind === 'whisper-notice');
  const fold = whispers.find(({ id }) => id === heldAt) ?? whispers.at(-1);
  return group(
    [
      ...events.map((event, index) => ({ key: `event ${index}`, at: event.at, event })),
      ...(fold ? [{ key: fold.id, at: fold.at, whispers }] : []),
      ...messages.filter(({ kind }) => kind !== 'whisper-notice').map(messageLine),
      ...notices.map((notice, index) => ({ key: `notice ${index}`, at: notice.at, notice })),
    ].sort((a, b) => a.at - b.at),
  );
}

function messageLine(message: Message): Line {
  const at = message.delivery === 'waiting' ? Number.MAX_SAFE_INTEGER : message.at;
  return { key: `message ${message.id}`, at, message, continues: false };
}

function group(lines: readonly Line[]): Line[] {
  const grouped: Line[] = [];
  for (const line of lines) {
    const last = grouped.at(-1);
    if (last && 'message' in last && 'message' in line) {
      const { seat, target } = line.message;
      grouped.push({ ...line, continues: seat === last.message.seat && target === last.message.target });
    } else {
      grouped.push(line);
    }
  }
  return grouped;
}

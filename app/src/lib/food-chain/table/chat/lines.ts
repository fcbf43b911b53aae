import type { GameEvent, Seat } from '@food-chain/rules-engine/food-chain';
import type { Message } from '../link.ts';
import type { Notice } from '../play.svelte.ts';

export type Line = { readonly key: string; readonly at: number } & (
  { readonly event: GameEvent } | { readonly message: Message } | { readonly notice: Notice }
);

export function isWhisperNotice({ kind }: Message): boolean {
  return kind === 'whisper-notice';
}

/** The log in time order. Muting hides what a player says, but not the public fact that they whispered. */
export function linesOf(
  events: readonly GameEvent[],
  messages: readonly Message[],
  notices: readonly Notice[],
  muted: readonly Seat[],
): Line[] {
  const heard = messages.filter((message) => isWhisperNotice(message) || !muted.includes(message.seat));
  return [
    ...events.map((event, index) => ({ key: `event ${index}`, at: event.at, event })),
    ...[...heard.filter(isWhisperNotice), ...heard.filter((message) => !isWhisperNotice(message))].map(
      (message) => ({
        key: `message ${message.id}`,
        at: message.delivery === 'waiting' ? Number.MAX_SAFE_INTEGER : message.at,
        message,
      }),
    ),
    ...notices.map((notice, index) => ({ key: `notice ${index}`, at: notice.at, notice })),
  ].sort((a, b) => a.at - b.at);
}

import { hear, readTyped, type Typed } from '@food-chain/rules-engine/food-chain';
import { m } from '#lib/paraglide/messages.js';
import type { Play } from '../play.svelte.ts';
import { describeMistake } from '../words/failures.ts';

/** Sends the draft. Words that do not get through go back into the box, or into the log if the room has changed. */
export async function sendDraft(play: Play): Promise<void> {
  const line = play.draft;
  const channel = play.view.chat?.channel;
  const typed = readTyped(line, play.view);
  if (!typed.ok) return play.tell(() => describeMistake(typed.error));

  play.draft = '';
  if ((await deliver(play, typed.value)) || typed.value.kind === 'attack') return;
  if (play.draft === '' && play.view.chat?.channel === channel) play.draft = line;
  else play.tell(() => m.table_chat_lost({ text: play.discreet ? '…' : line }));
}

async function deliver(play: Play, typed: Typed): Promise<boolean> {
  if (typed.kind === 'blank') return true;
  if (typed.kind === 'attack') return play.act({ type: 'attack', target: typed.target });
  const { text } = typed;
  const signals = hear(text, play.view);
  if (typed.kind === 'whisper') return play.act({ type: 'whisper', target: typed.target, signals }, text);

  const { chat, me, results } = play.view;
  if (!chat) {
    play.tell(results ? m.table_phase_over : m.table_chat_closed);
    return false;
  }
  // No bot acts on what is said in the graveyard or after the end.
  if (signals.length > 0 && !me.death && !results)
    return play.act({ type: 'say', channel: chat.channel, signals }, text);
  const failure = await play.link.chat(chat.channel, text, []);
  if (failure) play.refuse(failure);
  return failure === null;
}

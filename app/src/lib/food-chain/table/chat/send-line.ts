import { hear, readTyped, type Seat, type Signal, type View } from '@food-chain/rules-engine/food-chain';
import { m } from '#lib/paraglide/messages.js';
import { describeSanction, ownSanction } from '#lib/safety/sanction.svelte.ts';
import type { Play } from '../play.svelte.ts';
import { describeMistake } from '../words/failures.ts';
import { describeSignals } from '../words/signals.ts';

/** What a draft would be taken to mean, whether it is an open line or a whisper. */
export function readingOf(draft: string, view: View): Signal[] {
  const typed = readTyped(draft, view);
  return typed.ok && 'text' in typed.value ? hear(typed.value.text, view) : [];
}

/** Sends the draft. Words that do not get through go back into the box, if it is empty and the room is the same. */
export async function sendDraft(play: Play): Promise<void> {
  const { draft, isReadingDropped, view } = play;
  const read = readTyped(draft, view);
  if (!read.ok) return play.tell(() => describeMistake(read.error));

  const typed = read.value;
  play.draft = '';
  play.isReadingDropped = false;
  if (typed.kind === 'blank') return;
  if (typed.kind === 'attack') return void (await play.act({ type: 'attack', target: typed.target }));

  const signals = isReadingDropped ? [] : readingOf(draft, view);
  if (await say(play, typed.text, signals, typed.kind === 'whisper' ? typed.target : null)) return;
  if (play.draft !== '' || play.view.chat?.channel !== view.chat?.channel) return;
  play.draft = draft;
  play.isReadingDropped = isReadingDropped;
}

/** Says a signal as a plain sentence, which is then a line like any other. */
export async function sendSignal(play: Play, signal: Signal, whisperTo: Seat | null): Promise<void> {
  play.sheet = null;
  await say(play, describeSignals(play.view, [signal]), [signal], whisperTo);
}

async function say(play: Play, text: string, signals: Signal[], whisperTo: Seat | null): Promise<boolean> {
  const sanction = play.gameId === null ? null : ownSanction();
  if (sanction) {
    play.tell(() => describeSanction(sanction).title);
    return false;
  }
  if (whisperTo !== null) return play.act({ type: 'whisper', target: whisperTo, signals }, text);
  const { chat, results } = play.view;
  if (!chat) {
    play.tell(results ? m.table_phase_over : m.table_chat_closed);
    return false;
  }
  const failure = await play.link.chat(chat.channel, text, signals);
  if (failure) play.refuse(failure);
  return failure === null;
}

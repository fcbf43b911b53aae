<script lang="ts">
  import { untrack } from 'svelte';
  import { completions, GRAVEYARD, type Completion } from '@food-chain/rules-engine/food-chain';
  import Phrases from '~icons/lucide/message-circle-more';
  import Send from '~icons/lucide/send-horizontal';
  import { m } from '#lib/paraglide/messages.js';
  import { onBack } from '#lib/ui/back-button.ts';
  import Button from '#lib/ui/Button.svelte';
  import { finishSyllable, submitAfterSyllable } from '#lib/ui/hangul-input.ts';
  import { language } from '#lib/ui/language.svelte.ts';
  import { HABITATS } from '../habitats.ts';
  import { getPlay } from '../play.svelte.ts';
  import { keepDraft } from './kept-draft.svelte.ts';
  import { sendDraft } from './send-line.ts';

  const play = getPlay();

  let input: HTMLInputElement;

  const channel = $derived(play.view.chat?.channel);
  // Which commands are on offer would tell an onlooker whether this animal can attack.
  const offers = $derived(play.discreet ? [] : completions(play.draft, play.view, language.current));
  const placeholder = $derived.by(() => {
    const { phase, me } = play.view;
    if (!channel) return phase.kind === 'over' ? m.table_phase_over() : m.table_chat_closed();
    if (channel === GRAVEYARD) return m.table_chat_graveyard();
    if (phase.kind !== 'round' || !me.area) return m.table_chat_everyone();
    return m.table_chat_area({ area: HABITATS[me.area].name().toLowerCase() });
  });

  $effect(() => {
    play.chatBox = input;
  });

  // Someone who presses Back while typing means to put the keyboard away, not to leave the table.
  const hasDraft = $derived(play.draft !== '');
  $effect(() => {
    if (hasDraft) return onBack(() => input.blur());
  });

  // Words begun in one room must not be sent in the next. Those typed between rooms are meant for the next.
  const kept =
    play.gameId === null ? undefined : keepDraft(play.gameId, () => ({ text: play.draft, channel }));
  if (kept) play.draft = kept.text;
  let draftedIn = kept ? kept.channel : untrack(() => channel);
  $effect(() => {
    // Those typed as the game ends stay in the box, for a room's chat to take over.
    if (draftedIn !== undefined && draftedIn !== channel && play.view.phase.kind !== 'over')
      untrack(setDraftAside);
    draftedIn = channel;
  });

  function setDraftAside(): void {
    finishSyllable(input);
    const text = play.draft.trim();
    play.draft = '';
    if (text) play.tell(() => m.table_chat_unsent({ text: play.discreet ? '…' : text }));
  }

  function complete({ line }: Completion): void {
    finishSyllable(input);
    play.draft = line;
    input.focus();
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.key === 'Tab' && !event.shiftKey && !event.isComposing && offers[0]) {
      event.preventDefault();
      complete(offers[0]);
    }
  }

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    finishSyllable(input);
    void sendDraft(play);
  }

  const keepKeyboardUp = (event: Event): void => event.preventDefault();
</script>

{#if offers.length > 0}
  <div class="offers" role="group" aria-label={m.table_chat_completions()}>
    {#each offers as offer (offer.line)}
      <Button onmousedown={keepKeyboardUp} onclick={() => complete(offer)}>
        {#if offer.seat}<small>{offer.seat}</small>{/if}
        {offer.label}
      </Button>
    {/each}
  </div>
{/if}
<form {onsubmit}>
  <Button
    aria-label={m.table_signals()}
    title={m.table_signals()}
    disabled={!channel}
    onclick={() => (play.sheet = { kind: 'signal', whisperTo: null })}
  >
    <Phrases aria-hidden="true" />
  </Button>
  <input
    bind:this={input}
    bind:value={play.draft}
    aria-label={m.table_chat_message()}
    {placeholder}
    autocomplete="off"
    autocapitalize="off"
    enterkeyhint="send"
    {onkeydown}
    {@attach submitAfterSyllable}
  />
  <Button type="submit" variant="primary" aria-label={m.table_chat_send()} onmousedown={keepKeyboardUp}>
    <Send aria-hidden="true" />
  </Button>
</form>

<style>
  form,
  .offers {
    display: flex;
    flex: none;
    gap: 0.375rem;
    padding: var(--space-1) var(--space-2);
  }
  form {
    padding-bottom: max(var(--space-2), env(safe-area-inset-bottom));
  }
  form > :global(.button) {
    padding: 0;
  }
  .offers {
    overflow-x: auto;
    font-size: var(--text-sm);
    white-space: nowrap;
  }
  .offers > :global(.button) {
    flex: none;
  }
  small {
    color: var(--ink-soft);
  }
  input {
    flex: 1;
    min-width: 0;
    padding-inline: var(--space-3);
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--ground);
    outline-offset: -1px;
  }
  input::placeholder {
    color: var(--ink-soft);
    font-size: var(--text-sm);
  }
</style>

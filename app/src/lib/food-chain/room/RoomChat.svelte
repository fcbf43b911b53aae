<script lang="ts">
  import { untrack } from 'svelte';
  import Send from '~icons/lucide/send-horizontal';
  import { cleanText, MAX_TEXT_LENGTH } from '@food-chain/rules-engine/food-chain';
  import type { MemberId, OwnMember } from '@food-chain/rules-engine/lobby';
  import type { RoomChat } from '#lib/firebase/room-chat.ts';
  import DeliveryMark from '#lib/food-chain/table/chat/DeliveryMark.svelte';
  import { keepDraft } from '#lib/food-chain/table/chat/kept-draft.svelte.ts';
  import Scroller from '#lib/food-chain/table/chat/Scroller.svelte';
  import { m } from '#lib/paraglide/messages.js';
  import { watched } from '#lib/food-chain/lobby/watched.svelte.ts';
  import { chosen } from '#lib/safety/chosen.svelte.ts';
  import { blockOn, isUnchecked } from '#lib/safety/room-blocks.svelte.ts';
  import { ownSanction } from '#lib/safety/sanction.svelte.ts';
  import SanctionNote from '#lib/safety/SanctionNote.svelte';
  import Veil from '#lib/safety/Veil.svelte';
  import Button from '#lib/ui/Button.svelte';
  import { finishSyllable, submitAfterSyllable } from '#lib/ui/hangul-input.ts';
  import { toast } from '#lib/ui/toasts.svelte.ts';
  import { lobby } from '#lib/food-chain/lobby/lobby.svelte.ts';
  import { describeProblem } from '#lib/food-chain/lobby/problems.ts';
  import { memberColour } from './member-colour.ts';
  import { isMuted } from './mutes.ts';

  interface Props {
    code: string;
    me: OwnMember;
    silenced: boolean;
  }

  const { code, me, silenced }: Props = $props();

  let chat: RoomChat | undefined = $state.raw();
  const memberId = $derived(me.id);
  const memberName = $derived(me.name);
  const readsFrom = $derived(me.readsFrom);
  $effect(() => {
    const [link, room, member] = [lobby.link, code, { id: memberId, name: memberName, readsFrom }];
    const opened = untrack(() => link?.openRoomChat(room, member));
    chat = opened;
    return () => opened?.close();
  });
  const lines = $derived(chat?.lines ?? []);
  const isHeard = (member: MemberId): boolean =>
    !isMuted(code, member) && !blockOn(code, member) && !isUnchecked(code, member);
  const rules = watched((link) => link.liveRuleset());
  const cast = $derived({ roles: rules.current?.ruleset.roles ?? [], players: [] });
  const isShut = $derived(silenced || ownSanction() !== null);

  let draft = $state('');
  const kept = keepDraft(`room:${untrack(() => code)}`, () => ({ text: draft }));
  draft = kept?.text ?? '';
  let input: HTMLInputElement;
  let scroller: Scroller;

  // Someone who was typing as the game ended goes on typing here.
  $effect(() => {
    if (kept?.isCarried) input.focus();
  });

  async function send(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    finishSyllable(input);
    const text = cleanText(draft);
    if (!text || isShut) return;
    if (text.length > MAX_TEXT_LENGTH)
      return toast(m.lobby_chat_too_long({ length: MAX_TEXT_LENGTH }), 'problem');

    draft = '';
    scroller.follow();
    if (await chat?.send(text)) return;
    draft ||= text;
    toast(describeProblem('too-fast'), 'problem');
  }
</script>

<section>
  <Scroller label={m.lobby_chat()} bind:this={scroller}>
    {#each lines.filter(({ member }) => isHeard(member)) as { id, member, name, text, delivery } (id)}
      <p>
        <button
          type="button"
          class="speaker"
          style:color={memberColour(member)}
          disabled={member === me.id}
          title={m.safety_about({ name })}
          onclick={() => (chosen.current = { member, name, isReporting: false })}
        >
          <bdi>{name}</bdi>
        </button>
        <Veil {text} {cast} isOwn={member === me.id}><bdi>{cleanText(text)}</bdi></Veil>
        <DeliveryMark {delivery} />
      </p>
    {/each}
    {#if lines.length === 0}<p class="empty">{m.lobby_chat_empty()}</p>{/if}
  </Scroller>
  <SanctionNote />
  <form onsubmit={send}>
    <input
      bind:this={input}
      bind:value={draft}
      {@attach submitAfterSyllable}
      aria-label={m.lobby_chat_message()}
      placeholder={silenced ? m.lobby_chat_silenced() : m.lobby_chat_message()}
      disabled={isShut && !draft}
      autocomplete="off"
      enterkeyhint="send"
    />
    <Button
      type="submit"
      aria-label={m.lobby_chat_send()}
      disabled={isShut}
      onmousedown={(event) => event.preventDefault()}
    >
      <Send aria-hidden="true" />
    </Button>
  </form>
</section>

<style>
  section {
    display: flex;
    flex-direction: column;
    overflow: hidden;
    border: 1px solid var(--line);
    border-radius: var(--radius-lg);
    background: var(--surface);
  }
  p {
    overflow: clip;
  }
  .speaker {
    min-height: 1.5rem;
    padding: 0;
    border: 0;
    background: none;
    font-weight: 700;
  }
  .speaker:disabled {
    cursor: text;
  }
  .empty,
  input::placeholder {
    color: var(--ink-soft);
    font-size: var(--text-sm);
  }
  form {
    display: flex;
    gap: 0.375rem;
    padding: var(--space-2);
  }
  form > :global(.button) {
    padding: 0;
  }
  input {
    flex: 1;
    min-width: 0;
    padding-inline: var(--space-3);
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--ground);
  }
</style>

<script lang="ts">
  import Send from '~icons/lucide/send-horizontal';
  import { ROOM_CHAT, type RoomLineDoc } from '@food-chain/rules-engine/documents';
  import { cleanText, MAX_TEXT_LENGTH } from '@food-chain/rules-engine/food-chain';
  import type { MemberId } from '@food-chain/rules-engine/lobby';
  import type { WithId } from '#lib/firebase/lobby.ts';
  import Scroller from '#lib/food-chain/table/chat/Scroller.svelte';
  import { m } from '#lib/paraglide/messages.js';
  import Button from '#lib/ui/Button.svelte';
  import { finishSyllable, submitAfterSyllable } from '#lib/ui/hangul-input.ts';
  import { toast } from '#lib/ui/toasts.svelte.ts';
  import { lobby } from '#lib/food-chain/lobby/lobby.svelte.ts';
  import { describeProblem } from '#lib/food-chain/lobby/problems.ts';
  import { memberColour } from './member-colour.ts';
  import { isMuted } from './mutes.ts';

  interface Props {
    code: string;
    me: { id: MemberId; name: string };
    silenced: boolean;
  }

  const { code, me, silenced }: Props = $props();

  let lines: WithId<RoomLineDoc>[] = $state.raw([]);
  $effect(() => lobby.link?.watchRoomChat(code, (latest) => (lines = latest)));

  let lastSlot = $derived(lines.findLast(({ member }) => member === me.id)?.slot ?? -1);
  let draft = $state('');
  let input: HTMLInputElement;
  let scroller: Scroller;

  async function send(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    finishSyllable(input);
    const text = cleanText(draft);
    if (!text) return;
    if (text.length > MAX_TEXT_LENGTH)
      return toast(m.lobby_chat_too_long({ length: MAX_TEXT_LENGTH }), 'problem');
    if (lobby.offline) return toast(describeProblem('offline'), 'problem');

    draft = '';
    lastSlot = (lastSlot + 1) % ROOM_CHAT.slots;
    scroller.follow();
    if (await lobby.link?.sendRoomLine(code, { member: me.id, name: me.name, slot: lastSlot, text })) return;
    draft ||= text;
    toast(describeProblem('too-fast'), 'problem');
  }
</script>

<section>
  <Scroller label={m.lobby_chat()} bind:this={scroller}>
    {#each lines.filter(({ member }) => !isMuted(code, member)) as { id, member, name, text } (id)}
      <p><b style:color={memberColour(member)}><bdi>{name}</bdi></b> <bdi>{cleanText(text)}</bdi></p>
    {:else}
      <p class="empty">{m.lobby_chat_empty()}</p>
    {/each}
  </Scroller>
  <form onsubmit={send}>
    <input
      bind:this={input}
      bind:value={draft}
      {@attach submitAfterSyllable}
      aria-label={m.lobby_chat_message()}
      placeholder={silenced ? m.lobby_chat_silenced() : m.lobby_chat_message()}
      disabled={silenced}
      autocomplete="off"
      enterkeyhint="send"
    />
    <Button
      type="submit"
      aria-label={m.lobby_chat_send()}
      disabled={silenced}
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

<script lang="ts">
  import Crown from '~icons/lucide/crown';
  import {
    initialOf,
    ROOM_SIZE,
    type LobbyRequest,
    type MemberId,
    type MemberView,
    type RoomView,
  } from '@food-chain/rules-engine/lobby';
  import { m } from '#lib/paraglide/messages.js';
  import MemberButtons from '#lib/safety/MemberButtons.svelte';
  import { blockOn } from '#lib/safety/room-blocks.svelte.ts';
  import Button from '#lib/ui/Button.svelte';
  import Sheet from '#lib/ui/Sheet.svelte';
  import Switch from '#lib/ui/Switch.svelte';
  import { act } from '#lib/food-chain/lobby/actions.ts';
  import { memberColour } from './member-colour.ts';
  import { isMuted, toggleMute } from './mutes.ts';

  interface Props {
    code: string;
    room: RoomView;
    me: MemberId;
    /** Those who would sit at the next game. */
    seated: readonly MemberView[];
  }

  const { code, room, me, seated }: Props = $props();

  let chosenId: MemberId | undefined = $state();
  const chosen = $derived(room.members.find(({ id }) => id === chosenId));
  const moved = $derived(room.members.filter(({ id }) => room.moved.includes(id)));
  const own = $derived(room.members.find(({ id }) => id === me));

  function status(member: MemberView): string {
    if (blockOn(code, member.id)) return m.safety_member_blocked();
    if (isMuted(code, member.id)) return m.table_muted();
    if (room.playing.includes(member.id)) return m.lobby_member_playing();
    if (member.away) return m.lobby_member_away();
    if (room.playing.length > 0 || !seated.includes(member)) return m.lobby_member_watching();
    if (room.readyCheck?.ready.includes(member.id)) return `✓ ${m.night_ready()}`;
    return room.readyCheck?.unready.includes(member.id) ? m.night_not_ready() : '';
  }

  function send(request: LobbyRequest): void {
    void act(request);
    chosenId = undefined;
  }

  function mute(id: MemberId): void {
    toggleMute(code, id);
    chosenId = undefined;
  }
</script>

{#snippet badge(member: MemberView)}
  <i style:background={memberColour(member.id)} aria-hidden="true">{initialOf(member.name)}</i>
  <span>
    <b>{member.name}</b>
    <small>{[member.id === me && m.lobby_member_you(), status(member)].filter(Boolean).join(' · ')}</small>
  </span>
  {#if member.id === room.host}<Crown role="img" aria-label={m.lobby_host()} color="var(--accent)" />{/if}
{/snippet}

<h2>{m.lobby_members()} <small>{room.members.length}/{ROOM_SIZE}</small></h2>
<ul aria-label={m.lobby_members()}>
  {#each room.members as member (member.id)}
    <li class={{ away: member.away }}>
      {#if member.id !== me}
        <button type="button" aria-haspopup="dialog" onclick={() => (chosenId = member.id)}>
          {@render badge(member)}
        </button>
      {:else}
        <div>{@render badge(member)}</div>
      {/if}
    </li>
  {/each}
</ul>

{#if own && !room.playing.includes(me)}
  <div class="watching">
    <Switch
      label={m.night_watching()}
      hint={m.night_watching_hint()}
      checked={own.watching}
      onchange={(watching) => act({ type: 'set-watching', code, watching })}
    />
  </div>
{/if}

{#each moved as { id, name } (id)}
  <p class="moved" role="status">{m.lobby_member_moved({ name })}</p>
{/each}

{#if chosen}
  {const { id, name, away } = $derived(chosen)}
  <Sheet title={name} onclose={() => (chosenId = undefined)}>
    <Button onclick={() => mute(id)}>{isMuted(code, id) ? m.table_unmute() : m.table_mute()}</Button>
    <MemberButtons {code} member={id} {name} ondone={() => (chosenId = undefined)} />
    {#if room.playing.includes(id)}
      {#if !room.playing.includes(me)}
        <p>{m.lobby_return_member()}</p>
        <Button variant="primary" onclick={() => send({ type: 'claim-seat', code, name })}>
          {m.lobby_return_ask()}
        </Button>
      {/if}
    {:else if room.host === me}
      {#if !away && room.playing.length === 0}
        <Button onclick={() => send({ type: 'hand-over', code, member: id })}>{m.lobby_hand_over()}</Button>
      {/if}
      <p>{m.lobby_remove_hint()}</p>
      <Button variant="danger" onclick={() => send({ type: 'remove-member', code, member: id })}>
        {m.lobby_remove()}
      </Button>
    {/if}
  </Sheet>
{/if}

<style>
  h2 {
    margin-bottom: var(--space-2);
    font-size: var(--text-md);
  }
  small {
    color: var(--ink-soft);
    font-size: var(--text-xs);
    font-weight: 500;
  }
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(8.75rem, 1fr));
    gap: 0.375rem;
    margin: 0;
    padding: 0;
    list-style: none;
  }
  li > * {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    width: 100%;
    height: 100%;
    min-height: var(--touch);
    padding: var(--space-1) var(--space-2);
    border: 1px solid transparent;
    border-radius: var(--radius);
    background: var(--surface-raised);
    text-align: start;
  }
  button:hover {
    border-color: var(--line);
  }
  .away > * {
    border: 1px dashed var(--line);
    background: none;
  }
  i {
    display: grid;
    flex: none;
    place-content: center;
    width: 1.875rem;
    height: 1.875rem;
    border-radius: 50%;
    color: var(--ground);
    font-size: var(--text-sm);
    font-style: normal;
    font-weight: 800;
  }
  span {
    display: grid;
    flex: 1;
    line-height: 1.2;
    overflow: hidden;
    overflow-wrap: anywhere;
  }
  .watching {
    margin-top: var(--space-2);
    font-size: var(--text-sm);
  }
  .moved {
    margin-top: var(--space-2);
    color: var(--accent);
    font-size: var(--text-sm);
  }
  b {
    font-size: var(--text-sm);
  }
</style>

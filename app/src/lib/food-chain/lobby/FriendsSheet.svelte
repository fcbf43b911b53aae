<script lang="ts">
  import { readRoomCode } from '@food-chain/rules-engine/lobby';
  import { goto } from '$app/navigation';
  import { m } from '#lib/paraglide/messages.js';
  import { allowCues } from '#lib/ui/cues.ts';
  import Sheet from '#lib/ui/Sheet.svelte';
  import FieldForm from '#lib/ui/FieldForm.svelte';
  import { describeProblem } from './problems.ts';
  import { askOrLeaveRoom } from './leaving.svelte.ts';
  import { lobby } from './lobby.svelte.ts';
  import type { Problem } from '#lib/firebase/requests.ts';
  import { displayName } from './remembered.ts';

  const { onclose }: { onclose: () => void } = $props();

  /** The room's own page asks for a name, and offers a seat back even when the room is full. */
  const ANSWERED_AT_THE_DOOR: readonly Problem[] = ['name-needed', 'room-full'];

  let name = $state(displayName.current);
  let typedCode = $state('');

  async function create(): Promise<Problem | null> {
    allowCues();
    const problem = await askOrLeaveRoom({ type: 'create-room', name });
    if (problem) return problem === 'stayed' ? null : problem;
    displayName.current = name;
    await goto(`/room/${lobby.player?.room?.code}`);
    return null;
  }

  async function enter(): Promise<Problem | null> {
    const code = readRoomCode(typedCode);
    if (!code) return 'no-such-room';
    const problem = await lobby.ask({ type: 'enter-room', code, name: null });
    if (problem && !ANSWERED_AT_THE_DOOR.includes(problem)) return problem;
    await goto(`/room/${code}`);
    return null;
  }
</script>

<Sheet title={m.lobby_friends()} {onclose}>
  <p>
    {m.lobby_friends_hint()}{lobby.player?.queue?.lapsed === false ? ` ${m.lobby_room_ends_queue()}` : ''}
  </p>
  <FieldForm
    describe={describeProblem}
    label={m.lobby_your_name()}
    action={m.lobby_create_room()}
    primary
    bind:value={name}
    onsubmit={create}
    autocomplete="nickname"
  />
  <hr />
  <FieldForm
    describe={describeProblem}
    label={m.lobby_room_code()}
    action={m.lobby_enter_room()}
    bind:value={typedCode}
    onsubmit={enter}
    inputmode="url"
    autocomplete="off"
    autocapitalize="characters"
    spellcheck="false"
  />
</Sheet>

<style>
  p {
    color: var(--ink-soft);
    font-size: var(--text-sm);
  }
  hr {
    width: 100%;
    margin: 0;
    border: 0;
    border-top: 1px solid var(--line);
  }
</style>

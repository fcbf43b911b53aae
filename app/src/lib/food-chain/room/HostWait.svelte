<!-- @component What a member sees while the host has yet to start, and the way past a host who is not looking. -->
<script lang="ts">
  import type { MemberId, RoomView } from '@food-chain/rules-engine/lobby';
  import { m } from '#lib/paraglide/messages.js';
  import Button from '#lib/ui/Button.svelte';
  import { act } from '#lib/food-chain/lobby/actions.ts';
  import { lobby } from '#lib/food-chain/lobby/lobby.svelte.ts';
  import { knock } from './knock.ts';

  const { code, room, me }: { code: string; room: RoomView; me: MemberId } = $props();

  const KNOCK_AGAIN_MS = 4000;

  const nameOf = (member: MemberId | null): string =>
    room.members.find(({ id }) => id === member)?.name ?? '';
  const until = $derived(room.hostCall?.until);
  const isAsker = $derived(room.hostCall?.by === me);
  let seconds = $state(0);

  // A room has no timer of its own: the asker says when the time is up, and failing that the sweep does.
  $effect(() => {
    if (until === undefined) return;
    let knockAt = until;
    const tick = (): void => {
      const now = lobby.now();
      seconds = Math.max(0, Math.ceil((until - now) / 1000));
      if (!isAsker || now < knockAt) return;
      knockAt = now + KNOCK_AGAIN_MS;
      queueMicrotask(() => knock(code));
    };
    tick();
    const timer = setInterval(tick, 250);
    return () => clearInterval(timer);
  });
</script>

{#if room.hostCall}
  <p role="status">{m.lobby_host_called({ host: nameOf(room.host), name: nameOf(room.hostCall.by) })}</p>
  <p class="seconds">{m.lobby_seconds_left({ seconds })}</p>
{:else}
  <p role="status">{m.lobby_host_starts({ name: nameOf(room.host) })}</p>
  <Button variant="quiet" wide onclick={() => act({ type: 'call-host', code })}>
    <u>{m.lobby_call_host()}</u>
  </Button>
{/if}

<style>
  p {
    color: var(--accent);
    font-weight: 650;
    text-align: center;
    overflow-wrap: anywhere;
  }
  .seconds {
    color: var(--ink-soft);
    font-variant-numeric: tabular-nums;
  }
  u {
    font-size: var(--text-sm);
  }
</style>

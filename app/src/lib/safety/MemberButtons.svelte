<!-- @component Blocks or reports someone in a room. `RoomSafety` must be on the page. -->
<script lang="ts">
  import Ban from '~icons/lucide/ban';
  import Flag from '~icons/lucide/flag';
  import { BLOCK_PLAYER, UNBLOCK_PLAYER } from '@food-chain/rules-engine/calls';
  import type { MemberId } from '@food-chain/rules-engine/lobby';
  import { lobby } from '#lib/food-chain/lobby/lobby.svelte.ts';
  import { m } from '#lib/paraglide/messages.js';
  import Button from '#lib/ui/Button.svelte';
  import { chosen } from './chosen.svelte.ts';
  import { tellOutcome } from './outcome.ts';
  import { blockOn } from './room-blocks.svelte.ts';

  const { code, member, name, ondone }: { code: string; member: MemberId; name: string; ondone: () => void } =
    $props();

  const id = $derived(blockOn(code, member));

  function toggleBlock(): void {
    const call = lobby.link?.call;
    if (!call) return;
    if (id) void tellOutcome(call(UNBLOCK_PLAYER, { id }), m.safety_unblocked({ name }));
    else void tellOutcome(call(BLOCK_PLAYER, { code, member }), m.safety_blocked({ name }));
    ondone();
  }

  function report(): void {
    const reported = { member, name, isReporting: true };
    ondone();
    chosen.current = reported;
  }
</script>

<div>
  <Button onclick={toggleBlock}>
    <Ban aria-hidden="true" />{id ? m.safety_unblock() : m.safety_block()}
  </Button>
  <Button onclick={report}><Flag aria-hidden="true" />{m.table_report()}</Button>
</div>

<style>
  div {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: var(--space-2);
  }
</style>

<!-- @component For a room's page: follows whom the player has blocked there, and shows the sheets that report. -->
<script lang="ts">
  import { onDestroy } from 'svelte';
  import { REPORT_MEMBER, type Complaint } from '@food-chain/rules-engine/calls';
  import type { MemberId, RoomView } from '@food-chain/rules-engine/lobby';
  import { lobby } from '#lib/food-chain/lobby/lobby.svelte.ts';
  import { m } from '#lib/paraglide/messages.js';
  import Sheet from '#lib/ui/Sheet.svelte';
  import { chosen } from './chosen.svelte.ts';
  import MemberButtons from './MemberButtons.svelte';
  import { tellOutcome } from './outcome.ts';
  import ReportSheet from './ReportSheet.svelte';
  import { followBlocks } from './room-blocks.svelte.ts';

  const { code, room }: { code: string; room: RoomView | null | undefined } = $props();

  followBlocks(() => ({ code, room }));

  const close = (): void => void (chosen.current = null);
  onDestroy(close);

  async function report(member: MemberId, complaint: Complaint): Promise<boolean> {
    const calling = lobby.link?.call(REPORT_MEMBER, { code, member, ...complaint });
    return calling ? tellOutcome(calling, m.lobby_report_sent()) : false;
  }
</script>

{#if chosen.current}
  {const { member, name, isReporting } = $derived(chosen.current)}
  {#if isReporting}
    <ReportSheet
      {name}
      hint={m.safety_report_room_hint()}
      send={(complaint) => report(member, complaint)}
      onclose={close}
    />
  {:else}
    <Sheet title={name} onclose={close}><MemberButtons {code} {member} {name} ondone={close} /></Sheet>
  {/if}
{/if}

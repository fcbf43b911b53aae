<!-- @component Asks the host, even in mid-game, whether a new device may carry on as a member. -->
<script lang="ts">
  import type { NamedClaim } from '@food-chain/rules-engine/lobby';
  import { m } from '#lib/paraglide/messages.js';
  import Button from '#lib/ui/Button.svelte';
  import Sheet from '#lib/ui/Sheet.svelte';
  import { act } from './actions.ts';

  const { code, claim }: { code: string; claim: NamedClaim } = $props();

  /** Closing the question, perhaps by a tap that was meant for the game, only puts it off. */
  const ASK_AGAIN_MS = 15_000;

  let answered = $state(false);
  let putOff = $state(false);
  $effect(() => {
    if (!putOff) return;
    const timer = setTimeout(() => (putOff = false), ASK_AGAIN_MS);
    return () => clearTimeout(timer);
  });

  async function judge(approve: boolean): Promise<void> {
    answered = true;
    answered = await act({ type: 'judge-claim', code, claim: claim.id, approve });
  }
</script>

{#if !answered && !putOff}
  <Sheet title={m.lobby_claim_title()} onclose={() => (putOff = true)}>
    <p>{m.lobby_claim_question({ name: claim.name })}</p>
    <div>
      <Button onclick={() => judge(false)}>{m.lobby_claim_decline()}</Button>
      <Button variant="primary" onclick={() => judge(true)}>{m.lobby_claim_approve()}</Button>
    </div>
  </Sheet>
{/if}

<style>
  div {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: var(--space-2);
  }
</style>

<!-- @component A player's ban or silence, which a moderator can lift. -->
<script lang="ts">
  import { LIFT_SANCTION, type CallServer } from '@food-chain/rules-engine/calls';
  import type { Sanction } from '@food-chain/rules-engine/lobby';
  import { m } from '#lib/paraglide/messages.js';
  import Button from '#lib/ui/Button.svelte';
  import { describeVerdict, tellProblem } from './words.ts';

  const { uid, sanction, server }: { uid: string; sanction: Sanction; server: CallServer } = $props();

  let status: 'held' | 'lifting' | 'lifted' = $state('held');

  async function lift(): Promise<void> {
    status = 'lifting';
    const answer = await server(LIFT_SANCTION, { uid, id: sanction.id });
    status = answer.ok ? 'lifted' : 'held';
    tellProblem(answer);
  }
</script>

<div>
  <p class={status}>
    <b>{describeVerdict(sanction.kind, sanction.until)}</b>
    <bdi>{sanction.reason || m.moderation_from_console()}</bdi>
  </p>
  <Button disabled={status !== 'held'} onclick={lift}>
    {status === 'lifted' ? m.moderation_lifted() : m.moderation_lift()}
  </Button>
</div>

<style>
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
    gap: var(--space-2);
    padding-block: var(--space-1);
  }
  p {
    display: grid;
    font-size: var(--text-sm);
    overflow-wrap: anywhere;
  }
  .lifted {
    color: var(--ink-soft);
    text-decoration: line-through;
  }
</style>

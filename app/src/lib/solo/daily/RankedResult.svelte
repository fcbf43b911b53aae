<!-- @component On the ending of a ranked run: what the server made of it. For any other run it shows nothing. -->
<script lang="ts">
  import Trophy from '~icons/lucide/trophy';
  import { m } from '#lib/paraglide/messages.js';
  import Button from '#lib/ui/Button.svelte';
  import Sheet from '#lib/ui/Sheet.svelte';
  import { isRanked } from '../seeds.ts';
  import type { DailySession } from '../session.svelte.ts';
  import Board from './Board.svelte';
  import { wordOutcome } from './wording.ts';

  const { session }: { session: DailySession } = $props();
  const { current } = $derived(session.slot);
  const { latest } = $derived(session.daily);
  const line = $derived.by(() => {
    if (!latest || latest.runId !== current?.runId) return m.daily_ranked_run();
    return latest.outcome ? wordOutcome(latest.outcome) : m.daily_checking();
  });
  let isOpen = $state(false);
</script>

{#if current && isRanked(current)}
  <div>
    <p role="status">{line}</p>
    <Button onclick={() => (isOpen = true)}><Trophy aria-hidden="true" />{m.daily_board()}</Button>
  </div>
  {#if isOpen}
    <Sheet title={m.solo_daily()} onclose={() => (isOpen = false)}><Board daily={session.daily} /></Sheet>
  {/if}
{/if}

<style>
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
    gap: var(--space-3);
    padding: var(--space-2) var(--space-2) var(--space-2) var(--space-3);
    border: 1px solid var(--accent);
    border-radius: var(--radius);
    font-size: var(--text-sm);
  }
  p {
    font-weight: 650;
  }
</style>

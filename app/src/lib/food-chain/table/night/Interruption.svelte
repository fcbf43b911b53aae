<!-- @component Covers the stage while the host has paused the game, or once they have aborted it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Pause from '~icons/lucide/pause';
  import Stop from '~icons/lucide/octagon-x';
  import { RESUME_MS, type Moment, type Phase } from '@food-chain/rules-engine/food-chain';
  import { m } from '#lib/paraglide/messages.js';
  import LiveText from '../pieces/LiveText.svelte';

  const { phase, now, children }: { phase: Phase; now: () => Moment; children?: Snippet } = $props();

  let beat = $state(0);
  const seconds = $derived.by(() => {
    void beat;
    return Math.max(1, Math.ceil(((phase.pausedUntil ?? 0) - now()) / 1000));
  });
  const time = $derived(`${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`);

  $effect(() => {
    const timer = setInterval(() => beat++, 200);
    return () => clearInterval(timer);
  });
</script>

<div>
  {#if phase.kind === 'over'}
    <h2><Stop aria-hidden="true" />{m.night_aborted()}</h2>
    <p>{m.night_event_aborted()}</p>
  {:else if seconds * 1000 <= RESUME_MS}
    <strong><LiveText text={String(seconds)} /></strong>
    <p>{m.night_resuming()}</p>
  {:else}
    <h2><Pause aria-hidden="true" />{m.night_paused()}</h2>
    <p><LiveText text={m.night_paused_hint({ time })} /></p>
  {/if}
  {@render children?.()}
</div>

<style>
  div {
    display: grid;
    justify-items: center;
    gap: var(--space-2);
    width: min(100% - 2 * var(--space-2), 26rem);
    margin: var(--space-2) auto;
    padding: var(--space-3);
    overflow-y: auto;
    border: 1px solid var(--accent);
    border-radius: var(--radius-lg);
    background: rgb(7 12 15 / 0.85);
    text-align: center;
  }
  h2,
  strong {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    color: var(--accent);
    font-size: var(--text-xl);
    font-weight: 900;
  }
  p {
    color: var(--ink-soft);
    font-size: var(--text-sm);
    font-variant-numeric: tabular-nums;
  }
</style>

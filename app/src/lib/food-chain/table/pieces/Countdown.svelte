<script lang="ts">
  import type { Moment, Phase } from '@food-chain/rules-engine/food-chain';
  import { m } from '#lib/paraglide/messages.js';
  import LiveText from './LiveText.svelte';

  interface Props {
    phase: Phase;
    now: () => Moment;
    /** The host is expected to end this phase, so only its last minute is counted. */
    isHeld?: boolean;
    /** Called as each of the last seconds begins. */
    onurgent?: () => void;
  }

  const { phase, now, isHeld = false, onurgent }: Props = $props();
  const URGENT_SECONDS = 5;

  let beat = $state(0);
  const length = $derived(Math.max(phase.deadline - phase.openedAt, 1));
  const seconds = $derived.by(() => {
    void beat;
    return Math.ceil(
      Math.min(Math.max(phase.deadline - Math.max(now(), phase.pausedUntil ?? 0), 0), length) / 1000,
    );
  });

  $effect(() => {
    const timer = setInterval(() => beat++, 200);
    return () => clearInterval(timer);
  });
  $effect(() => {
    if (seconds > 0 && seconds <= URGENT_SECONDS) onurgent?.();
  });
</script>

<div
  class={{ urgent: seconds <= URGENT_SECONDS, long: seconds >= 100 && !isHeld }}
  role="timer"
  aria-label={m.table_time_left()}
>
  <svg viewBox="0 0 44 44" aria-hidden="true">
    <circle cx="22" cy="22" r="20" opacity="0.2" />
    <circle cx="22" cy="22" r="20" pathLength="1" stroke-dasharray="{(seconds * 1000) / length} 1" />
  </svg>
  <LiveText text={isHeld && seconds > 60 ? '∞' : String(seconds)} />
</div>

<style>
  div {
    position: relative;
    display: grid;
    flex: none;
    place-items: center;
    width: max(var(--touch), 1.9rem);
    aspect-ratio: 1;
    color: var(--habitat, var(--accent));
    font-size: 1.0625rem;
    font-variant-numeric: tabular-nums;
    font-weight: 800;
  }
  svg {
    position: absolute;
    inset: 0;
    fill: none;
    stroke: currentcolor;
    stroke-width: 3.5;
    rotate: -90deg;
  }
  .long {
    font-size: var(--text-sm);
  }
  .urgent {
    color: var(--danger);
    font-size: 1.4rem;
  }
</style>

<!-- @component A player as others see them: eyes in the dark, until there is an animal to draw. `--face` is its size. -->
<script lang="ts">
  import type { Seat } from '@food-chain/rules-engine/food-chain';
  import Tombstone from '~icons/game-icons/tombstone';
  import Eye from '~icons/lucide/eye';
  import AnimalIcon from '#lib/ui/AnimalIcon.svelte';
  import type { Mark } from '../notebook.ts';
  import { seatColour } from './seat-colour.ts';

  const { seat, mark = null, dead = false }: { seat: Seat; mark?: Mark | null; dead?: boolean } = $props();
</script>

<span class={['face', mark?.source, { dead }]} style:--seat={seatColour(seat)} aria-hidden="true">
  {#if mark}
    <AnimalIcon icon={mark.role.icon} size="68%" />
  {:else if dead}
    <Tombstone width="62%" height="62%" />
  {:else}
    <svg class="eyes" viewBox="0 0 40 14" style:animation-delay="{(seat * 2.3) % 7}s">
      <path d="M2 2q11-1 15 9Q4 15 2 2zM38 2q-11-1-15 9 13 4 15-9z" fill="currentColor" />
      <path d="M10 3q2 4 0 8-2-4 0-8zM30 3q2 4 0 8-2-4 0-8z" fill="#05090b" />
    </svg>
  {/if}
  <span class="badge number">{seat}</span>
  {#if mark && dead}
    <span class="badge source"><Tombstone /></span>
  {:else if mark?.source === 'peeked'}
    <span class="badge source"><Eye /></span>
  {:else if mark?.source === 'guess'}
    <span class="badge source">?</span>
  {/if}
</span>

<style>
  .face {
    position: relative;
    display: grid;
    flex: none;
    place-items: center;
    width: var(--face, 2.5rem);
    height: var(--face, 2.5rem);
    border: 2px solid color-mix(in srgb, var(--seat) 45%, transparent);
    border-radius: 50%;
    background: radial-gradient(circle at 50% 45%, color-mix(in srgb, var(--seat) 20%, #05090b), #05090b 70%);
    color: var(--seat);
  }
  .sure {
    border-color: var(--seat);
  }
  .guess,
  .peeked {
    border-color: var(--seat);
    border-style: dashed;
  }
  .dead {
    border-color: #3c444b;
    background: #111418;
    color: #87909a;
  }
  .eyes {
    width: 66%;
    animation: blink 7s infinite step-end;
  }
  .badge {
    position: absolute;
    display: grid;
    place-items: center;
    min-width: 1.6em;
    height: 1.6em;
    border-radius: 1em;
    color: #05090b;
    font-size: max(0.66rem, var(--face, 2.5rem) / 6);
    font-weight: 800;
    line-height: 1;
  }
  .number {
    top: -0.3em;
    left: -0.5em;
    background: var(--seat);
  }
  .dead .number {
    background: #98a1aa;
  }
  .source {
    right: -0.5em;
    bottom: -0.2em;
    background: var(--ink);
  }
  @keyframes blink {
    98% {
      transform: scaleY(0.15);
    }
  }
</style>

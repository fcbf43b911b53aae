<!-- @component A player on their feet, or their grave, beside the animal that the reader takes them for. `--figure` is its width. -->
<script lang="ts">
  import type { Seat } from '@food-chain/rules-engine/food-chain';
  import Eye from '~icons/lucide/eye';
  import AnimalIcon from '#lib/ui/AnimalIcon.svelte';
  import type { Mark } from '../notebook.ts';
  import SeatNumber from '../pieces/SeatNumber.svelte';
  import Figure from './Figure.svelte';

  const { seat, mark, dead }: { seat: Seat; mark: Mark | null; dead: boolean } = $props();
</script>

<span class={['body', { dead }]} data-seat={seat} aria-hidden="true">
  <span class="grave"><Figure {seat} pose="buried" /></span>
  <span class="living" data-drawing>
    <span style:animation-delay="{-seat * 0.7}s"><Figure {seat} /></span>
  </span>
  <span class="number"><SeatNumber {seat} /></span>
  {#if mark}
    <span class={['mark', mark.source]}>
      <AnimalIcon icon={mark.role.icon} size="88%" />
      {#if mark.source !== 'sure'}
        <span class="source">
          {#if mark.source === 'peeked'}<Eye />{:else}?{/if}
        </span>
      {/if}
    </span>
  {/if}
</span>

<style>
  .body {
    position: relative;
    display: grid;
    width: var(--figure);
    font-size: max(0.66rem, var(--figure) / 7);
  }
  .body::before {
    position: absolute;
    inset: auto -2% -5%;
    height: 16%;
    border-radius: 50%;
    background: var(--footing);
    content: '';
  }
  /* Whoever dies stays standing until the blow has landed. */
  .grave,
  .living {
    position: relative;
    grid-area: 1 / 1;
    transform-origin: bottom;
    transition:
      opacity 350ms 760ms,
      scale 350ms 760ms var(--ease);
  }
  .grave,
  .dead .living {
    opacity: 0;
    scale: 1 0.2;
  }
  .dead .grave {
    opacity: 1;
    scale: 1;
  }
  .living > span {
    display: block;
    transform-origin: bottom;
    /* In steps, so that a phone is not drawing sixty frames a second for a whole game. */
    animation: breathe 1.6s steps(3) infinite alternate;
  }
  .dead .living > span {
    animation: none;
  }
  .number {
    position: absolute;
    bottom: 0;
    left: -4%;
    display: flex;
  }
  .mark {
    position: absolute;
    right: -14%;
    bottom: -2%;
    display: grid;
    grid-template: 100% / 100%;
    place-items: center;
    width: max(24px, 46%);
    aspect-ratio: 1;
    border: 1.5px dashed var(--ink);
    border-radius: 50%;
    background: #1c2b30;
  }
  .sure {
    border: 1.5px solid var(--accent);
  }
  .source {
    position: absolute;
    right: -0.3em;
    bottom: -0.2em;
    display: grid;
    place-items: center;
    width: 1.35em;
    height: 1.35em;
    border-radius: 50%;
    background: var(--ink);
    color: #05090b;
    font-size: 0.85em;
    font-weight: 800;
    line-height: 1;
  }
  @media (prefers-reduced-motion: reduce) {
    .grave,
    .living {
      transition: none;
    }
  }
  @keyframes breathe {
    to {
      transform: scale(1.02, 0.96);
    }
  }
</style>

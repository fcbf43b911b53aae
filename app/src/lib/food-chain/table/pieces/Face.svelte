<!-- @component A player as others see them: masked, until there is an animal to draw. `--face` is its size. -->
<script lang="ts">
  import type { Seat } from '@food-chain/rules-engine/food-chain';
  import Tombstone from '~icons/game-icons/tombstone';
  import Eye from '~icons/lucide/eye';
  import AnimalIcon from '#lib/ui/AnimalIcon.svelte';
  import Figure from '../figures/Figure.svelte';
  import type { Mark } from '../notebook.ts';
  import { seatColour } from './seat-colour.ts';

  const { seat, mark = null, dead = false }: { seat: Seat; mark?: Mark | null; dead?: boolean } = $props();
</script>

<span class={['face', mark?.source, { dead }]} style:--seat={seatColour(seat)} aria-hidden="true">
  {#if mark}
    <AnimalIcon icon={mark.role.icon} size="90%" />
  {:else if dead}
    <Tombstone width="62%" height="62%" />
  {:else}
    <span class="head"><Figure {seat} pose="head" /></span>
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
    grid-template: 100% / 100%;
    place-items: center;
    width: var(--face, 2.5rem);
    height: var(--face, 2.5rem);
    border: 2px solid color-mix(in srgb, var(--seat) 45%, transparent);
    border-radius: 50%;
    background: radial-gradient(circle at 50% 45%, color-mix(in srgb, var(--seat) 32%, #05090b), #0c1518 80%);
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
  .dead :global(img) {
    filter: grayscale(0.8);
  }
  .head {
    width: 100%;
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
</style>

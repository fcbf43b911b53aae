<!-- @component The table, as a ring of its animals. With `lit`, one glows for each person who waits. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Role } from '@food-chain/rules-engine/food-chain';
  import { byRank } from '#lib/food-chain/table/pieces/by-rank.ts';
  import AnimalIcon from '#lib/ui/AnimalIcon.svelte';
  import { USUAL_ANIMALS } from './usual-animals.ts';

  const { roles, lit, children }: { roles?: readonly Role[]; lit?: number; children: Snippet } = $props();

  const figures = $derived(roles ? byRank(roles) : USUAL_ANIMALS);
</script>

<div class="ring" style:--count={figures.length}>
  {#each figures as { icon, home }, index (index)}
    <span
      class={['seat', { empty: lit !== undefined && index >= lit }]}
      style:--index={index}
      style:color="var(--{home})"
    >
      <AnimalIcon {icon} size="84%" />
    </span>
  {/each}
  <div class="middle">{@render children()}</div>
</div>

<style>
  .ring {
    position: relative;
    container-type: inline-size;
    display: grid;
    place-items: center;
    aspect-ratio: 1;
  }
  .ring::before {
    content: '';
    position: absolute;
    inset: 8%;
    border: 1px dashed rgb(246 231 180 / 0.25);
    border-radius: 50%;
    background: radial-gradient(closest-side, rgb(7 13 28 / 0.85) 55%, rgb(7 13 28 / 0.35));
  }
  .seat {
    --turn: calc(1turn * var(--index) / var(--count));
    position: absolute;
    display: grid;
    place-items: center;
    width: min(16%, 220% / var(--count));
    aspect-ratio: 1;
    border: 1.5px solid;
    border-radius: 50%;
    background: color-mix(in srgb, currentColor 14%, #091216);
    box-shadow: 0 0 1.25rem -0.25rem currentColor;
    transform: rotate(var(--turn)) translateY(-42cqw) rotate(calc(-1 * var(--turn)));
    transition:
      filter 500ms,
      box-shadow 500ms;
    animation: arrive 600ms calc(var(--index) * 45ms) var(--ease) backwards;
  }
  .empty {
    box-shadow: none;
    filter: grayscale(1) brightness(0.42);
  }
  .middle {
    position: relative;
    display: grid;
    gap: 1.5cqw;
    width: 60%;
    text-align: center;
  }
  @keyframes arrive {
    from {
      opacity: 0;
    }
  }
</style>

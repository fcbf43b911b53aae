<!--
  @component The four habitats as one illustrated map. `inside` draws what stands in each; with `onchoose`, each is a
  button. A barred habitat can still be pressed, so that the game can say why it is barred.
-->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Area } from '@food-chain/rules-engine/food-chain';
  import Ban from '~icons/lucide/ban';
  import Check from '~icons/lucide/check';
  import Lock from '~icons/lucide/lock';
  import { m } from '#lib/paraglide/messages.js';
  import { HABITATS } from '../habitats.ts';
  import MapDrawing from './MapDrawing.svelte';

  interface Props {
    chosen?: Area | null;
    /** Left out of the whole game by its cast. */
    closed?: readonly Area[];
    /** Open to others, but not to this player now. */
    barred?: readonly Area[];
    onchoose?: (area: Area) => void;
    inside?: Snippet<[Area]>;
  }

  const { chosen = null, closed = [], barred = [], onchoose, inside }: Props = $props();
  const READING_ORDER: readonly Area[] = ['sky', 'forest', 'field', 'river'];
</script>

{#snippet habitat(area: Area)}
  {const { name, Icon } = $derived(HABITATS[area])}
  <span class={['name', { chosen: chosen === area }]}>
    {#if barred.includes(area)}<Lock aria-hidden="true" />{:else}<Icon aria-hidden="true" />{/if}
    {name()}
    {#if chosen === area}<Check aria-hidden="true" />{/if}
  </span>
  {@render inside?.(area)}
{/snippet}

<div class="map">
  <MapDrawing dimmed={barred} fogged={closed} />
  {#each READING_ORDER as area (area)}
    {#if closed.includes(area)}
      <div class="habitat" style:grid-area={area}>
        <span class="closed"><Ban aria-hidden="true" />{HABITATS[area].name()} · {m.ability_closed()}</span>
      </div>
    {:else if onchoose}
      <button
        type="button"
        class="habitat"
        style:grid-area={area}
        style:--habitat={HABITATS[area].colour}
        aria-pressed={chosen === area}
        onclick={() => onchoose(area)}
      >
        {@render habitat(area)}
      </button>
    {:else}
      <div class="habitat" style:grid-area={area} style:--habitat={HABITATS[area].colour}>
        {@render habitat(area)}
      </div>
    {/if}
  {/each}
</div>

<style>
  .map {
    position: relative;
    display: grid;
    grid-template: 'sky sky' 30fr 'forest field' 42fr 'river river' 28fr / minmax(0, 1fr) minmax(0, 1fr);
    width: 100%;
    aspect-ratio: var(--map-shape, 4 / 3);
    border-radius: var(--radius-lg);
    box-shadow:
      0 0 0 1px rgb(255 255 255 / 0.14),
      var(--shadow);
    isolation: isolate;
  }
  .habitat {
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    gap: var(--space-1);
    padding: var(--space-1);
    border: 0;
    border-radius: var(--radius-lg);
    background: none;
    outline-offset: -3px;
  }
  button {
    min-height: var(--touch);
  }
  button:hover,
  [aria-pressed='true'] {
    background: radial-gradient(
      closest-side,
      color-mix(in srgb, var(--habitat) 45%, transparent),
      transparent
    );
  }
  .name {
    display: inline-flex;
    align-items: center;
    gap: var(--space-1);
    padding: 2px var(--space-3);
    border: 1px solid var(--habitat);
    border-radius: 2rem;
    background: rgb(6 11 14 / 0.85);
    color: var(--habitat);
    font-weight: 750;
    transition: transform 200ms var(--ease);
  }
  .closed {
    display: inline-flex;
    align-items: center;
    gap: var(--space-1);
    padding-inline: var(--space-2);
    border-radius: 1rem;
    background: rgb(6 11 14 / 0.7);
    color: var(--ink-soft);
    font-size: var(--text-xs);
  }
  .chosen {
    background: var(--habitat);
    color: var(--ground);
    transform: scale(1.12);
  }
</style>

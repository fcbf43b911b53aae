<!-- @component A landscape at night. It fills, and lies behind, the nearest ancestor that is positioned and isolated. -->
<script lang="ts">
  import { SCENES, type Place } from './scenes.ts';
  import { row, star } from './shapes.ts';

  const { place = 'night' }: { place?: Place } = $props();
  const id = $props.id();
  const scene = $derived(SCENES[place]());
  const stars = row(star, { from: 0, to: 1200, count: 110, y: 0, depth: 440, size: 3.4 });
</script>

{#key place}
  <svg viewBox="0 0 1200 800" preserveAspectRatio="xMidYMax slice" aria-hidden="true">
    <linearGradient id="{id}-air" x2="0" y2="0.72">
      <stop stop-color={scene.zenith} />
      <stop offset="1" stop-color={scene.horizon} />
    </linearGradient>
    <radialGradient id="{id}-halo">
      <stop stop-color={scene.light} stop-opacity="0.3" />
      <stop offset="1" stop-color={scene.light} stop-opacity="0" />
    </radialGradient>
    <rect width="1200" height="800" fill="url(#{id}-air)" />
    <path d={stars} fill={scene.light} opacity="0.6" />
    <circle cx="690" cy="390" r="190" fill="url(#{id}-halo)" />
    <circle cx="690" cy="390" r="44" fill={scene.light} style:opacity="var(--moon, 0.3)" />
    {#each scene.layers as [colour, path], index (index)}
      <path d={path} fill={colour} />
    {/each}
  </svg>
{/key}

<style>
  svg {
    position: absolute;
    inset: 0;
    z-index: -1;
    width: 100%;
    height: 100%;
    border-radius: inherit;
    pointer-events: none;
    animation: appear 700ms ease-out;
  }
  @keyframes appear {
    from {
      opacity: 0;
    }
  }
</style>

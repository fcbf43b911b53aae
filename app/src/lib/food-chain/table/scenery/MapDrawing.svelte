<script lang="ts">
  import type { Area } from '@food-chain/rules-engine/food-chain';
  import { acacia, bird, cloud, grass, pine, reed, row, star } from './shapes.ts';

  const { dimmed, fogged }: { dimmed: readonly Area[]; fogged: readonly Area[] } = $props();
  const id = $props.id();

  const FOREST = 'M0 104Q70 84 130 100T212 106Q186 140 204 170T190 240H0z';
  const FIELD = 'M190 108Q260 88 320 102T400 96V240H170z';
  const RIVER = 'M0 222Q60 204 130 220T270 216 400 212V300H0z';
  const BOUNDS = {
    sky: { from: 0, to: 400, y: 30, depth: 60 },
    forest: { from: 10, to: 160, y: 120, depth: 100 },
    field: { from: 240, to: 400, y: 130, depth: 85 },
    river: { from: 0, to: 400, y: 250, depth: 56 },
  };
</script>

{#snippet fog(area: Area)}
  {#if fogged.includes(area)}
    {#each [0, 3, 7] as shift (shift)}
      <path
        d={row(cloud, { ...BOUNDS[area], y: BOUNDS[area].y + shift, count: 6, size: 26 })}
        fill="#cfd8e0"
        opacity="0.3"
      />
    {/each}
  {/if}
{/snippet}

<svg viewBox="0 0 400 300" preserveAspectRatio="none" aria-hidden="true">
  <linearGradient id="{id}-sky" x2="0" y2="1">
    <stop stop-color="#16123c" /><stop offset="1" stop-color="#6353ad" />
  </linearGradient>
  <linearGradient id="{id}-forest" x2="0" y2="1">
    <stop stop-color="#27714f" /><stop offset="1" stop-color="#0f3524" />
  </linearGradient>
  <linearGradient id="{id}-field" x2="0" y2="1">
    <stop stop-color="#b98a38" /><stop offset="1" stop-color="#60431b" />
  </linearGradient>
  <linearGradient id="{id}-river" x2="0" y2="1">
    <stop stop-color="#2c83b3" /><stop offset="1" stop-color="#0e3454" />
  </linearGradient>

  <g class={{ dimmed: dimmed.includes('sky'), fogged: fogged.includes('sky') }}>
    <rect width="400" height="120" fill="url(#{id}-sky)" />
    <path d={row(star, { from: 0, to: 400, count: 46, y: 2, depth: 66, size: 2.4 })} fill="#efe9ff" />
    <circle cx="334" cy="36" r="28" fill="#fff3c9" opacity="0.12" />
    <circle cx="334" cy="36" r="17" fill="#fff3c9" />
    <path d={cloud(66, 44, 18) + cloud(306, 58, 15)} fill="#8c7fd6" opacity="0.8" />
    <path d={bird(116, 26, 8) + bird(134, 38, 6) + bird(268, 24, 6)} fill="#d9d2ff" />
    <path d="M0 96l34-26 26 16 44-24 40 28 36-12 34 16 48-24 40 20 42-14 56 18v30H0z" fill="#2e2766" />
    {@render fog('sky')}
  </g>
  <g class={{ dimmed: dimmed.includes('field'), fogged: fogged.includes('field') }}>
    <path d={FIELD} fill="url(#{id}-field)" />
    <path d="M190 156q70-24 130-4t80-6v94H190z" fill="#4d3514" opacity="0.35" />
    <path d={acacia(358, 142, 52) + acacia(240, 118, 26)} fill="#2a1c0b" />
    <path d={row(grass, { from: 210, to: 400, count: 18, y: 160, depth: 46, size: 13 })} fill="#d9b45a" />
    <path d={row(grass, { from: 200, to: 400, count: 22, y: 224, size: 26 })} fill="#3a280f" />
    {@render fog('field')}
  </g>
  <g class={{ dimmed: dimmed.includes('forest'), fogged: fogged.includes('forest') }}>
    <path d={FOREST} fill="url(#{id}-forest)" />
    <path d={row(pine, { from: 0, to: 200, count: 17, y: 114, depth: 8, size: 42 })} fill="#2f8259" />
    <path d={row(pine, { from: 0, to: 196, count: 12, y: 158, depth: 12, size: 58 })} fill="#185339" />
    <path d={row(pine, { from: -6, to: 196, count: 9, y: 220, depth: 8, size: 78 })} fill="#0a2a1c" />
    <path d={row(star, { from: 10, to: 190, count: 9, y: 140, depth: 66, size: 3.4 })} fill="#e4ff9c" />
    {@render fog('forest')}
  </g>
  <g class={{ dimmed: dimmed.includes('river'), fogged: fogged.includes('river') }}>
    <path d={RIVER} fill="url(#{id}-river)" />
    <path
      d="M0 222Q60 204 130 220T270 216 400 212M40 244q12-5 24 0t24 0M96 274q12-5 24 0t24 0M300 238q12-5 24 0t24 0M316 252q9-4 18 0M262 280q12-5 24 0t24 0"
      fill="none"
      stroke="#9fdcf7"
      stroke-width="1.5"
      stroke-linecap="round"
      opacity="0.7"
    />
    <path d={row(reed, { from: 0, to: 44, count: 5, y: 302, size: 62 })} fill="#061a29" />
    <path d={row(reed, { from: 350, to: 396, count: 5, y: 303, size: 56 })} fill="#061a29" />
    {@render fog('river')}
  </g>
</svg>

<style>
  svg {
    position: absolute;
    inset: 0;
    z-index: -1;
    width: 100%;
    height: 100%;
    border-radius: inherit;
  }
  g {
    transition: filter 300ms;
  }
  .dimmed {
    filter: saturate(0.25) brightness(0.5);
  }
  .fogged {
    filter: grayscale(1) brightness(0.45);
  }
</style>

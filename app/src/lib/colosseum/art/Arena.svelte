<!-- @component The stands, wall and sand, from afternoon to night by tier. Children stand on the sand. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const {
    tier,
    cheering = false,
    children,
  }: { tier: number; cheering?: boolean; children?: Snippet } = $props();
  const id = $props.id();

  /** The part that must fit. The scenery runs far past it, to fill any shape of screen. */
  const FRAME = { viewBox: '-215 -250 430 285', preserveAspectRatio: 'xMidYMax meet' };
  const TORCHES = [-470, -190, 190, 470];
  const BANNERS = [-610, -330, 330, 610];
</script>

<svg {...FRAME} data-tier={tier} aria-hidden="true">
  <defs>
    <linearGradient id="{id}-sky" x2="0" y2="1">
      <stop offset="0.35" stop-color="var(--zenith)" /><stop offset="1" stop-color="var(--horizon)" />
    </linearGradient>
    <linearGradient id="{id}-dusk" x2="0" y2="1">
      <stop stop-color="var(--zenith)" stop-opacity="0.6" /><stop
        offset="1"
        stop-color="var(--zenith)"
        stop-opacity="0"
      />
    </linearGradient>
    <radialGradient id="{id}-glow">
      <stop stop-color="#ffe9a8" stop-opacity="0.75" /><stop
        offset="1"
        stop-color="#ffb347"
        stop-opacity="0"
      />
    </radialGradient>
    <radialGradient id="{id}-gloom" gradientUnits="userSpaceOnUse" cx="0" cy="-70" r="620">
      <stop offset="0.25" stop-color="#160b07" stop-opacity="0" /><stop
        offset="1"
        stop-color="#160b07"
        stop-opacity="0.85"
      />
    </radialGradient>
    <pattern id="{id}-arches" x="-24" y="-370" width="48" height="60" patternUnits="userSpaceOnUse">
      <path d="M0 0H48V60H38V30A14 14 0 0 0 10 30V60H0Z" fill="var(--stone)" />
      <path d="M0 0H48V5H0ZM0 8H3V60H0ZM45 8H48V60H45Z" fill="#000" opacity="0.2" />
    </pattern>
    <pattern id="{id}-crowd" width="93" height="44" y="-250" patternUnits="userSpaceOnUse">
      {#each [7, 23, 38, 54, 70, 85] as x, seat (x)}
        {#each [0, 1] as row (row)}
          <path
            transform="translate({x + row * (seat % 2 ? -5 : 3)} {row * 22 + ((seat * 5 + row) % 3)})"
            d="M-6 22V15Q-6 11-2 10A4 4 0 1 1 2 10Q6 11 6 15V22Z{(seat + row * 2) % 4
              ? ''
              : 'M4 14L8 2l2 1L7 16Z'}"
            fill={['#3a1c12', '#7d2f20', '#2a150e', '#b08558', '#4a2a3c'][(seat + row * 3) % 5]}
          />
        {/each}
      {/each}
    </pattern>
    <pattern id="{id}-key" width="20" height="14" y="-158" patternUnits="userSpaceOnUse">
      <path d="M0 12H4V2H16V9H10V6M4 12H20" fill="none" stroke="#dfa23e" stroke-width="1.5" />
    </pattern>
    <pattern id="{id}-blocks" width="72" height="48" y="-144" patternUnits="userSpaceOnUse">
      <path d="M0 24H72M0 48H72M18 0V24M54 24V48" stroke="#5b2a12" stroke-opacity="0.18" />
    </pattern>
  </defs>

  <g transform="translate(0 -46)">
    <path d="M-1500-900H1500V-240H-1500Z" fill="url(#{id}-sky)" />
    <path d="M-1500-310H1500V-250H-1500ZM-1500-370H60l14 20l22 4l10 36H-1500Z" fill="url(#{id}-arches)" />
    <path d="M-1500-251H1500V-150H-1500Z" fill="var(--stone)" />
    <path class={['crowd', { cheering }]} d="M-1500-250H1500V-150H-1500Z" fill="url(#{id}-crowd)" />
    <path d="M-1500-251H1500V-160H-1500Z" fill="url(#{id}-dusk)" />

    <path d="M-1500-162H1500V6H-1500Z" fill="var(--wall)" />
    <path d="M-1500-144H1500V6H-1500Z" fill="url(#{id}-blocks)" />
    <path d="M-1500-162H1500V-141H-1500Z" fill="#3a1c12" />
    <path d="M-1500-158H1500V-144H-1500Z" fill="url(#{id}-key)" />
  </g>
  <g opacity="0.45" transform="translate(0 10) scale(1.3)">
    <path d="M-30-40V-98A30 30 0 0 1 30-98V-40Z" fill="#5b2a12" stroke="#f6cf8c" stroke-width="5" />
    <path
      d="M-18-120V-40M-6-126V-40M6-126V-40M18-120V-40M-28-96H28M-28-68H28"
      stroke="#2a150e"
      stroke-width="2.5"
    />
  </g>
  {#each BANNERS as x (x)}
    <g transform="translate({x} -208)">
      <path d="M-22 0H22V84L0 70L-22 84Z" fill="#8f1f1a" />
      <circle cy="36" r="11" fill="none" stroke="#dfa23e" stroke-width="4" stroke-dasharray="4 2" />
    </g>
  {/each}

  <path d="M-1500-42H1500V200H-1500Z" fill="var(--sand)" />
  <path d="M-1500-42H1500V-33H-1500Z" fill="#5b2a12" opacity="0.25" />
  <path
    d="M-330 8h46M-196-18h34M-40 20h60M20-20h28M150 22h44M270-10h50M-150 26h22M390 14h36M-450-14h40"
    stroke="#8a4a1e"
    stroke-opacity="0.3"
    stroke-width="2"
    stroke-linecap="round"
  />
  <ellipse cy="-50" rx="260" ry="120" fill="url(#{id}-glow)" opacity="0.55" />
  <path d="M-1500-900H1500V200H-1500Z" fill="url(#{id}-gloom)" />
</svg>
<!-- What moves has a layer of its own, so that a phone does not paint the scenery again for every frame. -->
<svg class="moving" {...FRAME} aria-hidden="true">
  {#each TORCHES as x (x)}
    <g transform="translate({x} -140)">
      <circle cy="-8" r="62" fill="url(#{id}-glow)" />
      <g class="flame" style:animation-delay="{x}ms">
        <path d="M-8 0C-14-14-2-18-1-34C4-24 15-14 8 0Z" fill="#f2611d" />
        <path d="M-4 0C-7-8-1-11 0-20C3-13 8-8 4 0Z" fill="#ffe9a8" />
      </g>
      <path d="M-11-1H11L4 9L2 30H-2L-4 9Z" fill="#2a150e" />
    </g>
  {/each}
  {@render children?.()}
</svg>

<style>
  svg {
    --zenith: #40222a;
    --horizon: #f5b35c;
    --stone: #7a4526;
    --wall: #d68a45;
    --sand: #e9b468;
    position: absolute;
    inset: var(--headroom, 0px) 0 0;
    width: 100%;
    height: calc(100% - var(--headroom, 0px));
    overflow: visible;
  }
  [data-tier='2'] {
    --zenith: #2c1230;
    --horizon: #e2573a;
    --stone: #5a2a22;
    --wall: #c96a38;
    --sand: #dd9a58;
  }
  [data-tier='3'] {
    --zenith: #0b0d22;
    --horizon: #34346b;
    --stone: #2c2033;
    --wall: #a85c36;
    --sand: #c98a52;
  }
  .moving {
    will-change: transform;
  }
  .flame {
    animation: flicker 340ms steps(3) infinite alternate;
    animation-play-state: var(--ambience, running);
  }
  .cheering {
    animation: cheer 160ms ease-out 6 alternate;
  }
  @keyframes flicker {
    to {
      transform: scale(0.88, 1.16) skewX(7deg);
    }
  }
  @keyframes cheer {
    to {
      transform: translateY(-5px);
    }
  }
</style>

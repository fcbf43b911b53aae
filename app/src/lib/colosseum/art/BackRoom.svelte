<!-- @component The brick vaults beneath the arena, where the stall and the barracks fire are. -->
<script lang="ts">
  import { moved, oval, type Drawing } from './shapes.ts';
  import { SHIELDS, WEAPONS } from './arms.ts';
  import Figure from './Figure.svelte';
  import Painted from './Painted.svelte';

  const { place, image, looks }: { place: 'shop' | 'rest'; image: string; looks: readonly string[] } =
    $props();
  const id = $props.id();

  const racked = (look: string, at: string): Drawing =>
    moved(WEAPONS[look]?.drawing ?? SHIELDS[look] ?? [], at);
  const STALL: Drawing = [
    ['wood', 'M10 0V-150H16V0ZM204 0V-150H210V0ZM16-112H204V-107H16Z'],
    ...racked('longsword', 'translate(38 -50)'),
    ...racked('axe', 'translate(60 -54)'),
    ...racked('round', 'translate(180 -80) scale(0.8)'),
    ['cloth', 'M104-46Q102-88 126-90Q150-88 148-46Z'],
    ['skin', `${oval(124, -101, 12)}M114-104l-7 7l7 1ZM112-82L88-58L72-62L70-54L92-48L118-72Z`],
    ['bone', 'M114-94Q124-88 134-98Q134-80 118-76ZM115-104q3-3 7 0q-4 2-7 0Z'],
    ['bone', 'M0-128L14-158H206L220-128Z'],
    [
      'cloth',
      'M0-128L14-158H41L31-128q-15 14-31 0M63-128L69-158H96L94-128q-15 14-31 0M126-128L124-158H151L157-128q-15 14-31 0M189-128L179-158H206L220-128q-15 14-31 0',
    ],
    ['wood', 'M4-48H216V-40H208V0H12V-40H4Z'],
    ['etch', 'M12-40H208M12-26H208M12-13H208'],
    ['bronze', `${oval(160, -51, 7, 2.5)}${oval(161, -55, 7, 2.5)}${oval(146, -51, 6, 2.5)}`],
  ];
  const HEARTH: Drawing = [
    ...racked('trident', 'translate(190 -54) rotate(7)'),
    ...racked('tower', 'translate(160 -42) scale(0.9)'),
    ['skin', 'M26-44H94Q88-24 68-22L82 0H75L60-20L45 0H38L52-22Q32-24 26-44Z'],
    ['bronze', 'M23-48H97V-42H23Z'],
  ];
</script>

<svg viewBox="-200 -172 430 186" preserveAspectRatio="xMidYMid meet" aria-hidden="true">
  <defs>
    <pattern id="{id}-bricks" width="44" height="28" patternUnits="userSpaceOnUse">
      <path d="M0 14H44M0 28H44M11 0V14M33 14V28" stroke="#5b2a12" stroke-opacity="0.3" />
    </pattern>
    <radialGradient id="{id}-light" gradientUnits="userSpaceOnUse" cx="10" cy="-70" r="400">
      <stop stop-color="#ffd98a" stop-opacity="0.6" />
      <stop offset="0.4" stop-color="#c2602a" stop-opacity="0.15" />
      <stop offset="1" stop-color="#160d09" stop-opacity="0.95" />
    </radialGradient>
  </defs>
  <path d="M-1500-900H1500V900H-1500Z" fill="#b8642f" />
  <path d="M-1500-900H1500V-14H-1500Z" fill="url(#{id}-bricks)" />
  <path
    d="M-215-14V-110A230 170 0 0 1 245-110V-14"
    fill="none"
    stroke="#5b2a12"
    stroke-opacity="0.5"
    stroke-width="34"
    stroke-dasharray="26 3"
  />
  <path d="M-1500-14H1500V900H-1500Z" fill="#8a4a22" />
  <path d="M-1500-900H1500V900H-1500Z" fill="url(#{id}-light)" />
  {#if place === 'rest'}
    <g transform="translate(60 -46)">
      <g class="flame">
        <path
          d="M-28 0C-40-30-14-34-14-62C-6-54-2-50 0-86C14-62 16-52 22-56C26-36 40-24 28 0Z"
          fill="#f2611d"
        />
        <path d="M-15 0C-22-20-4-24 0-50C8-30 24-18 15 0Z" fill="#ffe9a8" />
      </g>
    </g>
  {/if}
  <g style:--cloth="#8f1f1a"><Painted drawing={place === 'shop' ? STALL : HEARTH} /></g>
  <g transform="translate(-100 4) scale(0.84)"><Figure {image} {looks} /></g>
</svg>

<style>
  svg {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
  }
  .flame {
    animation: flicker 420ms steps(4) infinite alternate;
    animation-play-state: var(--ambience, running);
  }
  @keyframes flicker {
    to {
      transform: scale(0.92, 1.12) skewX(6deg);
    }
  }
</style>

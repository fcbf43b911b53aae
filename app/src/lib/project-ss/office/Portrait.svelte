<!-- @component A file photograph, with the eyes redacted. -->
<script lang="ts">
  import type { Sender } from '@food-chain/rules-engine/project-ss';
  import { LIKENESSES, type Shape } from './portraits.ts';

  const { sender }: { sender: Sender } = $props();
</script>

{#snippet shapes(list: readonly Shape[])}
  {#each list as [fill, d] (fill + d)}<path {fill} {d} />{/each}
{/snippet}

<svg viewBox="0 0 100 100" preserveAspectRatio="xMidYMax meet" aria-hidden="true">
  {#if sender === 'sun'}
    {#each { length: 12 }, ray}
      <path d="M50 8l6 16H44z" fill="#f3b13c" transform="rotate({ray * 30} 50 52)" />
    {/each}
    <circle cx="50" cy="52" r="29" fill="#d8432a" />
    <path d="M46 65q4-2 8 0" fill="none" stroke="#1d1915" stroke-width="1.5" stroke-linecap="round" />
    <rect x="26" y="45" width="48" height="10" fill="#1d1915" transform="rotate(-3 50 50)" />
  {:else}
    {const {
      coat,
      skin = '#eec49a',
      behind = [],
      front,
      mouth,
      bar = '#1d1915',
    } = $derived(LIKENESSES[sender])}
    {@render shapes(behind)}
    <path d="M14 100c0-22 16-28 30-32h12c14 4 30 10 30 32z" fill={coat} />
    <path d="M44 58h12v12l-6 5-6-5z" fill={skin} />
    <path d="M44 60h12v7l-12-2z" fill="#0002" />
    <ellipse cx="50" cy="44" rx="17" ry="20" fill={skin} />
    <path d="M56 25a17 20 0 0 1 0 38c7-10 7-28 0-38z" fill="#0001" />
    {@render shapes(front)}
    <path
      d={mouth}
      fill="none"
      stroke="#6d2f22"
      stroke-width="1.5"
      stroke-linecap="round"
      stroke-linejoin="round"
    />
    <rect x="28" y="38" width="44" height="9" fill={bar} transform="rotate(-3 50 42)" />
  {/if}
</svg>

<style>
  svg {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
  }
</style>

<!-- @component A fighter alone, against a disc of fired clay. -->
<script lang="ts">
  import Figure from './Figure.svelte';

  const { image, looks }: { image: string; looks: readonly string[] } = $props();
</script>

<svg viewBox="-125 -222 250 250" aria-hidden="true">
  <circle cy="-97" r="124" fill="#1b0e09" />
  <circle cy="-97" r="117" fill="none" stroke="#dfa23e" stroke-width="6" stroke-dasharray="9 6.3" />
  <circle cy="-97" r="109" fill="#d9803a" />
  <circle cy="-97" r="80" fill="#e69a4f" />
  <path d="M-66-10H66A109 109 0 0 1-66-10Z" fill="#7c3f1b" />
  <g transform="translate(0 -10) scale(0.88)"><Figure {image} {looks} /></g>
</svg>

<style>
  svg {
    display: block;
    width: 100%;
  }
</style>

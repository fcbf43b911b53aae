<!-- @component Seoul at the hour before dawn. The second sun climbs with Entropy, unless it is `away`. -->
<script lang="ts">
  const { entropy, away = false }: { entropy: number; away?: boolean } = $props();
</script>

<svg viewBox="0 0 300 130" preserveAspectRatio="xMaxYMax slice" style:--dawn="{entropy}%" aria-hidden="true">
  <rect class="sky" width="300" height="130" />
  <circle cx="46" cy="62" r="11" fill="#f7ecc9" />
  <g class="second" visibility={away ? 'hidden' : undefined} style:translate="0 {-0.55 * entropy}px">
    <circle cx="246" cy="118" r="58" fill="#ffd98a22" />
    <circle cx="246" cy="118" r="42" fill="#ffd98a44" />
    <circle cx="246" cy="118" r="27" fill="#d8432a" />
  </g>
  <path fill="#2d3b3c99" d="M0 108l26-12 22 6 30-18 28 16 40 4 46-10 34 14 40-2 34-8v32H0z" />
  <path fill="#2d3b3c" d="M77 86V72h-2v-4h2l1-14 1 14h2v4h-2v14z" />
  <path
    fill="#1e2a2b"
    d="M0 130v-16h10v-8h12v12h8v-14h14v10h10v6h10v-10h14v8h120v-8h10v8h8v-4h12v6h14q6-1 9-6h18q3 5 9 6h2v-18h10v10h10v18z"
  />
</svg>

<style>
  svg {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
  }
  .sky {
    fill: color-mix(in oklab, #f09a4a var(--dawn), var(--sky-tint, #6f9590));
  }
  .second {
    transition: translate 1.2s var(--ease);
  }
</style>

<script lang="ts">
  import type { Drawing } from './shapes.ts';

  const { drawing = [] }: { drawing: Drawing | undefined } = $props();
</script>

{#each drawing as [paint, d, transform], index (index)}<path class={paint} {d} {transform} />{/each}

<style>
  path {
    stroke: #1b0e09;
    stroke-width: 1.2;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .skin {
    fill: var(--skin, #1b0e09);
    stroke: none;
  }
  .shade {
    fill: #301a10;
    stroke: none;
  }
  .bronze {
    fill: #dfa23e;
  }
  .steel {
    fill: #d5d9d8;
  }
  .cloth {
    fill: var(--cloth);
  }
  .wood {
    fill: #7c3f1b;
  }
  .bone {
    fill: #f7ecd2;
    stroke-width: 0.6;
  }
  .line,
  .etch,
  .cord {
    fill: none;
  }
  .line {
    stroke: #d98a48;
  }
  .etch {
    stroke-opacity: 0.55;
  }
  .cord {
    stroke: #f7e2b0;
    stroke-width: 1.6;
  }
</style>

<script lang="ts">
  import type { Seat } from '@food-chain/rules-engine/food-chain';
  import { seatColour } from './seat-colour.ts';

  const { seat }: { seat: Seat } = $props();
</script>

<span style:background={seatColour(seat)}>{seat}</span>

<style>
  span {
    display: inline-grid;
    place-items: center;
    min-width: 1.6em;
    height: 1.6em;
    border-radius: 1em;
    box-shadow: 0 0 0 1.5px #05090b;
    color: #05090b;
    font-weight: 800;
    line-height: 1;
  }
</style>

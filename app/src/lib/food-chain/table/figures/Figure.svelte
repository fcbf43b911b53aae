<!-- @component A seat's masked figure, as wide as its parent. It is decoration: name the player beside it. -->
<script lang="ts">
  import type { Seat } from '@food-chain/rules-engine/food-chain';
  import { figureUrl, type Pose } from './figures.ts';

  const { seat, pose = 'standing' }: { seat: Seat; pose?: Pose } = $props();
</script>

<img class={pose} src={figureUrl(seat, pose)} alt="" draggable="false" />

<style>
  img {
    display: block;
    width: 100%;
    aspect-ratio: 4 / 5;
    pointer-events: none;
  }
  .head {
    aspect-ratio: 1;
  }
</style>

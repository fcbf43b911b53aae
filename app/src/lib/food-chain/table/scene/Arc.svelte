<!-- @component An arrow from one face to another. -->
<script lang="ts">
  import type { Spot } from './spots.ts';

  const { from, to, kind }: { from: Spot; to: Spot; kind: 'whisper' | 'attack' } = $props();

  const path = $derived.by(() => {
    const [across, down] = [to.x - from.x, to.y - from.y];
    // It bows upwards, but never out of the clearing.
    const bow = Math.min(Math.hypot(across, down) * 0.2 + from.size * 0.7, from.y + to.y - 8);
    const turn = Math.atan2(down * Math.sign(across || 1), Math.abs(across));
    const bend = {
      x: from.x + across / 2 + Math.sin(turn) * bow,
      y: from.y + down / 2 - Math.cos(turn) * bow,
    };
    const edge = ({ x, y, size }: Spot): { x: number; y: number; angle: number } => {
      const angle = Math.atan2(bend.y - y, bend.x - x);
      return { x: x + Math.cos(angle) * size * 0.3, y: y + Math.sin(angle) * size * 0.3, angle };
    };
    const [start, end] = [edge(from), edge(to)];
    const barb = (side: number): string =>
      `${end.x + Math.cos(end.angle + side) * 10} ${end.y + Math.sin(end.angle + side) * 10}`;
    return {
      shaft: `M${start.x} ${start.y}Q${bend.x} ${bend.y} ${end.x} ${end.y}`,
      head: `M${barb(0.55)}L${end.x} ${end.y}L${barb(-0.55)}`,
    };
  });
</script>

<svg class={kind} data-arc={kind}>
  <path class="shadow" d={path.shaft + path.head} />
  <path class="shaft" d={path.shaft} />
  <path d={path.head} />
</svg>

<style>
  svg {
    position: absolute;
    width: 100%;
    height: 100%;
    fill: none;
    stroke: #ff5a48;
    stroke-width: 3.5;
    stroke-linecap: round;
    stroke-linejoin: round;
    animation: appear 250ms;
  }
  .shadow {
    stroke: rgb(20 10 40 / 0.75);
    stroke-width: 7;
  }
  .whisper {
    stroke: #e2d4ff;
  }
  .whisper .shaft {
    stroke-dasharray: 1 7;
    animation: travel 400ms linear infinite;
  }
  @keyframes appear {
    from {
      opacity: 0;
    }
  }
  @keyframes travel {
    to {
      stroke-dashoffset: -8;
    }
  }
</style>

<!-- @component An attack, acted out. Only the drawings move, so that no button slips from under a finger. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { prefersReducedMotion } from 'svelte/motion';
  import type { Outcome } from '@food-chain/rules-engine/food-chain';
  import Shield from '~icons/lucide/shield';
  import Arc from './Arc.svelte';
  import Claws from './Claws.svelte';
  import type { Spot } from './spots.ts';

  const { from, to, outcome }: { from: Spot; to: Spot; outcome: Outcome } = $props();
  const LUNGE_MS = 760;
  const IMPACT_MS = 340;
  const struck = $derived(outcome === 'backfire' ? from : to);

  onMount(() => {
    if (prefersReducedMotion.current) return;
    const [across, down] = [to.x - from.x, to.y - from.y];
    const reach = 1 - (to.size * 0.45) / Math.hypot(across, down);
    const lean = across < 0 ? -1 : 1;
    from.body.querySelector('[data-drawing]')?.animate(
      [
        { zIndex: 1 },
        {
          offset: 0.22,
          transform: `translateX(${-lean * 8}px) rotate(${-lean * 12}deg) scale(1.05, 0.88)`,
          easing: 'ease-in',
        },
        {
          offset: IMPACT_MS / LUNGE_MS,
          transform: `translate(${across * reach}px, ${down * reach}px) rotate(${lean * 22}deg) scale(1.25)`,
          easing: 'ease-in-out',
        },
        { zIndex: 1 },
      ],
      LUNGE_MS,
    );
    to.body
      .querySelector('[data-drawing]')
      ?.animate(
        { rotate: ['0deg', `${lean * 20}deg`, `${-lean * 8}deg`, '0deg'] },
        { delay: IMPACT_MS, duration: 360 },
      );
  });
</script>

<Arc {from} {to} kind="attack" />
<div
  style:left="{struck.x}px"
  style:top="{struck.y + struck.size * 0.15}px"
  style:width="{struck.size * (outcome === 'nothing' ? 0.6 : 0.9)}px"
  style:--impact="{outcome === 'backfire' ? LUNGE_MS : IMPACT_MS}ms"
>
  {#if outcome === 'nothing'}<span><Shield width="100%" height="100%" /></span>{:else}<Claws />{/if}
</div>

<style>
  div {
    position: absolute;
    translate: -50% -50%;
  }
  span {
    display: flex;
    color: var(--ink);
    animation: parry 250ms var(--impact) var(--ease) backwards;
  }
  span :global(path) {
    fill: #47607a;
  }
  @keyframes parry {
    from {
      opacity: 0;
      scale: 2;
    }
  }
</style>

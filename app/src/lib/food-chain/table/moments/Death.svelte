<!-- @component The player's own death. The killer stays masked, and so does the player while secrets are hidden. -->
<script lang="ts">
  import type { GameEvent } from '@food-chain/rules-engine/food-chain';
  import AnimalIcon from '#lib/ui/AnimalIcon.svelte';
  import Figure from '../figures/Figure.svelte';
  import { getPlay } from '../play.svelte.ts';
  import Claws from '../scene/Claws.svelte';
  import { describeEvent } from '../words/events.ts';
  import { tellDeath } from '../words/fate.ts';
  import Curtain from './Curtain.svelte';

  const { event, onend }: { event: GameEvent; onend: () => void } = $props();
  const play = getPlay();
  const { view, discreet } = $derived(play);
  const killer = $derived(view.me.death?.by);
</script>

<Curtain mood="death" title={tellDeath(view, event, discreet)} {onend}>
  {#snippet picture()}
    {#if killer}<span class="killer"><Figure seat={killer} /></span>{/if}
    <span class="victim">
      <span class={['falling', { masked: discreet }]}>
        {#if discreet}<Figure seat={view.me.seat} />{:else}<AnimalIcon
            icon={play.role.icon}
            size="100%"
          />{/if}
      </span>
      {#if killer}<span class="claws"><Claws /></span>{/if}
    </span>
  {/snippet}
  <span>{describeEvent(view, event, view.me.seat)}</span>
</Curtain>

<style>
  .killer {
    z-index: 1;
    width: calc(var(--picture) * 0.85);
    rotate: 8deg;
    animation: lunge 800ms ease-in-out;
  }
  .victim {
    --impact: 400ms;

    position: relative;
    width: calc(var(--picture) * 0.9);
    aspect-ratio: 1;
  }
  .falling {
    position: absolute;
    inset: 0;
    display: flex;
    filter: saturate(0.45) brightness(0.85);
    rotate: 16deg;
    animation: fall 900ms var(--impact) var(--ease) backwards;
  }
  .masked {
    inset-inline: 10%;
  }
  .claws {
    position: absolute;
    inset: 22% 10% auto 26%;
  }
  @keyframes lunge {
    25% {
      transform: translateX(-25%) rotate(-20deg);
    }
    50% {
      transform: translateX(55%) rotate(18deg) scale(1.25);
    }
  }
  @keyframes fall {
    from {
      filter: none;
      rotate: 0deg;
    }
  }
</style>

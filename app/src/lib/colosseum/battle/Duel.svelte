<!-- @component The two fighters on the sand, acting out the events that the session plays. -->
<script lang="ts">
  import { SIDES, type BattleView, type View } from '@food-chain/rules-engine/colosseum';
  import { untrack } from 'svelte';
  import Arena from '../art/Arena.svelte';
  import Figure from '../art/Figure.svelte';
  import { getSession } from '../session.svelte.ts';
  import { perform, shoutOf } from './animations.ts';

  const { view, battle }: { view: View; battle: BattleView } = $props();
  const session = getSession();
  // What was played before this tab was opened is not acted out again.
  const stale = new Set(session.played);

  const PLACES = { player: -100, enemy: 100 };

  let stage: HTMLElement;
  const fresh = $derived(session.played.filter((beat) => !stale.has(beat)));
  const cheering = $derived(fresh.some(({ event }) => event.type === 'tip' || event.type === 'fall'));

  $effect(() => {
    const event = session.beat?.event;
    if (event) untrack(() => perform(stage, event));
  });
</script>

<div class="stage" bind:this={stage}>
  <Arena tier={view.tier} {cheering}>
    {#each SIDES as side (side)}
      {const { image, looks } = $derived(side === 'player' ? view.hero : battle.foe)}
      {const x = $derived(PLACES[side])}
      <g data-side={side} transform="translate({x} 6) scale({-Math.sign(x)} 1)">
        <ellipse rx="62" ry="7" fill="#5b2a12" opacity="0.35" />
        <g class={['entering', { fallen: battle[side].hp === 0 }]} style:--breath={x > 0 ? '1.1s' : null}>
          <g class="body">
            <Figure {image} {looks} />
            <path class={['ward', { up: battle[side].armor > 0 }]} d="M62-168Q112-88 62-8Q92-88 62-168Z" />
          </g>
        </g>
        <g transform="translate(14 -88)">
          <path class="slash" d="M52-58Q-8-22-48 52Q8 2 52-58ZM-24-34Q6 4 40 24Q10-10-24-34Z" />
          <g transform="translate(56 0)">
            <path class="sparks" d="M0-44L6-10L34-28L12 0L42 14L8 9L4 44L-6 10L-32 26L-11 0L-36-18L-7-9Z" />
          </g>
        </g>
      </g>
    {/each}
    {#each fresh as beat, order (beat)}
      {const shout = $derived(shoutOf(beat.event))}
      {#if shout && beat.event.type !== 'turn'}
        {const x = $derived(beat.event.type === 'tip' ? 0 : PLACES[beat.event.side])}
        <g transform="translate({x} {-56 - (order % 3) * 26})">
          <text class={[shout.tone, { latest: beat === session.beat }]}>{shout.text}</text>
        </g>
      {/if}
    {/each}
  </Arena>
</div>

<style>
  .stage {
    --headroom: 2.5rem;
    position: absolute;
    inset: 0;
  }
  .entering {
    transition:
      transform 600ms cubic-bezier(0.5, 0, 0.8, 0.6),
      opacity 400ms 650ms;
    animation: enter 450ms var(--ease);
  }
  .fallen {
    opacity: 0;
    transform: translate(20px, -14px) rotate(-84deg);
  }
  .ward {
    opacity: 0;
    fill: #cfeaff;
    stroke: #27628f;
    transition: opacity 200ms;
  }
  .up {
    opacity: 0.85;
  }
  .slash,
  .sparks {
    opacity: 0;
    fill: #fff6dc;
    stroke: #c9382b;
    stroke-width: 3;
  }
  .sparks {
    stroke: #27628f;
  }
  text {
    opacity: 0;
    fill: #fff6dc;
    stroke: #1b0e09;
    stroke-width: 6;
    stroke-linejoin: round;
    paint-order: stroke;
    font: 800 22px var(--display);
    text-anchor: middle;
    animation: shout 950ms ease-out;
  }
  .wound {
    fill: #ff7a5e;
    font-size: 42px;
  }
  .armor {
    fill: var(--steel);
  }
  .good {
    fill: var(--good);
  }
  .gold {
    fill: #ffd76a;
  }
  @media (prefers-reduced-motion: reduce) {
    .latest {
      opacity: 1;
    }
  }
  @keyframes enter {
    from {
      transform: translateX(-120px);
    }
  }
  @keyframes shout {
    0% {
      opacity: 1;
      transform: scale(0.6);
    }
    15% {
      transform: translateY(-12px) scale(1.15);
    }
    70% {
      opacity: 1;
    }
    100% {
      transform: translateY(-48px);
    }
  }
</style>

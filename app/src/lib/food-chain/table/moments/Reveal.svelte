<!-- @component The end: the player's mask comes off, they are told their result, and the winners are named. -->
<script lang="ts">
  import { roleOf } from '@food-chain/rules-engine/food-chain';
  import { m } from '#lib/paraglide/messages.js';
  import AnimalIcon from '#lib/ui/AnimalIcon.svelte';
  import Figure from '../figures/Figure.svelte';
  import { seatColour } from '../pieces/seat-colour.ts';
  import { getPlay } from '../play.svelte.ts';
  import { nicknameAt } from '../words/events.ts';
  import { tellDeath, tellVerdict, victimOf } from '../words/fate.ts';
  import Curtain from './Curtain.svelte';

  const { onend }: { onend: () => void } = $props();
  const CONFETTI = 28;
  const play = getPlay();
  const { view } = $derived(play);
  const winners = $derived(view.results?.filter(({ won }) => won) ?? []);
  const won = $derived(winners.some(({ seat }) => seat === view.me.seat));
  const death = $derived(view.events.find((event) => victimOf(event) === view.me.seat));
</script>

<Curtain mood={won ? 'won' : 'lost'} title={tellVerdict(view)} {onend}>
  {#snippet picture()}
    {#if won}
      <span class="rays"></span>
      {#each { length: CONFETTI }, index}
        <i
          style:--turn="{index / CONFETTI}turn"
          style:--far={0.7 + (index % 4) * 0.13}
          style:background={seatColour(index)}
        ></i>
      {/each}
    {/if}
    <span class="animal"><AnimalIcon icon={play.role.icon} size="var(--picture)" /></span>
    <span class="mask"><Figure seat={view.me.seat} /></span>
  {/snippet}
  <span>{death ? tellDeath(view, death, false) : m.table_moment_survived()}</span>
  <span class="heading">{winners.length > 0 ? m.table_results_winners() : m.table_results_nobody()}</span>
  <span class="winners">
    {#each winners as { seat, role }, index (seat)}
      <span style:animation-delay="{1000 + index * 90}ms">
        <AnimalIcon icon={roleOf(view, role).icon} size="clamp(40px, 8cqmin, 72px)" />
        <bdi>{play.link.names?.[seat - 1] ?? nicknameAt(view, seat)}</bdi>
      </span>
    {/each}
  </span>
</Curtain>

<style>
  .animal {
    position: relative;
    display: flex;
    animation: pop 500ms 450ms var(--ease) backwards;
  }
  .mask {
    position: absolute;
    inset: 0 10%;
    opacity: 0;
    animation: unmask 750ms ease-in;
  }
  .rays {
    position: absolute;
    inset: -75%;
    background: repeating-conic-gradient(rgb(244 197 96 / 0.3) 0 10deg, transparent 0 24deg);
    mask: radial-gradient(closest-side, #000 25%, transparent);
    animation: spin 40s linear infinite;
  }
  i {
    position: absolute;
    top: 40%;
    left: 50%;
    width: 7px;
    height: 11px;
    border-radius: 2px;
    opacity: 0;
    transform: rotate(var(--turn)) translateY(calc(var(--picture) * var(--far) * -1.2)) rotate(250deg);
    animation: burst 2.4s 500ms var(--ease);
  }
  .heading {
    margin-top: var(--space-2);
    color: var(--accent);
    font-size: var(--text-sm);
    font-weight: 750;
  }
  .winners {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: var(--space-1) var(--space-2);
    color: var(--ink);
    font-size: var(--text-xs);
  }
  .winners > span {
    display: grid;
    justify-items: center;
    animation: pop 350ms var(--ease) backwards;
  }
  bdi {
    max-width: 6em;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  @keyframes pop {
    from {
      opacity: 0;
      scale: 0.4;
    }
    65% {
      scale: 1.12;
    }
  }
  @keyframes unmask {
    0%,
    60% {
      opacity: 1;
    }
    20% {
      transform: rotate(-6deg);
    }
    40% {
      transform: rotate(6deg);
    }
    60% {
      transform: scale(1.08, 0.9);
    }
    to {
      transform: translate(40%, -110%) rotate(40deg);
    }
  }
  @keyframes spin {
    to {
      rotate: 1turn;
    }
  }
  @keyframes burst {
    from {
      transform: rotate(var(--turn)) translateY(0) rotate(0deg);
    }
    0%,
    90% {
      opacity: 1;
    }
  }
</style>

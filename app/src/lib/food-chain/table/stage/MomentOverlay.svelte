<!-- @component A kill, a death or a peek, across the whole screen. It never takes a tap, and the log says the same. -->
<script lang="ts">
  import Tombstone from '~icons/game-icons/tombstone';
  import AnimalIcon from '#lib/ui/AnimalIcon.svelte';
  import type { Drama } from './drama.ts';

  const { drama }: { drama: Drama } = $props();
</script>

<div class={['overlay', drama.kind]} aria-hidden="true">
  <div class="subject">
    {#if drama.icon}
      <AnimalIcon icon={drama.icon} size="6rem" />
    {:else if drama.kind === 'death'}
      <Tombstone width="8rem" height="8rem" />
    {:else}
      <svg viewBox="0 0 120 110" width="150" fill="currentColor">
        <path d="M70 0Q50 44 4 82 42 38 70 0z" />
        <path d="M98 4Q70 60 16 106 60 52 98 4z" />
        <path d="M116 30Q96 74 52 108 88 66 116 30z" />
      </svg>
    {/if}
    <strong>{drama.title}</strong>
    {#if drama.detail}<span>{drama.detail}</span>{/if}
  </div>
</div>

<style>
  .overlay {
    position: absolute;
    inset: 0;
    z-index: 2;
    display: grid;
    place-items: center;
    padding: var(--space-4);
    pointer-events: none;
    animation: appear 200ms;
  }
  .subject {
    display: grid;
    justify-items: center;
    gap: var(--space-1);
    text-align: center;
  }
  strong {
    color: var(--ink);
    font-size: var(--text-xl);
    font-weight: 900;
  }
  span {
    color: var(--ink-soft);
  }
  /* Low on the screen, since the others here may still strike and must stay in sight. */
  .kill {
    align-items: end;
    padding-bottom: 16cqh;
    box-shadow: inset 0 0 6rem 0.5rem rgb(200 24 16 / 0.65);
    color: #ff4a3a;
  }
  .kill strong {
    padding: 0 var(--space-4);
    border-radius: 2rem;
    background: #380a07;
    font-size: var(--text-lg);
  }
  path {
    animation: slash 180ms ease-out backwards;
  }
  path:nth-child(2) {
    animation-delay: 60ms;
  }
  path:nth-child(3) {
    animation-delay: 120ms;
  }
  .death {
    background: radial-gradient(rgb(8 4 4 / 0.96) 30%, rgb(84 10 6 / 0.94));
    color: #aab2bb;
  }
  .death .subject {
    animation: rise 900ms var(--ease);
  }
  .peek .subject {
    padding: var(--space-5);
    border: 2px solid var(--accent);
    border-radius: var(--radius-lg);
    background: #0c1518;
    box-shadow: 0 0 5rem 2rem rgb(0 0 0 / 0.7);
    color: var(--accent);
    animation: turn 500ms var(--ease);
  }
  .peek strong {
    font-size: var(--text-lg);
  }
  @keyframes appear {
    from {
      opacity: 0;
    }
  }
  @keyframes slash {
    from {
      clip-path: inset(0 0 100% 100%);
    }
    to {
      clip-path: inset(0);
    }
  }
  @keyframes rise {
    from {
      transform: translateY(3rem) scale(0.8);
    }
  }
  @keyframes turn {
    from {
      transform: perspective(40rem) rotateY(90deg);
    }
  }
</style>

<!-- @component A kill or a peek. It takes no tap and leaves the figures in sight, since the others here may still strike. -->
<script lang="ts">
  import AnimalIcon from '#lib/ui/AnimalIcon.svelte';
  import type { Glimpse } from './drama.ts';

  const { glimpse }: { glimpse: Glimpse } = $props();
</script>

<div class={['overlay', glimpse.kind]} aria-hidden="true">
  <div class="subject">
    {#if glimpse.icon}<AnimalIcon icon={glimpse.icon} size="min(8rem, 26cqh)" />{/if}
    <strong>{glimpse.title}</strong>
    {#if glimpse.detail}<span>{glimpse.detail}</span>{/if}
  </div>
</div>

<style>
  .overlay {
    position: absolute;
    inset: 0;
    display: grid;
    place-items: end center;
    padding: var(--space-4) var(--space-4) 10cqh;
    animation: appear 200ms;
  }
  .subject {
    display: grid;
    justify-items: center;
    text-align: center;
  }
  strong {
    color: var(--ink);
    font-size: var(--text-lg);
    font-weight: 900;
  }
  span {
    color: var(--ink-soft);
  }
  .kill {
    align-items: start;
    padding-top: 12cqh;
    box-shadow: inset 0 0 6rem 0.5rem rgb(200 24 16 / 0.65);
    animation: appear 200ms 300ms backwards;
  }
  .kill strong {
    padding: var(--space-1) var(--space-5);
    border: 2px solid #ff4a3a;
    border-radius: 2rem;
    background: #380a07;
  }
  .peek .subject {
    padding: var(--space-3) var(--space-5);
    border: 2px solid var(--accent);
    border-radius: var(--radius-lg);
    background: radial-gradient(circle at 50% 35%, #33484e, #0c1518 70%);
    box-shadow: 0 0 5rem 2rem rgb(0 0 0 / 0.7);
    color: var(--accent);
    animation: turn 500ms var(--ease);
  }
  @keyframes appear {
    from {
      opacity: 0;
    }
  }
  @keyframes turn {
    from {
      transform: perspective(40rem) rotateY(90deg);
    }
  }
</style>

<script lang="ts">
  import type { Drawer } from './drawers.ts';

  const { drawers, onopen }: { drawers: readonly Drawer[]; onopen: (id: string) => void } = $props();
</script>

<footer>
  {#each drawers as { id, label, icon: Icon, badge, calling } (id)}
    <button type="button" class={{ calling }} onclick={() => onopen(id)}>
      <Icon aria-hidden="true" />{label}
      {#if badge}
        <b class={{ urgent: badge.urgent }} aria-hidden="true">{badge.text}</b>
        <span class="visually-hidden">{badge.meaning}</span>
      {/if}
    </button>
  {/each}
</footer>

<style>
  footer {
    display: flex;
    gap: 2px;
    margin-inline: calc(-1 * var(--space-3));
    padding-bottom: env(safe-area-inset-bottom);
    border-top: 2px solid #6b4a2a;
    background: #160d06;
  }
  button {
    position: relative;
    display: grid;
    flex: 1;
    place-content: center;
    justify-items: center;
    min-height: 3.125rem;
    padding: 0;
    border: 0;
    background: linear-gradient(#3d2816, #2a1a0d);
    font-size: var(--text-xs);
    outline-offset: -3px;
  }
  .calling {
    background: #6d4a14;
    box-shadow: 0 0 0 2px var(--accent) inset;
    font-weight: 700;
  }
  button:hover {
    filter: brightness(1.25);
  }
  button :global(svg) {
    color: var(--accent);
    font-size: var(--text-md);
  }
  b {
    position: absolute;
    top: 3px;
    left: calc(50% + 0.75rem);
    min-width: 1.125rem;
    padding-inline: 0.3em;
    border-radius: 1rem;
    background: var(--paper);
    color: #241d14;
    font-size: 0.6875rem;
  }
  .urgent {
    background: #c9281b;
    color: #fff;
  }
</style>

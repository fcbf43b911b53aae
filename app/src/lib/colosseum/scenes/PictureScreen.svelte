<!-- @component A whole screen given to one picture and a few words: the menu, the story, the endings. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const { picture, children }: { picture: Snippet; children: Snippet } = $props();
</script>

<div class="tableau">
  <div class="picture">{@render picture()}</div>
  <div class="words">{@render children()}</div>
</div>

<style>
  .tableau {
    display: grid;
    flex: 1;
    grid-template: minmax(11rem, 1fr) auto / minmax(0, 1fr);
    animation: appear 500ms;
  }
  .picture {
    position: relative;
    overflow: hidden;
  }
  .picture::after {
    position: absolute;
    inset: auto 0 0;
    height: 1.5rem;
    background: linear-gradient(transparent, var(--ground));
    content: '';
  }
  .words {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: center;
    gap: var(--space-3);
    width: min(100%, 28rem);
    margin-inline: auto;
    padding: var(--space-2) var(--space-4) max(var(--space-4), env(safe-area-inset-bottom));
  }
  .words :global(h1) {
    color: var(--accent);
    font-size: clamp(1.75rem, 8.5vw, 2.5rem);
    text-align: center;
  }
  @media (min-width: 60rem), (orientation: landscape) and (max-height: 32rem) {
    .tableau {
      grid-template: 1fr / minmax(0, 1fr) min(32rem, 55%);
    }
    .picture::after {
      inset: 0 0 0 auto;
      width: 5rem;
      height: auto;
      background: linear-gradient(90deg, transparent, var(--ground));
    }
  }
  @keyframes appear {
    from {
      opacity: 0;
    }
  }
</style>

<!-- @component The layout between fights: a picture with the hero's HP, the choices, and the way on. -->
<script lang="ts">
  import type { View } from '@food-chain/rules-engine/colosseum';
  import type { Snippet } from 'svelte';
  import { takeFocus } from '#lib/solo/focus.ts';
  import HealthBar from '../frame/HealthBar.svelte';

  interface Props {
    view: View;
    title: string;
    line: string;
    picture: Snippet;
    children: Snippet;
    footer: Snippet;
  }

  const { view, title, line, picture, children, footer }: Props = $props();
</script>

<div class="interlude">
  <div class="picture">{@render picture()}</div>
  <div class="choices">
    <header>
      <h2 {@attach takeFocus}>{title}</h2>
      <HealthBar hp={view.hero.hp} max={view.hero.stats.hp} />
      <p>{line}</p>
    </header>
    {@render children()}
    <footer>{@render footer()}</footer>
  </div>
</div>

<style>
  .interlude {
    display: grid;
    grid-template: minmax(7rem, 1fr) auto / minmax(0, 1fr);
    min-height: 100%;
  }
  .picture {
    position: relative;
    overflow: hidden;
  }
  .choices {
    display: grid;
    align-content: center;
    gap: var(--space-2);
    padding: var(--space-2) var(--space-3) 0;
  }
  header {
    display: grid;
    grid-template-columns: 1fr 6.5rem;
    align-items: center;
    gap: 0.125rem var(--space-2);
  }
  h2 {
    color: var(--accent);
    font-size: var(--text-lg);
  }
  header p {
    grid-column: 1 / -1;
    color: var(--ink-soft);
    font-size: var(--text-sm);
  }
  footer {
    position: sticky;
    bottom: 0;
    display: flex;
    gap: var(--space-2);
    padding-block: var(--space-2);
    background: var(--ground);
    font-size: var(--text-sm);
  }
  @media (orientation: landscape) and (max-height: 32rem) {
    .interlude {
      grid-template: 1fr / minmax(0, 1fr);
    }
    .picture {
      display: none;
    }
  }
  @media (min-width: 60rem) and (min-height: 32.01rem) {
    .interlude {
      grid-template: 1fr / minmax(0, 1fr) 34rem;
      gap: var(--space-3);
      padding: 0 var(--space-3) var(--space-3);
    }
    .picture {
      border-radius: var(--radius-lg);
    }
    h2 {
      font-size: var(--text-xl);
    }
  }
</style>

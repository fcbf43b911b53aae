<!--
@component A moment that fills the screen: a picture, then words. A tap or Escape ends it, and reaches nothing beneath.
Screen readers hear the same words from the announcer.
-->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { m } from '#lib/paraglide/messages.js';

  interface Props {
    mood: 'death' | 'won' | 'lost';
    title: string;
    picture: Snippet;
    children: Snippet;
    onend: () => void;
  }

  const { mood, title, picture, children, onend }: Props = $props();

  // A tap that was meant for the table must not end the moment before it is seen.
  const UNSKIPPABLE_MS = 600;
  const openedAt = performance.now();
</script>

<svelte:window onkeydown={({ key }) => key === 'Escape' && onend()} />

<button
  type="button"
  class={mood}
  data-moment={mood}
  tabindex="-1"
  aria-hidden="true"
  onmousedown={(event) => event.preventDefault()}
  onclick={() => performance.now() - openedAt > UNSKIPPABLE_MS && onend()}
>
  <span class="picture">{@render picture()}</span>
  <span class="words">
    <strong>{title}</strong>
    {@render children()}
    <small>{m.table_moment_skip()}</small>
  </span>
</button>

<style>
  button {
    --picture: min(17rem, 50cqw, 30cqh);

    position: absolute;
    inset: 0;
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    gap: var(--space-4);
    width: 100%;
    height: 100%;
    padding: var(--space-4);
    overflow: hidden;
    border: 0;
    background: radial-gradient(circle at 50% 38%, var(--glow), var(--dark) 70%);
    pointer-events: auto;
    animation: appear 200ms;
  }
  .death {
    --glow: #6e140e;
    --dark: #0d0405;
  }
  .won {
    --glow: #6b4d12;
    --dark: #100c06;
    --title: var(--accent);
  }
  .lost {
    --glow: #27384a;
    --dark: #06090d;
  }
  .picture {
    position: relative;
    display: flex;
    flex: none;
    align-items: end;
  }
  .words {
    position: relative;
    display: grid;
    justify-items: center;
    gap: var(--space-2);
    max-width: 44rem;
    color: var(--ink-soft);
    text-align: center;
    animation: rise 450ms 500ms var(--ease) backwards;
  }
  strong {
    color: var(--title, var(--ink));
    font-size: clamp(var(--text-lg), min(7.5cqw, 7cqh), 3rem);
    font-weight: 900;
    line-height: 1.2;
    text-wrap: balance;
  }
  small {
    margin-top: var(--space-2);
    font-size: var(--text-xs);
  }
  @container table (max-height: 32rem) and (min-aspect-ratio: 3 / 2) {
    button {
      --picture: min(22cqw, 50cqh);

      flex-direction: row;
      gap: var(--space-6);
    }
  }
  @keyframes appear {
    from {
      opacity: 0;
    }
  }
  @keyframes rise {
    from {
      opacity: 0;
      transform: translateY(1.5rem);
    }
  }
</style>

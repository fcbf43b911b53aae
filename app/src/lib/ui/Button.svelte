<script lang="ts">
  import type { HTMLAnchorAttributes, HTMLButtonAttributes } from 'svelte/elements';

  type Props = HTMLButtonAttributes &
    HTMLAnchorAttributes & {
      variant?: 'primary' | 'plain' | 'quiet' | 'danger';
      wide?: boolean;
    };

  const { variant = 'plain', wide = false, href, children, class: extra, ...rest }: Props = $props();
  const classes = $derived(['button', variant, { wide }, extra]);
</script>

{#if href}
  <a {href} class={classes} {...rest}>{@render children?.()}</a>
{:else}
  <button type="button" class={classes} {...rest}>{@render children?.()}</button>
{/if}

<style>
  .button {
    display: inline-flex;
    align-items: center;
    justify-content: center;
    gap: var(--space-2);
    min-width: var(--touch);
    min-height: var(--touch);
    padding: var(--space-1) var(--space-4);
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--surface-raised);
    color: var(--ink);
    font-weight: 650;
    line-height: 1.25;
    text-decoration: none;
    transition:
      transform 120ms var(--ease),
      filter 120ms;
  }
  .button:hover:not(:disabled) {
    filter: brightness(1.12);
  }
  .button:active:not(:disabled) {
    transform: scale(0.97);
  }
  .button:disabled {
    opacity: 0.5;
  }
  .primary {
    border-color: transparent;
    background: var(--accent);
    color: var(--on-accent);
  }
  .danger {
    border-color: transparent;
    background: var(--danger);
    color: var(--on-danger);
  }
  .quiet {
    padding-inline: var(--space-2);
    border-color: transparent;
    background: none;
    color: var(--ink-soft);
  }
  .wide {
    width: 100%;
  }
</style>

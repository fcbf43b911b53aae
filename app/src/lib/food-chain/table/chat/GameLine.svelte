<!-- @component A line from the game itself. Its band and icon are what no player's words can imitate. -->
<script lang="ts">
  import type { Component, Snippet } from 'svelte';
  import type { SVGAttributes } from 'svelte/elements';
  import Info from '~icons/lucide/info';
  import { m } from '#lib/paraglide/messages.js';

  interface Props {
    Icon?: Component<SVGAttributes<SVGSVGElement>>;
    tone?: 'plain' | 'fatal' | 'private';
    children: Snippet;
  }

  const { Icon = Info, tone = 'plain', children }: Props = $props();
</script>

<p class={tone}>
  <Icon aria-hidden="true" />
  <span>{@render children()}</span>
  {#if tone === 'private'}<span class="visually-hidden">({m.table_chat_only_you()})</span>{/if}
</p>

<style>
  p {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    padding: 0.1875rem var(--space-2);
    border-radius: 0.5rem;
    background: rgb(255 255 255 / 0.06);
    color: var(--ink-soft);
    font-size: 0.8125rem;
  }
  .fatal {
    background: #451512;
    color: #ffd3cd;
    font-weight: 650;
  }
  .private {
    outline: 1px dashed rgb(244 197 96 / 0.6);
    outline-offset: -1px;
    color: var(--accent);
  }
</style>

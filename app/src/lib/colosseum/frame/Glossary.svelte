<!-- @component Icons, each with its name and what it means. -->
<script lang="ts" module>
  import type { Component } from 'svelte';

  export interface Term {
    readonly icon: Component;
    readonly name: string;
    readonly value?: string;
    readonly help: string;
  }
</script>

<script lang="ts">
  const { terms }: { terms: readonly Term[] } = $props();
</script>

<ul>
  {#each terms as term (term.name)}
    <li>
      <term.icon aria-hidden="true" />
      <p>
        <b>{term.name}</b>{#if term.value}<strong>{term.value}</strong>{/if}<span>{term.help}</span>
      </p>
    </li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    gap: var(--space-2);
  }
  li {
    display: flex;
    gap: var(--space-3);
    color: var(--accent);
    font-size: 1.125rem;
  }
  p {
    color: var(--ink);
    font-size: var(--text-sm);
    line-height: 1.4;
  }
  strong {
    margin-left: var(--space-2);
    color: var(--accent);
  }
  span {
    display: block;
    color: var(--ink-soft);
    font-size: 0.8125rem;
  }
</style>

<!-- @component A titled card around a chart. Each chart is a real table, so a screen reader gets the figures. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    title: string;
    note?: string;
    legend?: Snippet;
    children: Snippet;
  }

  const { title, note, legend, children }: Props = $props();
</script>

<figure>
  <h3>{title}</h3>
  <table aria-label={title}>{@render children()}</table>
  {#if legend}<ul>{@render legend()}</ul>{/if}
  {#if note}<figcaption>{note}</figcaption>{/if}
</figure>

<style>
  figure {
    display: flex;
    flex-direction: column;
    gap: var(--space-2);
    min-width: 0;
    padding: var(--space-4) clamp(var(--space-3), 2.5vw, var(--space-5));
    border: 1px solid var(--line);
    border-radius: var(--radius-lg);
    background: var(--surface);
  }
  ul {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-1) var(--space-4);
    margin: 0;
    padding: 0;
    list-style: none;
  }
  ul :global(li) {
    display: flex;
    align-items: center;
    gap: var(--space-2);
  }
  table {
    width: 100%;
    border-collapse: collapse;
    table-layout: fixed;
    font-size: clamp(0.8125rem, 3vw, var(--text-sm));
    font-variant-numeric: tabular-nums;
  }
  table :global(td) {
    height: 2.25rem;
    padding: 0;
  }
  table :global(thead th:first-child) {
    width: clamp(6.5rem, 22vw, 8.5rem);
    text-align: start;
  }
  table :global(thead th) {
    padding: 0 0 var(--space-1);
    font-weight: 500;
  }
  ul,
  figcaption,
  table :global(thead) {
    color: var(--ink-soft);
    font-size: var(--text-xs);
  }
</style>

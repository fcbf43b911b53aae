<!-- @component A titled section that stays legible over a landscape. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const { title, children }: { title: string; children: Snippet } = $props();
  const id = $props.id();
</script>

<section aria-labelledby={id}>
  <h2 {id}>{title}</h2>
  {@render children()}
</section>

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: var(--space-3);
    padding: clamp(var(--space-3), 2.5vw, var(--space-5));
    border: 1px solid rgb(255 255 255 / 0.1);
    border-radius: var(--radius-lg);
    background: rgb(9 15 18 / 0.88);
  }
  h2 {
    color: var(--accent);
    font-size: var(--text-lg);
    font-weight: 800;
  }
</style>

<script lang="ts">
  const { text }: { text: string } = $props();
</script>

<p>{text}</p>

<style>
  p {
    color: var(--ink-soft);
    font-size: var(--text-sm);
  }
</style>

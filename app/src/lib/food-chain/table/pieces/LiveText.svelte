<!--
@component Words that must keep changing. A translator that ignores `translate="no"` swaps the text node that
Svelte would update, so each change draws a new one.
-->
<script lang="ts">
  const { text }: { text: string } = $props();
</script>

{#key text}<span>{text}</span>{/key}

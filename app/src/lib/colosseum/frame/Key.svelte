<!-- @component A control's shortcut, shown where there is likely to be a keyboard. -->
<script lang="ts">
  const { key }: { key: string | undefined } = $props();
</script>

{#if key}<kbd aria-hidden="true">{key}</kbd>{/if}

<style>
  kbd {
    display: none;
    min-width: 1.25rem;
    padding: 0 0.25rem;
    border: 1px solid color-mix(in srgb, currentcolor 40%, transparent);
    border-radius: 0.25rem;
    font: 600 0.6875rem/1.125rem var(--font);
    text-align: center;
  }
  @media (hover: hover) and (min-width: 40rem) {
    kbd {
      display: inline-block;
    }
  }
</style>

<!-- @component Marks the reader's own seat or row. -->
<script lang="ts">
  import { m } from '#lib/paraglide/messages.js';
</script>

<mark>{m.table_you()}</mark>

<style>
  mark {
    padding-inline: 0.5em;
    border-radius: 1em;
    background: var(--accent);
    color: var(--on-accent);
    font-size: var(--text-xs);
    font-weight: 700;
  }
</style>

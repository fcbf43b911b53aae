<!-- @component Where a seed is typed or pasted. Start the run from `readSeed(value) ?? newSeed()`. -->
<script lang="ts">
  import { m } from '#lib/paraglide/messages.js';

  let { value = $bindable() }: { value: string } = $props();
  const id = $props.id();
</script>

<div class="field">
  <label for={id}>{m.solo_seed()}</label>
  <input
    {id}
    bind:value
    placeholder={m.solo_seed_placeholder()}
    aria-describedby="{id}-hint"
    autocomplete="off"
    autocapitalize="characters"
    spellcheck="false"
  />
  <p id="{id}-hint">{m.solo_seed_hint()}</p>
</div>

<style>
  .field {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    align-items: center;
    gap: var(--space-1) var(--space-3);
    text-align: start;
  }
  label {
    font-weight: 650;
  }
  input {
    min-height: var(--touch);
    padding-inline: var(--space-3);
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--surface);
  }
  input::placeholder,
  p {
    color: var(--ink-soft);
  }
  p {
    grid-column: 1 / -1;
    font-size: var(--text-xs);
  }
</style>

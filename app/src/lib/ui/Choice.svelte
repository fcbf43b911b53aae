<!-- @component Radio buttons, drawn as tiles. -->
<script lang="ts" generics="Value extends string">
  interface Props {
    legend: string;
    options: readonly { value: Value; label: string; hint?: string }[];
    value: Value;
    disabled?: boolean;
    onchange: (value: Value) => void;
  }

  const { legend, options, value, disabled = false, onchange }: Props = $props();
  const name = $props.id();
</script>

<fieldset {disabled}>
  <legend>{legend}</legend>
  {#each options as option (option.value)}
    <label>
      <input type="radio" {name} checked={option.value === value} onchange={() => onchange(option.value)} />
      <b>{option.label}</b>
      {#if option.hint}<small>{option.hint}</small>{/if}
    </label>
  {/each}
</fieldset>

<style>
  fieldset {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(6rem, 1fr));
    gap: var(--space-2);
    min-width: 0;
    margin: 0;
    padding: 0;
    border: 0;
  }
  legend {
    margin-bottom: var(--space-1);
    padding: 0;
    font-weight: 650;
  }
  label {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    align-content: start;
    align-items: center;
    gap: 2px var(--space-2);
    min-height: var(--touch);
    padding: 0.625rem;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    font-size: var(--text-sm);
  }
  fieldset:enabled label {
    cursor: pointer;
  }
  label:has(:checked) {
    border-color: var(--accent);
    background: color-mix(in srgb, var(--accent) 9%, transparent);
  }
  input {
    margin: 0;
    accent-color: var(--accent);
  }
  small {
    grid-column: 1 / -1;
    color: var(--ink-soft);
    font-size: var(--text-xs);
    line-height: 1.35;
  }
</style>

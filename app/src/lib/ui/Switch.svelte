<script lang="ts">
  import { Switch } from 'bits-ui';

  interface Props {
    label: string;
    hint: string;
    checked: boolean;
    disabled?: boolean;
    onchange: (checked: boolean) => void;
  }

  const { label, hint, checked, disabled = false, onchange }: Props = $props();
  const id = $props.id();
</script>

<Switch.Root
  bind:checked={() => checked, onchange}
  {disabled}
  aria-labelledby="{id}-label"
  aria-describedby="{id}-hint"
>
  {#snippet child({ props })}
    <button {...props} type="button">
      <b id="{id}-label">{label}</b>
      <small id="{id}-hint">{hint}</small>
      <span></span>
    </button>
  {/snippet}
</Switch.Root>

<style>
  button {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
    column-gap: var(--space-3);
    width: 100%;
    min-height: var(--touch);
    padding: 0;
    border: 0;
    background: none;
    text-align: start;
  }
  b {
    font-weight: 650;
  }
  small {
    grid-row: 2;
    color: var(--ink-soft);
    font-size: var(--text-xs);
  }
  span {
    grid-area: 1 / 2 / 3;
    width: 3rem;
    padding: 3px;
    border: 1px solid var(--ink-soft);
    border-radius: 1rem;
    transition: background 150ms;
  }
  span::before {
    content: '';
    display: block;
    width: 1.25rem;
    height: 1.25rem;
    border-radius: 50%;
    background: var(--ink-soft);
    transition: translate 150ms var(--ease);
  }
  [aria-checked='true'] span {
    border-color: var(--accent);
    background: var(--accent);
  }
  [aria-checked='true'] span::before {
    background: var(--on-accent);
    translate: 1.25rem;
  }
  :disabled span {
    opacity: 0.6;
  }
  /* Forced colours drop backgrounds, and with them the knob. */
  @media (forced-colors: active) {
    span::before {
      background: ButtonText;
      forced-color-adjust: none;
    }
    [aria-checked='true'] span {
      background: Highlight;
    }
    [aria-checked='true'] span::before {
      background: HighlightText;
    }
  }
</style>

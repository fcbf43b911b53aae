<!-- @component One field of a document, with its errors beside it. -->
<script lang="ts">
  import type { DesignProblem } from '@food-chain/rules-engine/food-chain/design';
  import { m } from '#lib/paraglide/messages.js';
  import Button from '#lib/ui/Button.svelte';
  import Switch from '#lib/ui/Switch.svelte';
  import type { Control } from './controls.ts';
  import Faults from './Faults.svelte';
  import TextInput from './TextInput.svelte';
  import Ticks from './Ticks.svelte';

  interface Props {
    label: string;
    hint?: string;
    control: Control;
    problems: readonly DesignProblem[];
    /** The published value in words, if the draft changes it. */
    was?: string;
    onchange: (typed: unknown) => void;
  }

  const { label, hint = '', control, problems, was, onchange }: Props = $props();
  const id = $props.id();
  const described = $derived({ 'aria-labelledby': `${id}-label`, 'aria-describedby': `${id}-about` });
  const input = $derived({ ...described, id, 'aria-invalid': problems.length > 0 });
</script>

<div
  class={['labelled', { wide: control.kind === 'ticks' || 'rows' in control, changed: was !== undefined }]}
>
  {#if control.kind === 'switch'}
    <Switch {label} {hint} checked={control.isOn} {onchange} />
  {:else}
    <label id="{id}-label" for={control.kind === 'ticks' ? undefined : id}>{label}</label>
    {#if control.kind === 'ticks'}
      <Ticks
        options={control.options}
        ticked={control.ticked}
        ontick={(ticked) => onchange(ticked.join(', '))}
        {...described}
      />
    {:else if control.kind === 'select'}
      <select bind:value={() => control.chosen, onchange} {...input}>
        {#if !control.options.some(({ value }) => value === control.chosen)}
          <option value={control.chosen}>{control.chosen}</option>
        {/if}
        {#each control.options as { value, label } (value)}<option {value}>{label}</option>{/each}
      </select>
    {:else}
      <TextInput
        text={control.text}
        rows={control.rows}
        inputmode={control.keys}
        ontext={onchange}
        {...input}
      />
    {/if}
  {/if}
  <div id="{id}-about">
    <Faults {problems} />
    {#if was !== undefined}<small class="was">{m.studio_was({ value: was })}</small>{/if}
    {#if hint && control.kind !== 'switch'}<small>{hint}</small>{/if}
  </div>
  {#if problems.some(({ value }) => value === null)}
    <Button onclick={() => onchange('')}>{m.studio_add_field()}</Button>
  {/if}
</div>

<style>
  .labelled {
    padding-inline-start: var(--space-2);
    border-inline-start: 2px solid transparent;
  }
  .changed {
    border-color: var(--accent);
  }
  .wide {
    grid-column: 1 / -1;
  }
  small {
    display: block;
    color: var(--ink-soft);
    font-size: var(--text-xs);
    font-weight: 400;
    overflow-wrap: anywhere;
  }
  .was {
    color: var(--accent);
  }
</style>

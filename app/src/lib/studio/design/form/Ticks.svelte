<!-- @component Checkboxes, drawn as chips. What is ticked but not offered gets a chip too, so that it can be unticked. -->
<script lang="ts">
  import type { HTMLAttributes } from 'svelte/elements';
  import AnimalIcon from '#lib/ui/AnimalIcon.svelte';
  import type { Option } from './controls.ts';

  interface Props extends HTMLAttributes<HTMLDivElement> {
    options: readonly Option[];
    ticked: readonly string[];
    ontick: (ticked: string[]) => void;
  }

  const { options, ticked, ontick, ...rest }: Props = $props();
  const strays = $derived(
    [...new Set(ticked)].filter((value) => !options.some((option) => option.value === value)),
  );

  function tick(value: string, isOn: boolean): void {
    ontick(isOn ? [...ticked, value] : ticked.filter((each) => each !== value));
  }
</script>

<div role="group" {...rest}>
  {#each [...options, ...strays.map( (value): Option => ({ value, label: value }) )] as { value, label, icon } (value)}
    <label>
      <input type="checkbox" bind:checked={() => ticked.includes(value), (isOn) => tick(value, isOn)} />
      {#if icon}<AnimalIcon {icon} size="1.5rem" />{/if}
      {label}
    </label>
  {/each}
</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-1);
  }
  label {
    display: flex;
    align-items: center;
    gap: var(--space-1);
    min-height: var(--touch);
    padding-inline: var(--space-2) var(--space-3);
    border: 1px solid var(--line);
    border-radius: var(--radius);
    font-size: var(--text-sm);
    font-weight: 550;
    cursor: pointer;
  }
  label:has(:checked) {
    border-color: var(--accent);
    background: color-mix(in srgb, var(--accent) 9%, transparent);
  }
  input {
    accent-color: var(--accent);
  }
</style>

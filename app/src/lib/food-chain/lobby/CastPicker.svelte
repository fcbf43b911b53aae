<script lang="ts">
  import type { Cast } from '@food-chain/rules-engine/food-chain';
  import { m } from '#lib/paraglide/messages.js';
  import { localized } from '#lib/ui/language.svelte.ts';

  interface Props {
    casts: readonly Cast[];
    chosen: string | null;
    /** If it is given, null can be chosen, and means this cast for now. */
    fitting?: Cast;
    disabled?: boolean;
    onchange: (id: string | null) => void;
  }

  const { casts, chosen, fitting, disabled = false, onchange }: Props = $props();
  const value = $derived(casts.some(({ id }) => id === chosen) ? chosen : '');
</script>

<label>
  {m.night_cast()}
  <select {value} {disabled} onchange={({ currentTarget }) => onchange(currentTarget.value || null)}>
    {#if fitting}<option value="">{m.night_cast_fitting({ name: localized(fitting.name) })}</option>{/if}
    {#each casts.toSorted((a, b) => a.seats - b.seats) as { id, name, seats } (id)}
      <option value={id}>{m.night_cast_option({ name: localized(name), seats })}</option>
    {/each}
  </select>
</label>

<style>
  label {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-1);
    font-weight: 650;
  }
  select {
    min-height: var(--touch);
    padding-inline: var(--space-3);
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--ground);
    font-weight: 500;
  }
</style>

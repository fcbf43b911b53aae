<script lang="ts">
  import type { Role, RoleId } from '@food-chain/rules-engine/food-chain';
  import { m } from '#lib/paraglide/messages.js';
  import AnimalIcon from '#lib/ui/AnimalIcon.svelte';
  import { localized } from '#lib/ui/language.svelte.ts';
  import { byRank } from './by-rank.ts';

  interface Props {
    label: string;
    roles: readonly Role[];
    /** Left out where a pick is an action, not a setting. */
    chosen?: RoleId | null;
    possible?: readonly Role[];
    onpick: (role: RoleId) => void;
  }

  const { label, roles, chosen, possible = roles, onpick }: Props = $props();
</script>

<div role="group" aria-label={label}>
  {#each byRank(roles) as role (role.id)}
    {const ruledOut = $derived(!possible.includes(role))}
    <button
      type="button"
      class={{ ruledOut }}
      aria-pressed={chosen === undefined ? undefined : chosen === role.id}
      onclick={() => onpick(role.id)}
    >
      <AnimalIcon icon={role.icon} size="1.6rem" />
      {localized(role.name)}
      {#if ruledOut}<span class="visually-hidden">({m.table_ruled_out()})</span>{/if}
    </button>
  {/each}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(3.75rem, 1fr));
    gap: var(--space-1);
  }
  button {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    justify-items: center;
    gap: 2px;
    padding: 0.375rem 0 var(--space-1);
    border: 1px solid transparent;
    border-radius: var(--radius);
    background: var(--surface-raised);
    font-size: 0.6875rem;
    overflow-wrap: anywhere;
  }
  button:hover {
    border-color: var(--accent);
  }
  .ruledOut {
    background: none;
    color: #879995;
    text-decoration: line-through;
  }
  [aria-pressed='true'] {
    background: var(--accent);
    color: var(--on-accent);
    font-weight: 750;
  }
</style>

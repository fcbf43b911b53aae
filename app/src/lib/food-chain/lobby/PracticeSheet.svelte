<!-- @component How hard the bots of a practice game play, and the animal to play against them. -->
<script lang="ts">
  import type { Role, RoleId } from '@food-chain/rules-engine/food-chain';
  import { byRank } from '#lib/food-chain/table/pieces/by-rank.ts';
  import { m } from '#lib/paraglide/messages.js';
  import AnimalIcon from '#lib/ui/AnimalIcon.svelte';
  import Button from '#lib/ui/Button.svelte';
  import Choice from '#lib/ui/Choice.svelte';
  import { localized } from '#lib/ui/language.svelte.ts';
  import Sheet from '#lib/ui/Sheet.svelte';
  import { practiceDifficulty } from './remembered.ts';

  interface Props {
    roles: readonly Role[] | undefined;
    onchoose: (role: RoleId | null) => void;
    onclose: () => void;
  }

  const { roles, onchoose, onclose }: Props = $props();
</script>

<Sheet title={m.lobby_practice()} {onclose}>
  <Choice
    legend={m.lobby_difficulty()}
    options={[
      { value: 'easy', label: m.lobby_difficulty_easy() },
      { value: 'normal', label: m.lobby_difficulty_normal() },
      { value: 'hard', label: m.lobby_difficulty_hard() },
    ]}
    value={practiceDifficulty.current}
    onchange={(difficulty) => (practiceDifficulty.current = difficulty)}
  />
  <Button variant="primary" onclick={() => onchoose(null)}>{m.lobby_any_animal()}</Button>
  <p>{m.lobby_choose_animal()}</p>
  <div>
    {#each byRank(roles ?? []) as role (role.id)}
      <button type="button" style:--home="var(--{role.home})" onclick={() => onchoose(role.id)}>
        <AnimalIcon icon={role.icon} size="2.5rem" />
        <span>{localized(role.name)}</span>
      </button>
    {:else}
      <p>{m.common_loading()}</p>
    {/each}
  </div>
</Sheet>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(4.75rem, 1fr));
    gap: var(--space-2);
  }
  button {
    display: grid;
    justify-items: center;
    gap: var(--space-1);
    padding: var(--space-3) 0 var(--space-2);
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: color-mix(in srgb, var(--home) 9%, var(--surface));
    color: var(--home);
  }
  button:hover {
    border-color: var(--home);
  }
  span {
    color: var(--ink);
    font-size: var(--text-xs);
    font-weight: 650;
  }
</style>

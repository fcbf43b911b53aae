<!-- @component A practice game's cast, pace and bots, and the animal to play in it. -->
<script lang="ts">
  import type { Cast, RoleId } from '@food-chain/rules-engine/food-chain';
  import { byRank } from '#lib/food-chain/table/pieces/by-rank.ts';
  import { m } from '#lib/paraglide/messages.js';
  import AnimalIcon from '#lib/ui/AnimalIcon.svelte';
  import Button from '#lib/ui/Button.svelte';
  import Choice from '#lib/ui/Choice.svelte';
  import { localized } from '#lib/ui/language.svelte.ts';
  import Sheet from '#lib/ui/Sheet.svelte';
  import CastPicker from './CastPicker.svelte';
  import { PACE_NAMES } from './pace-words.ts';
  import PacePicker from './PacePicker.svelte';
  import { practiceCast, practicePace, setPracticePace } from './practice-options.ts';
  import { practiceDifficulty } from './remembered.ts';
  import { watched } from './watched.svelte.ts';

  interface Props {
    casts: readonly Cast[] | undefined;
    onchoose: (role: RoleId | null) => void;
    onclose: () => void;
  }

  const { casts = [], onchoose, onclose }: Props = $props();
  const cast = $derived(casts.find(({ id }) => id === practiceCast.current) ?? casts[0]);
  const ruleset = watched((link) => cast && link.ruleset(cast.hash));
  const pace = $derived(practicePace());
</script>

<Sheet title={m.lobby_practice()} {onclose}>
  {#if cast && casts.length > 1}<CastPicker
      {casts}
      chosen={cast.id}
      onchange={(id) => (practiceCast.current = id ?? '')}
    />{/if}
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
  <details>
    <summary>{m.lobby_pace()}: <b>{PACE_NAMES[pace.pace]()}</b></summary>
    {#if ruleset.current}
      <section>
        <PacePicker
          choice={pace}
          published={ruleset.current.settings}
          isPractice
          onchange={setPracticePace}
        />
      </section>
    {/if}
  </details>
  <Button variant="primary" onclick={() => onchoose(null)}>{m.lobby_any_animal()}</Button>
  <p>{m.lobby_choose_animal()}</p>
  <div>
    {#each byRank(ruleset.current?.roles ?? []) as role (role.id)}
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
  summary {
    align-content: center;
    min-height: var(--touch);
    cursor: pointer;
  }
  section {
    display: grid;
    gap: var(--space-2);
  }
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

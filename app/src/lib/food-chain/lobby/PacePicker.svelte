<!-- @component The lengths of the phases: one of three paces, or timers of one's own. -->
<script lang="ts">
  import type { Pace } from '@food-chain/rules-engine/food-chain';
  import {
    HELD_BLAME_SECONDS,
    paceChanges,
    PACES,
    TIMER_RANGES,
    type PaceChoice,
    type Timers,
  } from '@food-chain/rules-engine/lobby';
  import { m } from '#lib/paraglide/messages.js';
  import Choice from '#lib/ui/Choice.svelte';
  import Switch from '#lib/ui/Switch.svelte';
  import { PACE_NAMES } from './pace-words.ts';

  interface Props {
    choice: PaceChoice;
    /** The cast's own. */
    published: Pace;
    /** Practice has no host. */
    isPractice?: boolean;
    disabled?: boolean;
    onchange: (changes: Partial<PaceChoice>) => void;
  }

  const { choice, published, isPractice = false, disabled = false, onchange }: Props = $props();
  const USUAL_BLAME_SECONDS = 30;
  const TIMERS = [
    ['meetingSeconds', m.night_timer_meeting],
    ['moveSeconds', m.night_timer_move],
    ['roundSeconds', m.night_timer_round],
    ['blameSeconds', m.night_timer_blame],
  ] as const;

  /** Where a thumb is being held. Only its release is sent. */
  let dragged: Partial<Timers> = $state({});

  function lengths(pace: PaceChoice['pace']): string {
    const { meetingSeconds, moveSeconds, roundSeconds } = {
      ...published,
      ...paceChanges({ ...choice, pace }, published),
    };
    return m.lobby_pace_lengths({ meeting: meetingSeconds, move: moveSeconds, round: roundSeconds });
  }

  function set(timer: keyof Timers, seconds: number | null): void {
    onchange({ timers: { ...choice.timers, [timer]: seconds } });
    dragged = {};
  }
</script>

<div class="paces">
  <Choice
    legend={m.lobby_pace()}
    options={PACES.map((value) => ({ value, label: PACE_NAMES[value](), hint: lengths(value) }))}
    value={choice.pace}
    {disabled}
    onchange={(pace) => onchange({ pace })}
  />
</div>
{#if choice.pace === 'custom'}
  <div class="timers">
    {#each TIMERS as [timer, name] (timer)}
      {const seconds = $derived(dragged[timer] ?? choice.timers[timer])}
      {#if seconds !== null}
        <label>
          {name()}
          <input
            type="range"
            min={TIMER_RANGES[timer].least}
            max={TIMER_RANGES[timer].most}
            step="5"
            value={seconds}
            aria-label={name()}
            aria-valuetext={m.night_seconds({ seconds })}
            {disabled}
            oninput={({ currentTarget }) => (dragged = { [timer]: currentTarget.valueAsNumber })}
            onchange={({ currentTarget }) => set(timer, currentTarget.valueAsNumber)}
          />
          <b aria-hidden="true">{m.night_seconds({ seconds })}</b>
        </label>
      {/if}
    {/each}
  </div>
  <Switch
    label={isPractice ? m.night_hold_blame_alone() : m.night_hold_blame()}
    hint={m.night_hold_blame_hint({ minutes: HELD_BLAME_SECONDS / 60 })}
    checked={choice.timers.blameSeconds === null}
    {disabled}
    onchange={(holds) => set('blameSeconds', holds ? null : USUAL_BLAME_SECONDS)}
  />
{/if}

<style>
  .paces > :global(fieldset) {
    grid-template-columns: repeat(auto-fit, minmax(max(8rem, 40%), 1fr));
  }
  .timers {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) 3.25rem;
    column-gap: var(--space-3);
    font-size: var(--text-sm);
  }
  label {
    display: grid;
    grid-column: 1 / -1;
    grid-template-columns: subgrid;
    align-items: center;
  }
  input {
    height: var(--touch);
    margin: 0;
    accent-color: var(--accent);
  }
  b {
    font-variant-numeric: tabular-nums;
    text-align: end;
  }
</style>

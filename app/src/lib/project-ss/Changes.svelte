<!-- @component What an action adds and takes away. `notes` are shown in brief. -->
<script lang="ts">
  import { amounts, type Effects, type Note } from '@food-chain/rules-engine/project-ss';
  import { signed, STAT_LOOKS, toneOf } from './stats.ts';
  import { noteLabel } from './wording.ts';

  const { changes, notes = [] }: { changes: Effects; notes?: readonly Note[] } = $props();

  const HARMFUL: readonly Note['kind'][] = ['polluted', 'overflowed', 'kept', 'lost'];
  // A note with effects of its own is already counted in the changes.
  const briefs = $derived(
    new Map(notes.filter(({ effects }) => !effects).map((note) => [noteLabel(note), note.kind])),
  );
</script>

<span class="changes">
  {#each amounts(changes) as [stat, amount] (stat)}
    {const look = $derived(STAT_LOOKS[stat])}
    <span class={toneOf(stat, amount)}>
      <look.icon aria-hidden="true" />{look.name()} <b>{signed(amount)}</b>
    </span>
  {/each}
  {#each briefs as [label, kind] (label)}
    <span class={['note', HARMFUL.includes(kind) && 'bad']}>{label}</span>
  {/each}
</span>

<style>
  .changes {
    display: inline-flex;
    flex-wrap: wrap;
    gap: 2px var(--space-2);
    font-size: var(--text-xs);
    font-weight: 500;
    line-height: 1.35;
    vertical-align: middle;
  }
  .changes > span {
    display: inline-flex;
    align-items: center;
    gap: 0.2em;
    white-space: nowrap;
  }
  .plain {
    color: var(--ink-soft);
  }
  .note {
    padding-inline: 0.3em;
    border-radius: 2px;
    box-shadow: 0 0 0 1px inset;
  }
</style>

<!-- @component What was claimed, accused and promised in open chat in the meeting or one round, and how it turned out. -->
<script lang="ts">
  import { REMARK_GROUPS, type Remark, type Replay, type Seat } from '@food-chain/rules-engine/food-chain';
  import Check from '~icons/lucide/check';
  import Minus from '~icons/lucide/minus';
  import Cross from '~icons/lucide/x';
  import { describeSignals } from '#lib/food-chain/table/words/signals.ts';
  import { m } from '#lib/paraglide/messages.js';
  import AnimalIcon from '#lib/ui/AnimalIcon.svelte';
  import Panel from '#lib/ui/Panel.svelte';
  import You from '../record/You.svelte';
  import { roleAt, unmask } from './words.ts';

  const GROUPS = {
    claims: m.record_talk_claims,
    accusations: m.record_talk_accusations,
    promises: m.record_talk_promises,
  };

  const { replay, round, me }: { replay: Replay; round: number; me: Seat | undefined } = $props();

  const remarks = $derived(replay.talk?.filter((remark) => remark.round === round));
  // Whoever is spoken of is named with their animal, as everywhere in a replay.
  const names = $derived({
    roles: replay.roles,
    players: replay.players.map(({ seat }) => {
      const name = unmask(replay, seat);
      return { seat, nickname: { ko: name, en: name }, alive: true };
    }),
  });

  function describeVerdict({ said, isTrue }: Remark): string {
    if (isTrue === null) return m.record_talk_untested();
    if (REMARK_GROUPS[said.kind] === 'promises')
      return isTrue ? m.record_talk_kept() : m.record_talk_broken();
    return isTrue ? m.record_talk_true() : m.record_talk_false();
  }
</script>

<Panel title={m.record_talk()}>
  {#if !remarks}
    <p class="note">{m.record_talk_not_kept()}</p>
  {:else if remarks.length === 0}
    <p class="note">{m.record_talk_none()}</p>
  {:else}
    <div class="groups">
      {#each Object.entries(GROUPS) as [group, title] (group)}
        {const shown = $derived(remarks.filter(({ said }) => REMARK_GROUPS[said.kind] === group))}
        {#if shown.length > 0}
          <div>
            <h3>{title()}</h3>
            <ol aria-label={title()}>
              {#each shown as remark (remark)}
                {const { seat, said, isTrue } = $derived(remark)}
                {const Mark = $derived(isTrue === null ? Minus : isTrue ? Check : Cross)}
                <li class={{ mine: seat === me }}>
                  <AnimalIcon icon={roleAt(replay, seat).icon} size="2rem" />
                  <p>
                    <small>
                      {unmask(replay, seat)}
                      {#if seat === me}<You />{/if}
                    </small>
                    {describeSignals(names, [said])}
                  </p>
                  <b class={{ true: isTrue, false: isTrue === false }}>
                    <Mark aria-hidden="true" />{describeVerdict(remark)}
                  </b>
                </li>
              {/each}
            </ol>
          </div>
        {/if}
      {/each}
    </div>
    <p class="note">{m.record_talk_note()}</p>
  {/if}
</Panel>

<style>
  .groups {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 18rem), 1fr));
    align-items: start;
    gap: var(--space-3);
  }
  h3 {
    font-size: var(--text-md);
  }
  ol {
    display: grid;
    gap: var(--space-1);
    margin: var(--space-1) 0 0;
    padding: 0;
  }
  li {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    padding: var(--space-1) var(--space-2);
    border: 1px solid transparent;
    border-radius: var(--radius);
    background: var(--surface);
    font-size: var(--text-sm);
    line-height: 1.35;
  }
  .mine {
    border-color: var(--accent);
  }
  li p {
    flex: 1;
    min-width: 0;
  }
  small,
  .note {
    display: block;
    color: var(--ink-soft);
    font-size: var(--text-xs);
  }
  b {
    display: flex;
    align-items: center;
    gap: 2px;
    color: var(--ink-soft);
    font-size: var(--text-xs);
  }
  .true {
    color: var(--good);
  }
  .false {
    color: var(--danger);
  }
</style>

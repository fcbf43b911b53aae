<script lang="ts">
  import type { Mystery, MysteriesCommand, MysteriesView } from '@food-chain/rules-engine/project-ss';
  import { m } from '#lib/paraglide/messages.js';
  import { language, localized } from '#lib/ui/language.svelte.ts';
  import Changes from '../Changes.svelte';
  import OfferButton from '../OfferButton.svelte';
  import type { Session } from '../session.svelte.ts';
  import { STAT_LOOKS } from '../stats.ts';
  import Reward from './Reward.svelte';

  const { session, view }: { session: Session<MysteriesCommand>; view: MysteriesView } = $props();
  const justSolved = $derived(view.chronicle.at(-1)?.deed === 'solved' ? view.solved.at(-1) : undefined);

  const open = $derived(
    view.open
      .map((mystery) => ({ mystery, affordable: mystery.solutions.filter(({ refusal }) => !refusal) }))
      .sort((a, b) => Math.sign(b.affordable.length) - Math.sign(a.affordable.length)),
  );

  function cost({ tags, tagCost, dataCost }: Pick<Mystery, 'tags' | 'tagCost' | 'dataCost'>): string {
    const anyOf = new Intl.ListFormat(language.current, { type: 'disjunction' });
    return m.ss_cost({ tags: anyOf.format(tags.map((tag) => STAT_LOOKS[tag].name())), tagCost, dataCost });
  }
</script>

{#snippet answered({ title, answer, asset }: Mystery)}
  <div class="spread">
    <h3>{localized(title)}</h3>
    <span class="stamp slam">{m.ss_solved()}</span>
  </div>
  <p class="answer">{localized(answer)}</p>
  <Reward {asset} />
{/snippet}

{#if justSolved}
  {#key justSolved.id}
    <div class="slip" tabindex="-1" {@attach (slip) => slip.focus()}>{@render answered(justSolved)}</div>
  {/key}
{/if}

{#each open as { mystery, affordable } (mystery.id)}
  <div class={['slip pinned', { terminal: mystery.terminal }]}>
    {#if mystery.terminal}<b class="small bad">{m.ss_terminal()}</b>{/if}
    <h3>{localized(mystery.title)}</h3>
    <p class="text">{localized(mystery.text)}</p>
    <dl class="small">
      <dt>{m.ss_cost_label()}</dt>
      <dd>{cost(mystery)}</dd>
      <dt>{m.ss_note_neglected()}</dt>
      <dd>{m.ss_when_turn()} <Changes changes={mystery.neglect} /></dd>
      <dt>{m.ss_reward()}</dt>
      <dd><Reward asset={mystery.asset} /></dd>
    </dl>
    {#each affordable as offer (offer.command.tag)}
      <OfferButton {session} {offer} label={m.ss_solve()} about={localized(mystery.title)} primary />
    {:else}
      <p class="small bad">
        {m.ss_you_hold({
          tags: Math.max(...mystery.tags.map((tag) => view.stats[tag])),
          data: view.stats.data,
        })}
      </p>
    {/each}
  </div>
{:else}
  <p class="small">{m.ss_board_empty()}</p>
{/each}
{#if view.queued > 0}<p class="small">{m.ss_queued({ count: view.queued })}</p>{/if}
{#if view.unfairChance > 0}<p class="small">
    {m.ss_unfair_chance({ percent: Math.round(100 * view.unfairChance) })}
  </p>{/if}

{#each view.looming as mystery (mystery.id)}
  {const solves = $derived(mystery.unlock.find(({ fact }) => fact === 'solved')?.value)}
  <div class="slip looming small">
    <b>{m.ss_terminal()} <i aria-hidden="true"></i></b>
    <p>{cost(mystery)}</p>
    <p>{m.ss_note_neglected()}: <Changes changes={mystery.neglect} /></p>
    <p>
      {solves
        ? m.ss_opens_after({ solves, turn: mystery.latestTurn ?? 0 })
        : m.ss_opens_by({ turn: mystery.latestTurn ?? 0 })}
    </p>
  </div>
{/each}

{#if view.solved.length > 0}
  <details>
    <summary>{m.ss_closed_cases({ count: view.solved.length })}</summary>
    <div class="stack">
      {#each view.solved as mystery (mystery.id)}<div class="slip">{@render answered(mystery)}</div>{/each}
    </div>
  </details>
{/if}

<style>
  .slip {
    outline: 0;
  }
  div.pinned {
    position: relative;
    padding-top: var(--space-3);
    box-shadow: 0 2px 6px rgb(0 0 0 / 0.2);
  }
  .pinned::before {
    content: '';
    position: absolute;
    top: -5px;
    left: 50%;
    width: 11px;
    height: 11px;
    border-radius: 50%;
    background: var(--seal);
    box-shadow: 1px 2px 2px rgb(0 0 0 / 0.4);
  }
  div.terminal {
    border: 2px solid var(--seal);
  }
  .text,
  .answer {
    font-size: var(--text-sm);
  }
  .answer {
    font-family: var(--serif);
  }
  dl {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 2px var(--space-2);
    margin: 0;
  }
  dt {
    color: var(--ink);
    font-weight: 650;
  }
  dd {
    margin: 0;
  }
  div.looming {
    gap: 0;
    border-style: dashed;
    background: none;
  }
  i {
    display: inline-block;
    width: 7rem;
    height: 0.85em;
    background: var(--ink);
    vertical-align: middle;
  }
  summary {
    padding-block: var(--space-3);
    font-weight: 650;
    cursor: pointer;
  }
</style>

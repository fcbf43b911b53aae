<script lang="ts">
  import type { Card, DirectorateView } from '@food-chain/rules-engine/project-ss';
  import Left from '~icons/lucide/arrow-left';
  import Right from '~icons/lucide/arrow-right';
  import { m } from '#lib/paraglide/messages.js';
  import { localized } from '#lib/ui/language.svelte.ts';
  import Changes from '../Changes.svelte';
  import { FILE_TYPES } from '../wording.ts';
  import { FAMILIES } from './wording.ts';

  const { view }: { view: DirectorateView } = $props();
  const piles = $derived([
    { name: m.ss_draw_pile({ count: view.drawPile.length }), cards: view.drawPile },
    { name: m.ss_discard_pile({ count: view.discardPile.length }), cards: view.discardPile },
  ]);
</script>

{#snippet miniature({ type, poison, title, left, right }: Card, footnote?: string)}
  <li class={['slip', { poison }]}>
    <span class="kind">
      {poison ? m.ss_poison({ family: FAMILIES[poison.family](), grade: poison.grade }) : FILE_TYPES[type]()}
    </span>
    <b>{localized(title)}</b>
    {#if poison}
      <span class="side"><Left aria-hidden="true" />{m.ss_pay()} <Changes changes={left.effects} /></span>
      <span class="side">
        <Right aria-hidden="true" />{m.ss_endure()}
        <Changes changes={right.effects} />
      </span>
    {/if}
    {#if footnote}<span class="small">{footnote}</span>{/if}
  </li>
{/snippet}

<div class="spread">
  <b>{m.ss_pollution_count(view.pollution)}</b>
  <span class="cells" aria-hidden="true">
    {#each { length: view.pollution.most }, cell}<i class={{ full: cell < view.pollution.count }}></i>{/each}
  </span>
</div>
<p class="small">{m.ss_deck_hint()}</p>
{#each piles as { name, cards }, pile (pile)}
  <h3>{name}</h3>
  <ul>
    {#each cards as card, at (at)}{@render miniature(card)}{/each}
  </ul>
{/each}
{#if view.quarantine.length > 0}
  <h3>{m.ss_quarantine({ count: view.quarantine.length })}</h3>
  <ul>
    {#each view.quarantine as { card, councils }, at (at)}
      {@render miniature(card, m.ss_returns_in({ count: councils }))}
    {/each}
  </ul>
{/if}

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: var(--space-2);
  }
  li.slip {
    align-content: start;
    gap: 2px;
    padding: var(--space-1) var(--space-2) var(--space-2);
    border-top: 4px solid #4a5a4c;
    font-size: 0.8125rem;
    line-height: 1.3;
  }
  li.poison {
    border-top-color: #4b1d52;
    background: #eee0ea;
  }
  .kind {
    color: var(--ink-soft);
    font-size: 0.6875rem;
  }
  .side {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    column-gap: 0.3em;
    font-size: var(--text-xs);
  }
  .cells {
    display: flex;
    gap: 2px;
  }
  i {
    width: 9px;
    height: 13px;
    border: 1px solid #4b1d52;
  }
  .full {
    background: #4b1d52;
  }
</style>

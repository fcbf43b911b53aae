<!-- @component Who helps an animal, who hunts it, and what it should do first. -->
<script lang="ts">
  import { briefingOf, type PublicView, type Role } from '@food-chain/rules-engine/food-chain';
  import { m } from '#lib/paraglide/messages.js';
  import AnimalIcon from '#lib/ui/AnimalIcon.svelte';
  import { localized } from '#lib/ui/language.svelte.ts';
  import { describeFirstStep } from '../words/first-step.ts';
  import { byRank } from './by-rank.ts';

  const { table, role }: { table: Pick<PublicView, 'roles' | 'rules'>; role: Role } = $props();
  const { helpers, hunters, firstStep } = $derived(briefingOf(table, role));
</script>

{#snippet animals(roles: readonly Role[], none: string)}
  {#each byRank(roles) as { id, icon, name } (id)}
    <span><AnimalIcon {icon} size="1.75em" />{localized(name)}</span>
  {:else}
    {none}
  {/each}
{/snippet}

<dl>
  <dt class="helpers">{m.table_card_helpers()}</dt>
  <dd>{@render animals(helpers, m.table_card_no_helpers())}</dd>
  <dt class="hunters">{m.table_card_hunters()}</dt>
  <dd>{@render animals(hunters, m.table_card_no_hunters())}</dd>
  <dt>{m.table_card_first()}</dt>
  <dd>{describeFirstStep(firstStep)}</dd>
</dl>

<style>
  dl {
    margin: var(--space-2) var(--space-2) 0;
    border-top: 1px solid var(--line);
    font-size: 0.8125rem;
    line-height: 1.35;
    text-align: start;
  }
  dt {
    margin-top: 6px;
    color: var(--accent);
    font-size: var(--text-xs);
    font-weight: 750;
  }
  .helpers {
    color: var(--good);
  }
  .hunters {
    color: var(--danger);
  }
  dd {
    margin: 0;
  }
  span {
    display: inline-flex;
    align-items: center;
    gap: 1px;
    margin-right: 0.3em;
    vertical-align: top;
  }
</style>

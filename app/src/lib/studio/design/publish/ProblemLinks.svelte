<!-- @component Errors, each with a link to the form in which to mend it. -->
<script lang="ts">
  import type { DesignProblem, Documents } from '@food-chain/rules-engine/food-chain/design';
  import { localized } from '#lib/ui/language.svelte.ts';
  import { fieldLabel } from '../field-words.ts';
  import { addressOf, nameOf } from '../names.ts';

  interface Props {
    problems: readonly DesignProblem[];
    documents: Documents;
    onfollow?: () => void;
  }

  const { problems, documents, onfollow }: Props = $props();
  const SHOWN = 20;
</script>

{#if problems.length > 0}
  <ul class="fault-text">
    {#each problems.slice(0, SHOWN) as { document, field, cause }, index (index)}
      <li>
        <a href={addressOf(document)} onclick={onfollow}>
          {nameOf(documents, document)}{field === null ? '' : ` › ${fieldLabel(field)}`}
        </a>
        {localized(cause)}
      </li>
    {/each}
    {#if problems.length > SHOWN}<li>…</li>{/if}
  </ul>
{/if}

<style>
  ul {
    display: grid;
    gap: var(--space-2);
    margin: 0;
    padding-inline-start: var(--space-4);
  }
</style>

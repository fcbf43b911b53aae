<script lang="ts">
  import type { Ruling } from '@food-chain/rules-engine/calls';
  import { VERDICTS } from '@food-chain/rules-engine/documents';
  import { MAX_TEXT_LENGTH } from '@food-chain/rules-engine/food-chain';
  import { m } from '#lib/paraglide/messages.js';
  import Button from '#lib/ui/Button.svelte';
  import Choice from '#lib/ui/Choice.svelte';
  import { VERDICT_WORDS } from './words.ts';

  interface Props {
    /** The reason that is offered at first. */
    suggested: string;
    isBusy: boolean;
    onrule: (ruling: Omit<Ruling, 'id' | 'reportId'>) => void;
  }

  const { suggested, isBusy, onrule }: Props = $props();

  const TERMS = {
    hour: { hours: 1, label: m.moderation_hour },
    day: { hours: 24, label: m.moderation_day },
    week: { hours: 7 * 24, label: m.moderation_week },
    month: { hours: 30 * 24, label: m.moderation_month },
    ever: { hours: null, label: m.moderation_for_good },
  };
  const HINTS = {
    dismiss: m.moderation_dismiss_hint,
    silence: m.moderation_silence_hint,
    ban: m.moderation_ban_hint,
  };

  let verdict: Ruling['verdict'] = $state('dismiss');
  let term: keyof typeof TERMS = $state('day');
  let typed: string | undefined = $state();
  const reason = $derived(typed ?? suggested);

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    onrule(
      verdict === 'dismiss'
        ? { verdict, reason: '', hours: null }
        : { verdict, reason, hours: TERMS[term].hours },
    );
  }
</script>

<form {onsubmit}>
  <Choice
    legend={m.moderation_verdict()}
    options={VERDICTS.map((value) => ({ value, label: VERDICT_WORDS[value]() }))}
    value={verdict}
    onchange={(chosen) => (verdict = chosen)}
  />
  <p>{HINTS[verdict]()}</p>
  {#if verdict !== 'dismiss'}
    <label>
      {m.moderation_term()}
      <select bind:value={term}>
        {#each Object.entries(TERMS) as [value, { label }] (value)}<option {value}>{label()}</option>{/each}
      </select>
    </label>
    <label>
      {m.moderation_reason()}
      <textarea
        bind:value={() => reason, (text) => (typed = text)}
        maxlength={MAX_TEXT_LENGTH}
        rows="2"
        required></textarea>
    </label>
  {/if}
  <Button type="submit" variant={verdict === 'dismiss' ? 'primary' : 'danger'} disabled={isBusy}>
    {VERDICT_WORDS[verdict]()}{verdict === 'dismiss' ? '' : ` · ${TERMS[term].label()}`}
  </Button>
</form>

<style>
  form {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-3);
  }
  label {
    display: grid;
    gap: var(--space-1);
    font-weight: 650;
  }
  select,
  textarea {
    min-height: var(--touch);
    padding: var(--space-2) var(--space-3);
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--ground);
    font-weight: 400;
    resize: none;
  }
  p {
    color: var(--ink-soft);
    font-size: var(--text-sm);
  }
</style>

<!-- @component Where a seed is typed or a link is pasted. -->
<script lang="ts">
  import { m } from '#lib/paraglide/messages.js';
  import { readRunLink, type RunLink } from './run-link.ts';

  interface Props {
    value: string;
    ruleset: RunLink['ruleset'];
    /** Called as a link to a run of this ruleset comes into the field, so that the form can show its choices. */
    onlink: (link: RunLink) => void;
  }

  let { value = $bindable(), ruleset, onlink }: Props = $props();
  const id = $props.id();
  const link = $derived(readRunLink(value));

  function enter(text: string): void {
    value = text;
    if (link?.ruleset === ruleset) onlink(link);
  }
</script>

<div class="field">
  <label for={id}>{m.solo_seed()}</label>
  <input
    {id}
    bind:value={() => value, enter}
    placeholder={m.solo_seed_placeholder()}
    aria-describedby="{id}-hint"
    autocomplete="off"
    autocapitalize="characters"
    spellcheck="false"
  />
  <p id="{id}-hint">{link && link.ruleset !== ruleset ? m.solo_link_elsewhere() : m.solo_seed_hint()}</p>
</div>

<style>
  .field {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    align-items: center;
    gap: var(--space-1) var(--space-3);
    text-align: start;
  }
  label {
    font-weight: 650;
  }
  input {
    min-height: var(--touch);
    padding-inline: var(--space-3);
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--surface);
  }
  input::placeholder,
  p {
    color: var(--ink-soft);
  }
  p {
    grid-column: 1 / -1;
    font-size: var(--text-xs);
  }
</style>

<!-- @component One field and its button. `onsubmit` resolves to what was wrong, which shows under the field. -->
<script lang="ts" generics="Problem extends string">
  import type { HTMLInputAttributes } from 'svelte/elements';
  import Button from './Button.svelte';

  interface Props extends Omit<HTMLInputAttributes, 'onsubmit'> {
    label: string;
    action: string;
    primary?: boolean;
    value: string;
    onsubmit: () => Promise<Problem | null>;
    describe: (problem: Problem) => string;
  }

  let { label, action, primary = false, value = $bindable(), onsubmit, describe, ...field }: Props = $props();
  const id = $props.id();
  let problem: Problem | null = $state(null);
  let busy = $state(false);

  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (busy) return;
    busy = true;
    problem = null;
    problem = await onsubmit();
    busy = false;
  }

  // The field may be the last thing in a sheet that scrolls.
  function showProblem(message: HTMLElement): void {
    if (problem) message.scrollIntoView({ block: 'nearest' });
  }
</script>

<form onsubmit={submit} novalidate>
  <label for={id}>{label}</label>
  <input
    {id}
    bind:value
    aria-invalid={problem !== null}
    aria-describedby="{id}-problem"
    enterkeyhint="go"
    {...field}
  />
  <Button type="submit" variant={primary ? 'primary' : 'plain'} aria-busy={busy}>{action}</Button>
  <p id="{id}-problem" role="alert" {@attach showProblem}>{problem ? describe(problem) : ''}</p>
</form>

<style>
  form {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: var(--space-1) var(--space-2);
    text-align: start;
  }
  form :global([aria-busy='true']) {
    opacity: 0.6;
  }
  label,
  p {
    grid-column: 1 / -1;
    font-size: var(--text-sm);
  }
  label {
    font-weight: 650;
  }
  input {
    min-height: var(--touch);
    padding-inline: var(--space-3);
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--ground);
  }
  input[aria-invalid='true'] {
    border-color: var(--danger);
  }
  p {
    color: var(--danger);
  }
</style>

<!-- @component A button for something that takes a while and can fail. What was wrong shows under it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Button from '#lib/ui/Button.svelte';
  import type { AccountProblem, Outcome } from './link.ts';
  import { describeProblem } from './problems.ts';

  interface Props {
    variant?: 'primary' | 'plain' | 'danger';
    run: () => Outcome;
    children: Snippet;
  }

  const { variant = 'plain', run, children }: Props = $props();
  let problem: AccountProblem | null = $state(null);
  let isBusy = $state(false);

  async function onclick(): Promise<void> {
    if (isBusy) return;
    isBusy = true;
    problem = null;
    problem = await run();
    isBusy = false;
  }
</script>

<div class={{ busy: isBusy }}>
  <Button wide {variant} aria-busy={isBusy} {onclick}>{@render children()}</Button>
  <p role="alert">{problem ? describeProblem(problem) : ''}</p>
</div>

<style>
  .busy {
    opacity: 0.6;
  }
  p:not(:empty) {
    margin-top: var(--space-1);
    color: var(--danger);
    font-size: var(--text-sm);
  }
</style>

<!-- @component Stands in for what a call failed to fetch. -->
<script lang="ts">
  import type { CallProblem } from '@food-chain/rules-engine/calls';
  import { m } from '#lib/paraglide/messages.js';
  import { CALL_PROBLEMS } from '#lib/shell/call-problems.ts';
  import Button from '#lib/ui/Button.svelte';

  const { problem, onretry }: { problem: CallProblem; onretry: () => void } = $props();
</script>

<div>
  <p role="alert">{CALL_PROBLEMS[problem]()}</p>
  <Button onclick={onretry}>{m.studio_retry()}</Button>
</div>

<style>
  div {
    display: grid;
    justify-items: center;
    gap: var(--space-3);
    padding-block: var(--space-5);
    text-align: center;
  }
</style>

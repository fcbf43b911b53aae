<script lang="ts">
  import type { Role } from '@food-chain/rules-engine/food-chain';
  import Ring from '#lib/food-chain/lobby/Ring.svelte';
  import SidePage from '#lib/shell/SidePage.svelte';
  import { m } from '#lib/paraglide/messages.js';
  import Button from '#lib/ui/Button.svelte';

  const { roles, onbegin }: { roles: readonly Role[]; onbegin: () => void } = $props();
</script>

<SidePage title={m.learn_tutorial()}>
  <div class="welcome">
    <Ring {roles}><p class="question">{m.learn_tutorial_question()}</p></Ring>
    <p>{m.learn_tutorial_pitch({ seats: roles.length })}</p>
    <p class="promise">{m.learn_tutorial_promise()}</p>
    <Button variant="primary" wide onclick={onbegin}>{m.learn_tutorial_begin()}</Button>
  </div>
</SidePage>

<style>
  .welcome {
    display: grid;
    gap: var(--space-3);
    width: min(100%, 24rem);
    margin-inline: auto;
    text-align: center;
    text-wrap: balance;
    text-shadow: 0 1px 4px #000;
  }
  .question {
    font-size: var(--text-lg);
    font-weight: 800;
  }
  .promise {
    color: var(--ink-soft);
    font-size: var(--text-sm);
  }
  .welcome > :global(.button) {
    text-shadow: none;
  }
</style>

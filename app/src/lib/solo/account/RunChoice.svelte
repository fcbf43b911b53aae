<!-- @component Asks which run to go on with, when devices have each played their own. The game words each run. -->
<script lang="ts" generics="T extends SoloTypes">
  import type { SoloTypes } from '@food-chain/rules-engine/solo';
  import { m } from '#lib/paraglide/messages.js';
  import Button from '#lib/ui/Button.svelte';
  import { language } from '#lib/ui/language.svelte.ts';
  import Sheet from '#lib/ui/Sheet.svelte';
  import type { SoloSession } from '../session.svelte.ts';

  interface Props {
    session: SoloSession<T>;
    describe: (run: T['run']) => string;
  }

  const { session, describe }: Props = $props();
  const { account, run } = $derived(session);
  const times = $derived(
    new Intl.DateTimeFormat(language.current, { dateStyle: 'medium', timeStyle: 'short' }),
  );
  let isPutOff = $state(false);
</script>

{#if run && !isPutOff}
  <Sheet title={m.solo_choose_title()} onclose={() => (isPutOff = true)}>
    <p>{m.solo_choose_question()}</p>
    <Button onclick={() => account.choose(null)}>
      <span>{describe(run)}<small>{m.solo_choose_here()}</small></span>
    </Button>
    {#each account.rivals as rival (rival.entry.part)}
      <Button onclick={() => account.choose(rival)}>
        <span>
          {describe(rival.saved.run)}
          <small>{m.solo_choose_elsewhere({ time: times.format(rival.entry.savedAt) })}</small>
        </span>
      </Button>
    {/each}
    <Button variant="quiet" onclick={() => (isPutOff = true)}>{m.solo_choose_later()}</Button>
  </Sheet>
{/if}

<style>
  span {
    display: grid;
    flex: 1;
    gap: 2px;
    padding-block: var(--space-2);
    text-align: start;
  }
  small {
    color: var(--ink-soft);
    font-weight: 450;
  }
</style>

<script lang="ts">
  import type { MysteriesCommand, MysteriesCouncilView } from '@food-chain/rules-engine/project-ss';
  import Check from '~icons/lucide/check';
  import { m } from '#lib/paraglide/messages.js';
  import Button from '#lib/ui/Button.svelte';
  import { localized } from '#lib/ui/language.svelte.ts';
  import Sheet from '#lib/ui/Sheet.svelte';
  import OfferButton from '../OfferButton.svelte';
  import type { Session } from '../session.svelte.ts';
  import { effectsText } from '../wording.ts';

  const { session, council }: { session: Session<MysteriesCommand>; council: MysteriesCouncilView } =
    $props();
  const actions = $derived([
    {
      type: 'deal' as const,
      name: m.ss_deal({ cost: council.dealCost }),
      hint: council.counter ? m.ss_deal_hint() : m.ss_no_counter_bill(),
      done: council.vetoedBy && m.ss_deed_dealt({ subject: localized(council.vetoedBy.name) }),
    },
    {
      type: 'blacklist' as const,
      name: m.ss_blacklist(),
      hint: m.ss_blacklist_hint({ bounty: effectsText(council.bounty) }),
      done: council.blacklisted && m.ss_deed_blacklisted({ subject: localized(council.blacklisted.name) }),
    },
  ]);
  let opened: string | null = $state(null);
  const action = $derived(actions.find(({ type, done }) => type === opened && !done));
</script>

<div class="actions">
  {#each actions as { type, name, done } (type)}
    <Button
      aria-haspopup="dialog"
      aria-disabled={session.busy || done !== null}
      onclick={() => session.busy || (opened = type)}
    >
      {#if done}<Check aria-hidden="true" />{/if}{done ?? name}
    </Button>
  {/each}
</div>
{#if action}
  {const { type, name, hint } = $derived(action)}
  <Sheet title={name} onclose={() => (opened = null)}>
    <p class="small">{hint}</p>
    {#each council.factions.filter((each) => each[type].refusal !== 'wrong-level' && each[type].refusal !== 'no-such-choice') as target (target.faction.id)}
      <OfferButton {session} offer={target[type]} label={localized(target.faction.name)} />
    {:else}
      <p class="bad">{m.ss_refused_wrong_level()}</p>
    {/each}
  </Sheet>
{/if}

<style>
  .actions {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 6px;
    font-size: var(--text-sm);
  }
</style>

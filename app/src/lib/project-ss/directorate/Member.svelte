<script lang="ts">
  import type { DirectorateCommand, DirectorateCouncilView } from '@food-chain/rules-engine/project-ss';
  import { m } from '#lib/paraglide/messages.js';
  import { localized } from '#lib/ui/language.svelte.ts';
  import OfferButton from '../OfferButton.svelte';
  import type { Session } from '../session.svelte.ts';
  import Standing from '../Standing.svelte';
  import { signed } from '../stats.ts';
  import { factName } from './wording.ts';

  interface Props {
    session: Session<DirectorateCommand>;
    member: DirectorateCouncilView['members'][number];
    sitting: boolean;
    /** With nothing on the agenda, interventions are folded away. */
    urgent: boolean;
  }

  const { session, member, sitting, urgent }: Props = $props();
  const CAPS = { dispositions: m.ss_cap_dispositions, favour: m.ss_cap_favour };
  const name = $derived(localized(member.name));
  const moves = $derived(
    [
      { offer: member.bribe, label: m.ss_bribe() },
      { offer: member.audit, label: m.ss_audit() },
    ].filter(({ offer }) => offer.refusal === null || offer.refusal === 'cannot-afford'),
  );
</script>

<li>
  <div class="spread"><b>{name}</b><Standing level={member.level} score={member.favour} /></div>
  <p class="small">“{localized(member.creed)}”</p>
  <p class="formula">
    <span>{m.ss_favour_base()} {signed(member.base)}</span>
    {#each member.terms as { fact, weight, value } (fact)}
      <span>{factName(fact)} {value} × <b class={weight > 0 ? 'good' : 'bad'}>{signed(weight)}</b></span>
    {/each}
    {#each member.caps as { on, most, amount } (on)}
      <span>{CAPS[on]({ most })} <b class={amount > 0 ? 'good' : 'bad'}>{signed(amount)}</b></span>
    {/each}
  </p>
  {#if member.swayed}
    <p><span class="stamp slam">{member.swayed === 'bribe' ? m.ss_bribed() : m.ss_audited()}</span></p>
  {:else if member.level === 'ruptured'}
    <p class="small bad">{m.ss_refused_immune()}</p>
  {:else if sitting && urgent && moves.length > 0}
    <div class="moves">
      {#each moves as { offer, label } (offer.command.type)}<OfferButton
          {session}
          {offer}
          {label}
          about={name}
        />{/each}
    </div>
  {/if}
</li>

<style>
  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 2px;
    padding-block: var(--space-2);
    border-top: 1px solid var(--line);
    font-size: var(--text-sm);
  }
  .formula {
    display: flex;
    flex-wrap: wrap;
    gap: 0 var(--space-3);
    font-size: var(--text-xs);
  }
  .moves {
    display: flex;
    gap: var(--space-2);
    margin-top: var(--space-1);
  }
</style>

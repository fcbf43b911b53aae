<!-- @component The agenda and the members: as an outlook, in session, and after the vote. -->
<script lang="ts">
  import type { DirectorateCommand, DirectorateView } from '@food-chain/rules-engine/project-ss';
  import { m } from '#lib/paraglide/messages.js';
  import { localized } from '#lib/ui/language.svelte.ts';
  import Changes from '../Changes.svelte';
  import OfferButton from '../OfferButton.svelte';
  import type { Session } from '../session.svelte.ts';
  import { noteText } from '../wording.ts';
  import DebtNotice from './DebtNotice.svelte';
  import Member from './Member.svelte';
  import Seats from './Seats.svelte';

  const { session, view }: { session: Session<DirectorateCommand>; view: DirectorateView } = $props();
  const ORDER = ['hostile', 'ruptured', 'neutral', 'friendly', 'ally'];
  const { council } = $derived(view);
  const minutes = $derived(council.status === 'voted' ? view.chronicle.at(-1) : undefined);
  // Those who can still be turned come first, the nearest to turning at the top.
  const members = $derived(
    council.members.toSorted(
      (a, b) => ORDER.indexOf(a.level) - ORDER.indexOf(b.level) || b.favour - a.favour,
    ),
  );
  const VERDICTS = { passed: m.ss_note_passed, rejected: m.ss_note_rejected, deferred: m.ss_motion_deferred };
</script>

<Seats {council} />
<DebtNotice {view} />
{#if council.rupturedCount >= council.votesToImpeach}<p class="bad"><b>{m.ss_implacable()}</b></p>{/if}

{#each council.agenda as { bill, sponsor, status, wouldPass, carriedOver, defer }, at (at)}
  {const harmful = $derived(bill?.kind !== 'benefit')}
  <div class="slip">
    <div class="spread">
      <h3 class={{ bad: !bill }}>{bill ? localized(bill.name) : m.ss_impeachment()}</h3>
      {#if status === 'open'}
        <b class={['forecast', wouldPass === harmful ? 'bad' : 'good']}>
          {wouldPass ? m.ss_would_pass() : m.ss_would_fail()}
        </b>
      {:else}
        <span class="stamp slam">{VERDICTS[status]()}</span>
      {/if}
    </div>
    <p class="small">
      {bill ? localized(bill.text) : m.ss_impeachment_text({ needed: council.votesToImpeach })}
      {#if sponsor}{m.ss_sponsor({ name: localized(sponsor) })}{/if}
      {#if carriedOver}{m.ss_carried_over()}{/if}
    </p>
    {#if bill}<Changes changes={bill.effects} />{/if}
    {#if council.status === 'sitting' && status === 'open' && !carriedOver && (harmful || !wouldPass)}
      <OfferButton {session} offer={defer} label={m.ss_defer()} />
    {/if}
  </div>
{:else}
  <p class="small">{m.ss_empty_agenda({ needed: council.votesToImpeach })}</p>
{/each}

{#if minutes}
  <h3>{m.ss_minutes()}</h3>
  <Changes changes={minutes.changes} />
  <ul>
    {#each minutes.notes as note (note)}<li class="small">{noteText(note)}</li>{/each}
  </ul>
{:else}
  <p class="small">{m.ss_doom_clock({ amount: council.doomClock })}</p>
  {#if council.status === 'outlook'}
    <dl class="small">
      <dt>{m.ss_bribe()}</dt>
      <dd><Changes changes={council.prices.bribe} /></dd>
      <dt>{m.ss_audit()}</dt>
      <dd><Changes changes={council.prices.audit} /></dd>
      <dt>{m.ss_defer()}</dt>
      <dd><Changes changes={council.prices.defer} /></dd>
    </dl>
  {/if}
  <ul class="members">
    {#each members as member (member.id)}
      <Member {session} {member} sitting={council.status === 'sitting'} urgent={council.agenda.length > 0} />
    {/each}
  </ul>
{/if}

<style>
  .forecast {
    flex: none;
    font-size: var(--text-xs);
  }
  dl {
    display: grid;
    grid-template-columns: auto 1fr;
    gap: 2px var(--space-3);
    margin: 0;
  }
  dd {
    margin: 0;
  }
</style>

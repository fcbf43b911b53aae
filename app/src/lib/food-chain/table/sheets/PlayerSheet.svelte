<script lang="ts">
  import { flushSync } from 'svelte';
  import { ABILITIES, whisperOpening, type Seat } from '@food-chain/rules-engine/food-chain';
  import Ban from '~icons/lucide/ban';
  import Ear from '~icons/lucide/ear';
  import Eye from '~icons/lucide/eye';
  import Flag from '~icons/lucide/flag';
  import Phrases from '~icons/lucide/message-circle-more';
  import Muted from '~icons/lucide/message-square-off';
  import Swords from '~icons/lucide/swords';
  import { m } from '#lib/paraglide/messages.js';
  import Button from '#lib/ui/Button.svelte';
  import { language } from '#lib/ui/language.svelte.ts';
  import Sheet from '#lib/ui/Sheet.svelte';
  import { sendSignal } from '../chat/send-line.ts';
  import RolePicker from '../pieces/RolePicker.svelte';
  import type { Venue } from '../link.ts';
  import { getPlay } from '../play.svelte.ts';
  import AttackOutlook from './AttackOutlook.svelte';
  import Facts from './Facts.svelte';

  const { seat, onreport, onblock }: { seat: Seat } & Pick<Venue, 'onreport' | 'onblock'> = $props();
  const play = getPlay();
  const { legal, me, phase, company, roles, chat, results } = $derived(play.view);
  const entry = $derived(play.entry(seat));

  const anyPeeksInRound = $derived(
    ABILITIES.some(({ peeksInRound }) => roles.some((role) => peeksInRound?.(role, phase.round))),
  );
  // While secrets are hidden, every animal is offered the same buttons.
  const offersPeek = $derived(
    play.discreet
      ? phase.kind === 'meeting' || (company.includes(seat) && anyPeeksInRound)
      : legal.peek.includes(seat) || (phase.peekOpensAt !== null && me.peeksLeft > 0),
  );
  const offersAttack = $derived(play.discreet ? company.includes(seat) : legal.attack.includes(seat));

  const ALOUD = [
    { kind: 'ask-role', label: m.table_signals_ask_role },
    { kind: 'distrust', label: m.table_signals_accuse },
    { kind: 'trust', label: m.table_signals_vouch },
  ] as const;

  function startWhisper(): void {
    const words = play.draft.startsWith('/') ? '' : play.draft;
    play.draft = whisperOpening(play.nickname(seat), language.current) + words;
    play.sheet = null;
    // A phone raises its keyboard only within the tap, and the sheet must be gone by then.
    flushSync();
    play.chatBox?.focus();
  }

  function block(): void {
    if (!play.notes.current.muted.includes(seat)) play.notes.toggleMute(seat);
    onblock?.(seat, play.nickname(seat));
    play.sheet = null;
  }

  function report(): void {
    onreport?.(seat, play.nickname(seat));
    play.sheet = null;
  }
</script>

<Sheet title={m.table_card_you({ seat, name: play.nickname(seat) })} onclose={() => (play.sheet = null)}>
  {#if offersAttack}
    <Button
      variant="danger"
      wide
      disabled={play.isSending('attack')}
      onclick={() => play.act({ type: 'attack', target: seat })}
    >
      <Swords aria-hidden="true" />{m.table_attack()}
    </Button>
    {#if !play.discreet}<AttackOutlook attacker={play.role} possible={entry.possible} />{/if}
  {/if}
  {#if offersPeek}
    <Button
      variant="primary"
      wide
      disabled={phase.peekOpensAt !== null || play.isSending('peek')}
      onclick={() => play.act({ type: 'peek', target: seat })}
    >
      <Eye aria-hidden="true" />{phase.peekOpensAt === null ? m.table_peek() : m.table_prompt_peeks_soon()}
    </Button>
  {/if}
  {#if legal.whisper.includes(seat)}
    <div class="pair">
      <Button onclick={startWhisper}><Ear aria-hidden="true" />{m.table_whisper()}</Button>
      <Button onclick={() => (play.sheet = { kind: 'signal', whisperTo: seat })}>
        <Phrases aria-hidden="true" />{m.table_whisper_signal()}
      </Button>
    </div>
  {/if}
  {#if chat && !results}
    <div class="aloud" role="group" aria-label={m.table_signals_aloud()}>
      <h3>{m.table_signals_aloud()}</h3>
      <div class="pair">
        {#each ALOUD.filter(({ kind }) => kind !== 'ask-role' || chat.to.includes(seat)) as { kind, label } (kind)}
          <Button onclick={() => sendSignal(play, { kind, seat }, null)}>{label()}</Button>
        {/each}
      </div>
    </div>
  {/if}

  <Facts {seat} />
  {#if !play.discreet && !entry.sure}
    <h3>{m.table_guess()} <small>{m.table_guess_hint()}</small></h3>
    <RolePicker
      label={m.table_guess()}
      {roles}
      possible={entry.possible}
      chosen={entry.guess?.id ?? null}
      onpick={(role) => play.notes.toggleGuess(seat, role)}
    />
  {/if}

  {#if seat !== me.seat}
    <div class="pair">
      <Button variant="quiet" onclick={() => play.notes.toggleMute(seat)}>
        <Muted aria-hidden="true" />{play.notes.current.muted.includes(seat)
          ? m.table_unmute()
          : m.table_mute()}
      </Button>
      {#if onblock}
        <Button variant="quiet" onclick={block}><Ban aria-hidden="true" />{m.safety_block()}</Button>
      {/if}
      {#if onreport}
        <Button variant="quiet" onclick={report}>
          <Flag aria-hidden="true" />{m.table_report()}
        </Button>
      {/if}
    </div>
  {/if}
</Sheet>

<style>
  .aloud {
    display: grid;
    gap: var(--space-1);
  }
  .aloud :global(.button) {
    padding-inline: var(--space-2);
  }
  .pair {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
    font-size: var(--text-sm);
  }
  .pair > :global(*) {
    flex: auto;
  }
  h3 {
    font-size: var(--text-sm);
  }
  small {
    display: block;
    color: var(--ink-soft);
    font-size: var(--text-xs);
    font-weight: 400;
  }
</style>

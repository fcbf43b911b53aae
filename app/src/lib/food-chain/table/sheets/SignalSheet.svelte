<!-- @component The commonest things to say, each a tap away, or two if it is about a player. -->
<script lang="ts">
  import { openAreas, type Seat, type Signal } from '@food-chain/rules-engine/food-chain';
  import Yes from '~icons/lucide/check';
  import Hand from '~icons/lucide/hand';
  import Vouch from '~icons/lucide/shield-check';
  import Accuse from '~icons/lucide/siren';
  import Name from '~icons/lucide/user-round-search';
  import No from '~icons/lucide/x';
  import { m } from '#lib/paraglide/messages.js';
  import Button from '#lib/ui/Button.svelte';
  import Sheet from '#lib/ui/Sheet.svelte';
  import { sendSignal } from '../chat/send-line.ts';
  import { HABITATS } from '../habitats.ts';
  import RolePicker from '../pieces/RolePicker.svelte';
  import { getPlay } from '../play.svelte.ts';
  import Players from '../stage/Players.svelte';
  import { describeSignals } from '../words/signals.ts';

  const { whisperTo }: { whisperTo: Seat | null } = $props();
  const play = getPlay();
  const { roles, players, me } = $derived(play.view);
  const title = $derived(
    whisperTo === null ? m.table_signals() : m.table_signals_to({ name: play.nickname(whisperTo) }),
  );

  const ANSWERS = [
    { kind: 'agree', Icon: Yes },
    { kind: 'disagree', Icon: No },
    { kind: 'spare-me', Icon: Hand },
  ] as const;
  const QUESTIONS = ['ask-role', 'ask-peek', 'ask-where'] as const;
  const ABOUT_A_PLAYER = [
    { kind: 'distrust', Icon: Accuse, label: m.table_signals_accuse, who: m.table_signals_accuse_who },
    { kind: 'trust', Icon: Vouch, label: m.table_signals_vouch, who: m.table_signals_vouch_who },
    { kind: 'they-are', Icon: Name, label: m.table_signals_they_are, who: m.table_signals_who },
  ] as const;

  let choice: (typeof ABOUT_A_PLAYER)[number] | null = $state.raw(null);
  let named: Seat | null = $state(null);

  const send = (signal: Signal): Promise<void> => sendSignal(play, signal, whisperTo);

  function pick(seat: Seat): void {
    if (choice?.kind === 'they-are') named = seat;
    else if (choice) void send({ kind: choice.kind, seat });
  }

  // Each step replaces the button that led to it, so the focus needs a new home.
  const takeFocus = (heading: HTMLElement): void => heading.focus();
</script>

<Sheet {title} onclose={() => (play.sheet = null)}>
  {#if named !== null}
    {const seat = $derived(named)}
    {const label = $derived(m.table_signals_named({ name: play.nickname(seat) }))}
    <h3 tabindex="-1" {@attach takeFocus}>{label}</h3>
    <RolePicker {label} {roles} onpick={(role) => send({ kind: 'they-are', seat, role })} />
  {:else if choice}
    <h3 tabindex="-1" {@attach takeFocus}>{choice.who()}</h3>
    <Players seats={players.map(({ seat }) => seat).filter((seat) => seat !== me.seat)} onpick={pick} />
  {:else}
    <p>{m.table_signals_hint()}</p>
    <div class="rows">
      <div class="row" role="group" aria-label={m.table_signals_answer()}>
        {#each ANSWERS as { kind, Icon } (kind)}
          <Button onclick={() => send({ kind })}>
            <Icon aria-hidden="true" />{describeSignals(play.view, [{ kind }])}
          </Button>
        {/each}
      </div>
      <div class="row" role="group" aria-label={m.table_signals_ask()}>
        {#each QUESTIONS as kind (kind)}
          <Button onclick={() => send({ kind })}>{describeSignals(play.view, [{ kind }])}</Button>
        {/each}
      </div>
      <div class="row" role="group" aria-label={m.table_signals_about()}>
        {#each ABOUT_A_PLAYER as about (about.kind)}
          <Button onclick={() => (choice = about)}><about.Icon aria-hidden="true" />{about.label()}</Button>
        {/each}
      </div>
    </div>
    <div class="rows">
      <h3>{m.table_signals_i_am()}</h3>
      <RolePicker label={m.table_signals_i_am()} {roles} onpick={(role) => send({ kind: 'i-am', role })} />
    </div>
    <div class="rows">
      <h3>{m.table_signals_meet()}</h3>
      <div class="row" role="group" aria-label={m.table_signals_meet()}>
        {#each openAreas(play.view.rules) as area (area)}
          {const { name, Icon, colour } = $derived(HABITATS[area])}
          <Button style="color: {colour}" onclick={() => send({ kind: 'meet', area })}>
            <Icon aria-hidden="true" />{name()}
          </Button>
        {/each}
      </div>
    </div>
  {/if}
</Sheet>

<style>
  p {
    color: var(--ink-soft);
    font-size: var(--text-xs);
  }
  h3 {
    font-size: var(--text-sm);
    outline: none;
  }
  .rows {
    display: grid;
    gap: var(--space-1);
  }
  .row {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-1);
    font-size: 0.8125rem;
  }
  .row > :global(.button) {
    flex: 1 1 4.5rem;
    gap: var(--space-1);
    padding-inline: var(--space-1);
  }
</style>

<script lang="ts">
  import { AREAS, type Seat, type Signal } from '@food-chain/rules-engine/food-chain';
  import Hand from '~icons/lucide/hand';
  import Pointer from '~icons/lucide/user-round-search';
  import { m } from '#lib/paraglide/messages.js';
  import Button from '#lib/ui/Button.svelte';
  import Sheet from '#lib/ui/Sheet.svelte';
  import { HABITATS } from '../habitats.ts';
  import RolePicker from '../pieces/RolePicker.svelte';
  import { getPlay } from '../play.svelte.ts';
  import Players from '../stage/Players.svelte';

  const { whisperTo }: { whisperTo: Seat | null } = $props();
  const play = getPlay();
  const { roles, players, me, chat } = $derived(play.view);
  const title = $derived(
    whisperTo === null ? m.table_signals() : m.table_signals_to({ name: play.nickname(whisperTo) }),
  );

  let about: Seat | 'someone' | null = $state(null);

  function send(signal: Signal): void {
    if (whisperTo !== null) void play.act({ type: 'whisper', target: whisperTo, signals: [signal] });
    else if (chat) void play.act({ type: 'say', channel: chat.channel, signals: [signal] });
  }

  // Each step replaces the button that led to it, so the focus needs a new home.
  const takeFocus = (heading: HTMLElement): void => heading.focus();
</script>

<Sheet {title} onclose={() => (play.sheet = null)}>
  {#if about === null}
    <p>{m.table_signals_hint()}</p>
    <h3>{m.table_signals_i_am()}</h3>
    <RolePicker label={m.table_signals_i_am()} {roles} onpick={(role) => send({ kind: 'i-am', role })} />
    <h3>{m.table_signals_meet()}</h3>
    <div class="row" role="group" aria-label={m.table_signals_meet()}>
      {#each AREAS as area (area)}
        {const { name, Icon, colour } = $derived(HABITATS[area])}
        <Button style="color: {colour}" onclick={() => send({ kind: 'meet', area })}>
          <Icon aria-hidden="true" />{name()}
        </Button>
      {/each}
    </div>
    <div class="row">
      <Button onclick={() => (about = 'someone')}>
        <Pointer aria-hidden="true" />{m.table_signals_they_are()}
      </Button>
      <Button onclick={() => send({ kind: 'spare-me' })}>
        <Hand aria-hidden="true" />{m.table_signal_spare_me()}
      </Button>
    </div>
  {:else if about === 'someone'}
    <h3 tabindex="-1" {@attach takeFocus}>{m.table_signals_who()}</h3>
    <Players
      seats={players.map(({ seat }) => seat).filter((seat) => seat !== me.seat)}
      onpick={(seat) => (about = seat)}
    />
  {:else}
    {const seat = $derived(about)}
    {const label = $derived(m.table_signals_named({ name: play.nickname(seat) }))}
    <h3 tabindex="-1" {@attach takeFocus}>{label}</h3>
    <RolePicker {label} {roles} onpick={(role) => send({ kind: 'they-are', seat, role })} />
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
  .row {
    display: flex;
    gap: var(--space-1);
    font-size: 0.8125rem;
  }
  .row > :global(.button) {
    flex: auto;
    gap: var(--space-1);
    padding-inline: var(--space-1);
  }
</style>

<script lang="ts">
  import { RISKS, type BattleView, type BetView } from '@food-chain/rules-engine/colosseum';
  import { m } from '#lib/paraglide/messages.js';
  import { ACTION_ICONS, GoldIcon, STATUS_ICONS } from '../art/symbols.ts';
  import Key from '../frame/Key.svelte';
  import { getSession } from '../session.svelte.ts';
  import { MOVE_NAMES, STATUS_NAMES } from '../wording.ts';

  const { bet, battle, advised }: { bet: BetView; battle: BattleView; advised: boolean } = $props();
  const session = getSession();

  const attacks = $derived(bet.action === 'attack');
  const key = $derived((attacks ? '123' : 'QWE')[RISKS.indexOf(bet.risk)]);
  const Icon = $derived(ACTION_ICONS[bet.action]);

  const result = $derived.by(() => {
    if (bet.hindrance) return STATUS_NAMES[bet.hindrance]();
    if (!attacks) return battle.ifLost.incoming > 0 ? m.colosseum_you_take({ amount: bet.incoming }) : '';
    if (bet.lethal) return m.colosseum_kills();
    if (bet.wound === 0) return m.colosseum_all_blocked();
    return bet.wound < bet.amount ? m.colosseum_through({ amount: bet.wound }) : '';
  });
</script>

<button
  class={[bet.action, { advised, hindered: bet.hindrance, waiting: session.busy }]}
  aria-disabled={session.busy || bet.hindrance !== null}
  aria-keyshortcuts={key}
  style:--chance="{bet.chance}%"
  onclick={() => session.send({ type: 'bet', action: bet.action, risk: bet.risk })}
>
  <span class="name">{MOVE_NAMES[bet.action][bet.risk]()}<Key {key} /></span>
  <span class={['stakes', { long: `${bet.amount}${bet.chance}`.length > 6 }]}>
    <b><Icon role="img" aria-label={attacks ? m.colosseum_damage() : m.colosseum_armor()} />{bet.amount}</b>
    <span>{bet.chance}%</span>
  </span>
  <span class="notes">
    {#if result}<span class={{ lethal: bet.lethal }}>{result}</span>{/if}
    {#if bet.counter > 0 && !bet.hindrance}<span class="extra">
        {m.colosseum_counter_for({ amount: bet.counter })}
      </span>{/if}
    {#if bet.riposte > 0 && !bet.hindrance}
      <span class="extra" title={m.colosseum_stat_riposte_help()}>
        {m.colosseum_riposte_for({ amount: bet.counter > 0 ? `+${bet.riposte}` : bet.riposte })}
      </span>
    {/if}
    {#if bet.onHit.length > 0 && !bet.lethal}
      <span class="extra">
        {#each bet.onHit as status (status)}
          {const Ailment = $derived(STATUS_ICONS[status])}
          {const label = $derived(m.colosseum_on_hit({ status: STATUS_NAMES[status]() }))}
          <span title={label}><Ailment role="img" aria-label={label} /></span>
        {/each}
        {bet.onHitChance}%
      </span>
    {/if}
    {#if bet.tip > 0}
      <span class="extra" title={m.colosseum_gold_help()}>
        <GoldIcon role="img" aria-label={m.colosseum_gold()} />+{bet.tip}
      </span>
    {/if}
  </span>
</button>

<style>
  button {
    --tone: #ffab8a;
    --face: #4a1c12;
    display: grid;
    align-content: start;
    min-height: 4.875rem;
    padding: 0.3125rem 0.4375rem 0.5rem;
    border: 1px solid color-mix(in srgb, var(--tone) 45%, var(--face));
    border-radius: var(--radius);
    /* The strip along the foot is the chance. */
    background:
      linear-gradient(90deg, var(--tone) var(--chance), #0007 0) bottom / 100% 4px no-repeat,
      linear-gradient(var(--face), color-mix(in srgb, var(--face) 60%, #000));
    line-height: 1.25;
    text-align: start;
    transition:
      transform 100ms,
      filter 150ms;
  }
  .defend {
    --tone: var(--steel);
    --face: #1e3444;
  }
  @media (hover: hover) {
    button:hover {
      filter: brightness(1.2);
    }
  }
  button:active {
    transform: scale(0.96);
  }
  button.waiting {
    filter: brightness(0.75);
  }
  button.hindered {
    filter: grayscale(1) brightness(0.7);
  }
  .advised {
    border-color: #ffd76a;
    box-shadow:
      0 0 0 2px #ffd76a,
      0 0 1rem #ffd76a80;
  }
  span,
  b {
    display: flex;
    align-items: center;
  }
  .name,
  .stakes {
    justify-content: space-between;
    font-size: 0.8125rem;
    font-weight: 700;
  }
  .stakes {
    flex-wrap: wrap;
    column-gap: 0.375rem;
  }
  b {
    gap: 0.125rem;
    color: var(--tone);
    font: 800 1.25rem/1.4 var(--display);
  }
  b :global(svg) {
    font-size: 0.75em;
  }
  .notes {
    flex-wrap: wrap;
    column-gap: 0.375rem;
    font-size: 0.6875rem;
    font-weight: 600;
  }
  .extra {
    gap: 0.125rem;
    color: #ffd76a;
  }
  .lethal {
    padding-inline: var(--space-1);
    border-radius: 0.25rem;
    background: #ffd76a;
    color: var(--on-accent);
    font-weight: 800;
  }
  @media (max-width: 39.99rem), (max-height: 32rem) {
    .long {
      font-size: 0.6875rem;
    }
    .long b {
      font-size: 1rem;
      line-height: 1.75rem;
    }
  }
  @media (max-width: 22.49rem) {
    .stakes {
      font-size: 0.6875rem;
    }
    b {
      font-size: 1rem;
      line-height: 1.75rem;
    }
  }
  @media (min-width: 40rem) and (min-height: 32.01rem) {
    button {
      min-height: 5.75rem;
      padding: var(--space-2) var(--space-3) var(--space-3);
    }
    .name,
    .stakes {
      font-size: 0.9375rem;
    }
    b {
      font-size: 1.5rem;
    }
    .notes {
      font-size: 0.8125rem;
    }
  }
</style>

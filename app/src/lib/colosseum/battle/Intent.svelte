<script lang="ts">
  import type { BattleView } from '@food-chain/rules-engine/colosseum';
  import { m } from '#lib/paraglide/messages.js';
  import { ACTION_ICONS, STATUS_ICONS } from '../art/symbols.ts';
  import { intentMeaning, MOVE_NAMES, STATUS_NAMES } from '../wording.ts';

  const { battle, spent }: { battle: BattleView; spent: boolean } = $props();

  const { intent, threat } = $derived(battle);
  const lethal = $derived(threat.startsWith('lethal') || threat === 'player-bleeds-out');
  const idle = $derived(threat === 'enemy-bleeds-out' || threat === 'hindered');
  const attacks = $derived(intent.action === 'attack');
  const Icon = $derived(intent.hindrance ? STATUS_ICONS[intent.hindrance] : ACTION_ICONS[intent.action]);

  const riders = $derived.by(() => {
    if (idle) return [];
    const signature = attacks ? m.colosseum_intent_inflicts : m.colosseum_intent_gains;
    return [
      ...(intent.status ? [signature({ status: STATUS_NAMES[intent.status]() })] : []),
      ...intent.onHit.map((status) => `${STATUS_NAMES[status]()} ${intent.onHitChance}%`),
    ];
  });
</script>

<section aria-label={m.colosseum_intent()} class={[intent.action, { spent, lethal, idle }]}>
  <p class="amount">
    <Icon role="img" aria-label={attacks ? m.colosseum_damage() : m.colosseum_armor()} />{intent.amount}
  </p>
  <div>
    <p>
      <small>{m.colosseum_intent()}</small>
      <b>{MOVE_NAMES[intent.action][intent.risk]()} · {intent.chance}%</b>
    </p>
    <p class="meaning">
      {intentMeaning(battle)}{#each riders as rider (rider)}<em>&nbsp;· {rider}</em>{/each}
    </p>
  </div>
</section>

<style>
  section {
    --tone: var(--danger);
    position: relative;
    display: flex;
    align-items: center;
    gap: var(--space-3);
    min-height: 3.25rem;
    padding: var(--space-1) var(--space-3);
    border: 1px solid var(--tone);
    border-radius: var(--radius);
    background: #2b0f0b;
    font-size: var(--text-sm);
    line-height: 1.3;
  }
  /* A speech bubble's tail, pointing at the enemy. */
  section::before {
    position: absolute;
    bottom: 100%;
    left: calc(50% + min(22%, 9rem));
    border: 0.625rem solid transparent;
    border-bottom-color: var(--tone);
    content: '';
  }
  .defend,
  .idle {
    --tone: var(--steel);
    background: #12202b;
  }
  .lethal {
    --tone: #fff;
    background: #8f1610;
    box-shadow: 0 0 1rem #ff3b24;
  }
  .spent {
    opacity: 0.6;
  }
  .amount {
    display: flex;
    align-items: center;
    gap: var(--space-1);
    color: var(--tone);
    font: 800 1.5rem var(--display);
  }
  .idle .amount {
    text-decoration: line-through;
  }
  small {
    color: var(--tone);
  }
  .meaning {
    font-size: var(--text-xs);
  }
  em {
    color: #ffd76a;
    font-style: normal;
  }
</style>

<script lang="ts">
  import { BETS, RISKS, STATS, STATUSES, type StageKind } from '@food-chain/rules-engine/colosseum';
  import Jeers from '~icons/game-icons/thumb-down';
  import { m } from '#lib/paraglide/messages.js';
  import Sheet from '#lib/ui/Sheet.svelte';
  import { GoldIcon, STAGE_ICONS, STATUS_ICONS } from '../art/symbols.ts';
  import { getSession } from '../session.svelte.ts';
  import { armorTerm, statTerm, statusTerm } from '../terms.ts';
  import { RISK_NAMES, STAGE_NAMES } from '../wording.ts';
  import Glossary, { type Term } from './Glossary.svelte';

  const { onclose }: { onclose: () => void } = $props();
  const { content } = getSession();
  const { combat, schedule } = content.tuning;

  const stage = (kind: StageKind, help: string): Term => ({
    icon: STAGE_ICONS[kind],
    name: STAGE_NAMES[kind](),
    help,
  });
  const KEYS = [
    ['1 2 3', m.colosseum_keys_attack],
    ['Q W E', m.colosseum_keys_defend],
    ['4 – 9, 0', m.colosseum_keys_belt],
    ['A I O', m.colosseum_keys_tabs],
    ['L H', m.colosseum_keys_help],
  ] as const;
</script>

<Sheet title={m.colosseum_guide()} {onclose}>
  <p>{m.colosseum_guide_intro()}</p>
  <table>
    <thead>
      <tr>
        <td></td><th>{m.colosseum_chance()}</th><th>{m.colosseum_attack()}</th><th>{m.colosseum_defend()}</th>
      </tr>
    </thead>
    <tbody>
      {#each RISKS as risk (risk)}
        <tr>
          <th scope="row">{RISK_NAMES[risk]()}</th>
          <td>{BETS[risk].chance}%</td>
          <td>×{BETS[risk].attack / 100}</td>
          <td>×{BETS[risk].defend / 100}</td>
        </tr>
      {/each}
    </tbody>
  </table>
  <p>{m.colosseum_guide_risky(combat)}</p>

  <h3>{m.colosseum_guide_battle()}</h3>
  <Glossary
    terms={[
      armorTerm(content),
      { icon: Jeers, name: m.colosseum_jeers(), help: m.colosseum_jeers_help(combat) },
      {
        icon: STATUS_ICONS.bleed,
        name: m.colosseum_on_hit_title(),
        help: m.colosseum_on_hit_help({ chance: combat.onHitChance }),
      },
      { icon: GoldIcon, name: m.colosseum_gold(), help: m.colosseum_gold_help() },
    ]}
  />
  <h3>{m.colosseum_guide_statuses()}</h3>
  <Glossary terms={STATUSES.map((status) => statusTerm(content, status))} />
  <h3>{m.colosseum_stats()}</h3>
  <Glossary terms={STATS.map((stat) => statTerm(content, stat))} />
  <h3>{m.colosseum_road()}</h3>
  <Glossary
    terms={[
      stage('battle', m.colosseum_kind_battle_help()),
      stage('elite', m.colosseum_kind_elite_help({ every: schedule.eliteEvery })),
      stage('shop', m.colosseum_kind_shop_help()),
      stage('rest', m.colosseum_kind_rest_help()),
    ]}
  />
  <h3>{m.colosseum_guide_keys()}</h3>
  <table>
    <tbody>
      {#each KEYS as [keys, meaning] (keys)}<tr><th scope="row">{keys}</th><td>{meaning()}</td></tr>{/each}
    </tbody>
  </table>
  <p>{m.colosseum_keys_rest()}</p>
  <small>{m.colosseum_credits()}</small>
</Sheet>

<style>
  p,
  table {
    font-size: var(--text-sm);
  }
  h3 {
    margin-top: var(--space-2);
    font-size: var(--text-md);
  }
  table {
    border-collapse: collapse;
  }
  th,
  td {
    padding: var(--space-1) var(--space-2);
    border-bottom: 1px solid var(--line);
    text-align: start;
  }
  th {
    color: var(--accent);
    white-space: nowrap;
  }
  small {
    color: var(--ink-soft);
  }
</style>

import type { Bilingual } from '../../core/index.ts';
import { FAMILY_GAUGE, type Card, type Choice } from '../directorate/content.ts';
import { costsTokens } from '../directorate/resources.ts';
import { DISPOSITIONS, GAUGES, RESOURCE_TAGS, sum, TOKENS, type Effects, type Stat } from '../vocabulary.ts';
import type { Complain } from './table.ts';

interface Demand extends Bilingual {
  readonly column: 'effects' | 'pollutes';
  readonly met: (choice: Choice, card: Card) => boolean;
}

function gained(effects: Effects, stats: readonly Stat[]): number {
  return sum(stats.map((stat) => Math.max(0, effects[stat] ?? 0)));
}

function ofEffects(ko: string, en: string, met: Demand['met']): Demand {
  return { column: 'effects', ko, en, met };
}

const earns = ofEffects('토큰을 주어야', 'give tokens', ({ effects }) => gained(effects, TOKENS) > 0);
const spends = ofEffects('토큰을 써야', 'cost tokens', ({ effects }) => costsTokens(effects));
// One side of every card is free, so that a Director at the debt floor can still play on.
const free = ofEffects('토큰을 쓰지 않아야', 'cost no tokens', ({ effects }) => !costsTokens(effects));
const tags = (least: number): Demand =>
  ofEffects(
    `자원 태그를 ${least}개 이상 주어야`,
    `give ${least} or more resource tags`,
    ({ effects }) => gained(effects, RESOURCE_TAGS) >= least,
  );
const builds = ofEffects(
  '자원 태그나 자산을 주어야',
  'give a resource tag or an asset',
  ({ effects, gives }) => gained(effects, RESOURCE_TAGS) + gives.length > 0,
);
const leans = ofEffects(
  '성향을 하나 주어야',
  'give one disposition',
  ({ effects }) => gained(effects, DISPOSITIONS) === 1,
);
const strikes = ofEffects(
  '게이지를 (오염 카드는 제 계열의 게이지를) 올려야',
  'raise a gauge (for pollution, that of its family)',
  ({ effects }, { poison }) => gained(effects, poison ? [FAMILY_GAUGE[poison.family]] : GAUGES) > 0,
);
const pollutes: Demand = {
  column: 'pollutes',
  ko: '덱을 오염시켜야',
  en: 'pollute',
  met: (choice) => !!choice.pollutes,
};
const clean: Demand = {
  column: 'pollutes',
  ko: '덱을 오염시키지 않아야',
  en: 'not pollute',
  met: (choice) => !choice.pollutes,
};

const DEMANDS: Record<Card['type'], Record<'left' | 'right', readonly Demand[]>> = {
  daily: { left: [earns, free, pollutes, leans], right: [earns, free, pollutes, leans] },
  crisis: { left: [earns, free, pollutes, leans], right: [spends, clean, leans] },
  operation: { left: [tags(1), free, pollutes, leans], right: [spends, tags(2), clean, leans] },
  project: { left: [spends, builds, leans], right: [spends, builds, leans] },
  pollution: { left: [spends, clean], right: [strikes, free, clean] },
  news: { left: [], right: [strikes, free] },
};

/** Checks that a card does what its type promises the player. */
export function checkCardType(card: Card, complain: Complain): void {
  for (const side of ['left', 'right'] as const) {
    for (const { column, ko, en, met } of DEMANDS[card.type][side]) {
      if (met(card[side], card)) continue;
      complain(`${side}_${column}`, {
        ko: `${card.type} 카드의 이 선택지는 ${ko} 합니다.`,
        en: `This side of a card of type ${card.type} must ${en}.`,
      });
    }
  }
}

import { oneOf, orEmpty, wholeNumberFrom } from '../../core/index.ts';
import { GRADES } from '../chronicle.ts';
import {
  CARD_TYPES,
  DIRECTORATE_FACTS,
  DIRECTORATE_STATS,
  FAMILIES,
  offeredKeywords,
  PHASES,
  type Asset,
  type Card,
  type Choice,
} from '../directorate/content.ts';
import { CAMPAIGNS } from '../directorate/tuning.ts';
import { SENDERS } from '../world.ts';
import { checkCardType } from './card-types.ts';
import { conditionOn, effectsOf, identifier, listOf, word } from './cells.ts';
import { textOf, type Workbook } from './table.ts';
import { CARD_TEXT, KEYWORDS } from './world.ts';

const FILE = 'directorate-cards.csv';

export function readCards(workbook: Workbook, assets: readonly Asset[]): Card[] {
  const keywords = Object.keys(KEYWORDS.directorate);
  const effects = effectsOf(DIRECTORATE_STATS);
  const family = orEmpty(word(FAMILIES), null);
  // While an earlier sheet has problems, a missing asset may only be a row that could not be read.
  const gives = listOf(workbook.isClean ? oneOf(assets.map(({ id }) => id)) : identifier);
  const narrative = orEmpty(oneOf(keywords), null);
  const columns = {
    id: identifier,
    type: word(CARD_TYPES),
    phases: listOf(wholeNumberFrom(1, PHASES.length)),
    family,
    grade: orEmpty(oneOf(GRADES), null),
    sender: oneOf(SENDERS),
    needs: conditionOn([...DIRECTORATE_FACTS, ...keywords]),
    ...CARD_TEXT,
    left_effects: effects,
    left_pollutes: family,
    left_gives: gives,
    left_narrative: narrative,
    right_effects: effects,
    right_pollutes: family,
    right_gives: gives,
    right_narrative: narrative,
  };

  const cards = workbook.table(FILE, columns, (cells, complain): Card => {
    const { id, type, phases, sender, needs, grade } = cells;
    const choice = (side: 'left' | 'right'): Choice => ({
      label: textOf(cells, side),
      effects: cells[`${side}_effects`],
      pollutes: cells[`${side}_pollutes`],
      gives: cells[`${side}_gives`],
      keyword: cells[`${side}_narrative`],
    });
    for (const column of ['family', 'grade'] as const) {
      if ((cells[column] !== null) === (type === 'pollution')) continue;
      complain(column, {
        ko: '오염 카드에만, 그리고 반드시 적습니다.',
        en: 'Pollution needs this, and no other card has it.',
      });
    }
    if (type !== 'pollution' && phases.length === 0) {
      complain('phases', { ko: '하나 이상 적으세요.', en: 'Name at least one.' });
    }
    const poison = cells.family && grade ? { family: cells.family, grade } : null;
    const texts = { title: textOf(cells, 'title'), text: textOf(cells, 'text') };
    const card = {
      id,
      type,
      phases,
      sender,
      needs,
      poison,
      ...texts,
      left: choice('left'),
      right: choice('right'),
    };
    checkCardType(card, complain);
    return card;
  });
  checkKeywords(workbook, cards);
  return cards;
}

function checkKeywords(workbook: Workbook, cards: readonly Card[]): void {
  for (const phase of PHASES) {
    const pool = cards.filter(({ phases }) => phases.includes(phase));
    const needed = Math.max(...Object.values(CAMPAIGNS).map(({ keywords }) => keywords[phase - 1] ?? 0));
    const openings = pool
      .filter(({ needs }) => needs.length === 0)
      .flatMap((card) => offeredKeywords(card)[0] ?? []);
    workbook.require(FILE, new Set(openings).size >= needed, {
      ko: `페이즈 ${phase}에 needs 없이 서로 다른 키워드를 주는 카드가 ${needed}장 이상 있어야 넘어갈 수 있습니다.`,
      en: `To be left, phase ${phase} needs ${needed} or more cards with no needs that give different keywords.`,
    });
  }
}

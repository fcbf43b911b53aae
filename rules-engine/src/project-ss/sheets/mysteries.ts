import { oneOf, orEmpty, wholeNumberFrom, yesOrNo, type Result } from '../../core/index.ts';
import type { ContentProblem } from '../../solo/content-check.ts';
import {
  ASSET_MOMENTS,
  EVENT_TYPES,
  MYSTERIES_FACTS,
  MYSTERIES_FATES,
  type Dispatch,
  type Incident,
  type MysteriesContent,
  type Mystery,
} from '../mysteries/content.ts';
import { mysteriesGaps } from '../mysteries/gaps.ts';
import { BUILD_TAGS, CURRENCIES, DISPOSITIONS } from '../vocabulary.ts';
import { SENDERS, type Faction } from '../world.ts';
import { conditionOn, effectsOf, identifier, listOf, word } from './cells.ts';
import { inBoth, textOf, Workbook, type ContentFiles } from './table.ts';
import { CARD_TEXT, KEYWORDS, readEndings, readFactions } from './world.ts';

const FACTS = [...MYSTERIES_FACTS, ...Object.keys(KEYWORDS.mysteries)];
const effects = effectsOf([...CURRENCIES, ...BUILD_TAGS]);
const tag = word(BUILD_TAGS);

function readIncidents(workbook: Workbook): Incident[] {
  const file = 'mysteries-events.csv';
  const narrative = orEmpty(oneOf(Object.keys(KEYWORDS.mysteries)), null);
  const columns = {
    id: identifier,
    type: oneOf(EVENT_TYPES),
    sender: oneOf(SENDERS),
    needs: conditionOn(FACTS),
    ...CARD_TEXT,
    left_department: tag,
    left_disposition: word(DISPOSITIONS),
    left_effects: effects,
    left_narrative: narrative,
    right_department: tag,
    right_disposition: word(DISPOSITIONS),
    right_effects: effects,
    right_narrative: narrative,
  };
  return workbook.table(file, columns, (cells, complain): Incident => {
    const { id, type, sender, needs } = cells;
    const dispatch = (side: 'left' | 'right'): Dispatch => ({
      label: textOf(cells, side),
      department: cells[`${side}_department`],
      disposition: cells[`${side}_disposition`],
      effects: cells[`${side}_effects`],
      keyword: cells[`${side}_narrative`],
    });
    if (cells.left_department === cells.right_department) {
      complain('right_department', {
        ko: '왼쪽과 다른 부서여야 합니다.',
        en: 'It must differ from the left.',
      });
    }
    const texts = { title: textOf(cells, 'title'), text: textOf(cells, 'text') };
    return { id, type, sender, needs, ...texts, left: dispatch('left'), right: dispatch('right') };
  });
}

function readBoard(workbook: Workbook): Mystery[] {
  const file = 'mysteries-board.csv';
  const columns = {
    id: identifier,
    terminal: orEmpty(yesOrNo, false),
    unlock: conditionOn(FACTS),
    latest_turn: orEmpty(wholeNumberFrom(1, 99), null),
    tags: listOf(tag),
    tag_cost: wholeNumberFrom(1, 99),
    data_cost: wholeNumberFrom(0, 999),
    neglect: effects,
    asset_tag: tag,
    asset_when: oneOf(ASSET_MOMENTS),
    asset_effects: effects,
    ...inBoth('title', 50),
    ...inBoth('text', 260),
    ...inBoth('answer', 260),
    ...inBoth('asset', 50),
  };
  return workbook.table(file, columns, (cells, complain): Mystery => {
    const {
      id,
      terminal,
      unlock,
      neglect,
      latest_turn: latestTurn,
      tag_cost: tagCost,
      data_cost: dataCost,
    } = cells;
    if (terminal && latestTurn === null) {
      complain('latest_turn', {
        ko: '종결 미스터리에는 꼭 필요합니다.',
        en: 'A terminal mystery needs one.',
      });
    }
    return {
      ...{ id, terminal, unlock, latestTurn, tagCost, dataCost, neglect },
      tags: cells.tags.length > 0 ? [...new Set(cells.tags)] : [...BUILD_TAGS],
      title: textOf(cells, 'title'),
      text: textOf(cells, 'text'),
      answer: textOf(cells, 'answer'),
      asset: {
        name: textOf(cells, 'asset'),
        tag: cells.asset_tag,
        when: cells.asset_when,
        effects: cells.asset_effects,
      },
    };
  });
}

function readBills(
  workbook: Workbook,
  factions: readonly Faction[],
): Pick<MysteriesContent, 'counterBills' | 'buffBills'> {
  const file = 'mysteries-bills.csv';
  const columns = {
    id: identifier,
    suspends: orEmpty(tag, null),
    // While an earlier sheet has problems, a missing faction may only be a row that could not be read.
    sponsor: orEmpty(workbook.isClean ? oneOf(factions.map(({ id }) => id)) : identifier, null),
    effects,
    ...inBoth('name', 50),
    ...inBoth('text', 160),
  };
  const bills = workbook.table(file, columns, (cells, complain) => {
    if ((cells.suspends === null) === (cells.sponsor === null)) {
      complain('suspends', {
        ko: 'suspends와 sponsor 중 하나만 적습니다.',
        en: 'Fill in either suspends or sponsor.',
      });
    }
    if (cells.suspends && Object.keys(cells.effects).length > 0) {
      complain('effects', { ko: '카운터 법안에서는 비워 둡니다.', en: 'A counter-bill leaves this empty.' });
    }
    return { cells, name: textOf(cells, 'name'), text: textOf(cells, 'text') };
  });
  const named = bills.map(({ cells }) => cells.suspends ?? cells.sponsor);
  const faulty = [...BUILD_TAGS, ...factions.map(({ id }) => id)]
    .filter((name) => named.filter((other) => other === name).length !== 1)
    .join(', ');
  workbook.require(file, faulty === '', {
    ko: `법안이 꼭 하나씩 있어야 합니다: ${faulty}.`,
    en: `These need exactly one bill: ${faulty}.`,
  });
  return {
    counterBills: bills.flatMap(({ cells, ...texts }) =>
      cells.suspends ? [{ ...texts, tag: cells.suspends }] : [],
    ),
    buffBills: bills.flatMap(({ cells, ...texts }) =>
      cells.sponsor ? [{ ...texts, faction: cells.sponsor, effects: cells.effects }] : [],
    ),
  };
}

export function readMysteriesContent(files: ContentFiles): Result<MysteriesContent, ContentProblem[]> {
  const workbook = new Workbook(files);
  const factions = readFactions(workbook);
  const content = {
    factions,
    ...readBills(workbook, factions),
    incidents: readIncidents(workbook),
    mysteries: readBoard(workbook),
    endings: readEndings(workbook, 'mysteries-endings.csv', MYSTERIES_FATES, FACTS),
    keywords: KEYWORDS.mysteries,
  };
  workbook.reportUnlessFaulty(mysteriesGaps(content));
  return workbook.result(content);
}

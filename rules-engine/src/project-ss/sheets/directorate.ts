import { numberFrom, oneOf, orEmpty, yesOrNo, type Result } from '../../core/index.ts';
import type { ContentProblem } from '../../solo/content-check.ts';
import {
  ASSET_ACTIONS,
  BILL_KINDS,
  DIRECTORATE_FACTS,
  DIRECTORATE_FATES,
  DIRECTORATE_STATS,
  FAMILIES,
  NODE_KINDS,
  type Asset,
  type Bill,
  type Chief,
  type DirectorateContent,
} from '../directorate/content.ts';
import { directorateGaps } from '../directorate/gaps.ts';
import { START } from '../directorate/tuning.ts';
import { effectsOf, identifier, listOf, word } from './cells.ts';
import { readCards } from './directorate-cards.ts';
import { inBoth, textOf, Workbook, type ContentFiles } from './table.ts';
import { KEYWORDS, readEndings, readFactions } from './world.ts';

const NAMED = {
  id: identifier,
  effects: effectsOf(DIRECTORATE_STATS),
  ...inBoth('name', 50),
  ...inBoth('text', 160),
};

function readAssets(workbook: Workbook): Asset[] {
  const file = 'directorate-assets.csv';
  const columns = {
    ...NAMED,
    kind: oneOf(['device', ...NODE_KINDS]),
    action: oneOf([...new Set(Object.values(ASSET_ACTIONS).flat())]),
    families: listOf(word(FAMILIES)),
    starting: orEmpty(yesOrNo, false),
  };
  return workbook.table(file, columns, (cells, complain) => {
    const { id, kind, action, families, effects, starting } = cells;
    const actions: readonly string[] = ASSET_ACTIONS[kind];
    if (!actions.includes(action)) {
      const allowed = actions.join(', ');
      complain('action', {
        ko: `${kind}에 쓸 수 있는 값: ${allowed}.`,
        en: `Allowed for ${kind}: ${allowed}.`,
      });
    }
    if (families.length > 0 && (kind === 'transform' || kind === 'output' || action === 'force')) {
      complain('families', {
        ko: '이 자산은 계열을 가리지 않습니다. 비워 두세요.',
        en: 'This asset takes any family. Leave it empty.',
      });
    }
    return {
      id,
      kind,
      action,
      families,
      effects,
      starting,
      name: textOf(cells, 'name'),
      text: textOf(cells, 'text'),
    };
  });
}

function readBills(workbook: Workbook): Bill[] {
  const file = 'directorate-bills.csv';
  return workbook.table(file, { ...NAMED, kind: oneOf(BILL_KINDS) }, (cells) => {
    const { id, kind, effects } = cells;
    return { id, kind, effects, name: textOf(cells, 'name'), text: textOf(cells, 'text') };
  });
}

function readChiefs(workbook: Workbook): Chief[] {
  const file = 'directorate-chiefs.csv';
  const columns = {
    id: identifier,
    base: numberFrom(-100, 100),
    fact: word(DIRECTORATE_FACTS.filter((fact) => fact !== 'supporters' && fact !== 'opponents')),
    weight: numberFrom(-100, 100),
    ...inBoth('name', 40),
    ...inBoth('creed', 120),
  };
  const chiefs = workbook.table(file, columns, (cells) => {
    const { id, base, fact, weight } = cells;
    return {
      id: `chief:${id}`,
      base,
      fact,
      weight,
      name: textOf(cells, 'name'),
      creed: textOf(cells, 'creed'),
    };
  });
  workbook.require(file, chiefs.length >= START.chiefs, {
    ko: `지부장이 ${START.chiefs}명 이상이어야 합니다.`,
    en: `There must be ${START.chiefs} or more chiefs.`,
  });
  return chiefs;
}

export function readDirectorateContent(files: ContentFiles): Result<DirectorateContent, ContentProblem[]> {
  const workbook = new Workbook(files);
  const keywords = KEYWORDS.directorate;
  const assets = readAssets(workbook);
  const content = {
    cards: readCards(workbook, assets),
    assets,
    bills: readBills(workbook),
    chiefs: readChiefs(workbook),
    factions: readFactions(workbook),
    endings: readEndings(workbook, 'directorate-endings.csv', DIRECTORATE_FATES, [
      ...DIRECTORATE_FACTS,
      ...Object.keys(keywords),
    ]),
    keywords,
  };
  workbook.reportUnlessFaulty(directorateGaps(content));
  return workbook.result(content);
}

import narrativeTags from '../../../content/project-ss/narrative_tags.json' with { type: 'json' };
import { oneOf, orEmpty, yesOrNo, type Bilingual } from '../../core/index.ts';
import { DISPOSITIONS } from '../vocabulary.ts';
import { ENDING_KINDS, type Ending, type Faction, type Fate } from '../world.ts';
import { conditionOn, identifier, listOf, word } from './cells.ts';
import { inBoth, textOf, type Workbook } from './table.ts';

const FACTIONS = 8;

export const KEYWORDS: Readonly<Record<keyof typeof narrativeTags, Record<string, Bilingual>>> =
  narrativeTags;

/** The longest texts that still fit a card on a 360 px screen. */
export const CARD_TEXT = {
  ...inBoth('title', 40),
  ...inBoth('text', 260),
  ...inBoth('left', 40),
  ...inBoth('right', 40),
};

export function readFactions(workbook: Workbook): Faction[] {
  const columns = {
    id: identifier,
    likes: word(DISPOSITIONS),
    dislikes: word(DISPOSITIONS),
    hates_fence_sitters: orEmpty(yesOrNo, false),
    ...inBoth('name', 40),
    ...inBoth('creed', 120),
  };
  const factions = workbook.table('factions.csv', columns, (cells, complain) => {
    const { id, likes, dislikes, hates_fence_sitters: hatesFenceSitters } = cells;
    if (likes === dislikes)
      complain('dislikes', { ko: 'likes와 달라야 합니다.', en: 'It must differ from likes.' });
    return {
      id,
      likes,
      dislikes,
      hatesFenceSitters,
      name: textOf(cells, 'name'),
      creed: textOf(cells, 'creed'),
    };
  });
  workbook.require('factions.csv', factions.length === FACTIONS, {
    ko: `파벌은 ${FACTIONS}개여야 합니다.`,
    en: `There must be ${FACTIONS} factions.`,
  });
  return factions;
}

export function readEndings(
  workbook: Workbook,
  file: string,
  fates: readonly Fate[],
  facts: readonly string[],
): Ending[] {
  const columns = {
    id: identifier,
    kind: oneOf(ENDING_KINDS),
    fates: listOf(word(fates)),
    needs: conditionOn(facts),
    ...inBoth('title', 50),
    ...inBoth('text', 700),
    ...inBoth('hint', 160),
  };
  return workbook.table(file, columns, (cells, complain) => {
    if (cells.fates.length === 0) complain('fates', { ko: '하나 이상 적으세요.', en: 'Name at least one.' });
    const texts = { title: textOf(cells, 'title'), text: textOf(cells, 'text'), hint: textOf(cells, 'hint') };
    return { id: cells.id, kind: cells.kind, fates: cells.fates, needs: cells.needs, ...texts };
  });
}

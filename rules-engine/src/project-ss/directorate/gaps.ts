import type { ContentProblem } from '../../solo/content-check.ts';
import { GRADES } from '../chronicle.ts';
import { endingGaps } from '../endings.ts';
import {
  BILL_KINDS,
  DIRECTORATE_FATES,
  FAMILIES,
  isRoutine,
  NODE_KINDS,
  PHASES,
  type DirectorateContent,
} from './content.ts';
import { DECK } from './tuning.ts';

/** What a run may need to draw and the content lacks. Both the sheets and a save's own cards are held to it. */
export function* directorateGaps({
  cards,
  assets,
  bills,
  endings,
}: DirectorateContent): Generator<ContentProblem> {
  for (const family of FAMILIES) {
    const missing = GRADES.filter(
      (grade) => !cards.some(({ poison }) => poison?.family === family && poison.grade === grade),
    ).join(', ');
    if (!missing) continue;
    const ko = `${family} 오염 카드에 빠진 등급이 있습니다: ${missing}.`;
    yield {
      file: 'directorate-cards.csv',
      cause: { ko, en: `There is no ${family} pollution of grade ${missing}.` },
    };
  }
  for (const phase of PHASES) {
    if (cards.filter((card) => card.phases.includes(phase) && isRoutine(card)).length >= DECK.dilemmas)
      continue;
    const ko = `페이즈 ${phase}에 needs와 키워드가 없는 카드가 ${DECK.dilemmas}장 이상 있어야 합니다.`;
    const en = `Phase ${phase} needs ${DECK.dilemmas} or more cards with no needs and no keyword.`;
    yield { file: 'directorate-cards.csv', cause: { ko, en } };
  }
  for (const kind of NODE_KINDS) {
    if (assets.some((asset) => asset.kind === kind && asset.starting)) continue;
    const ko = `starting이 참인 ${kind} 노드가 하나 이상 있어야 합니다.`;
    yield {
      file: 'directorate-assets.csv',
      cause: { ko, en: `At least one ${kind} node must be marked as starting.` },
    };
  }
  for (const kind of BILL_KINDS) {
    if (bills.some((bill) => bill.kind === kind)) continue;
    const ko = `${kind} 법안이 하나 이상 있어야 합니다.`;
    yield { file: 'directorate-bills.csv', cause: { ko, en: `There must be at least one ${kind} bill.` } };
  }
  yield* endingGaps('directorate-endings.csv', endings, DIRECTORATE_FATES);
}

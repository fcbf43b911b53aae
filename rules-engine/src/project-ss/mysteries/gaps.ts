import type { ContentProblem } from '../../solo/content-check.ts';
import { endingGaps } from '../endings.ts';
import { BUILD_TAGS } from '../vocabulary.ts';
import { MYSTERIES_FATES, type MysteriesContent } from './content.ts';

/** What a run may need to draw and the content lacks. Both the sheets and a save's own cards are held to it. */
export function* mysteriesGaps({
  incidents,
  mysteries,
  endings,
}: MysteriesContent): Generator<ContentProblem> {
  const offered: string[] = incidents
    .filter(({ needs, left, right }) => !needs.length && !left.keyword && !right.keyword)
    .flatMap(({ type, left, right }) => (type === 'event' ? [left.department, right.department] : [type]));
  const missing = [...BUILD_TAGS, 'unfair', 'sabotage'].filter((name) => !offered.includes(name)).join(', ');
  if (missing) {
    const ko = `needs와 키워드가 없는 카드가 한 장씩은 있어야 합니다: ${missing}.`;
    const en = `These need at least one card with no needs and no keyword: ${missing}.`;
    yield { file: 'mysteries-events.csv', cause: { ko, en } };
  }
  if (!mysteries.some(({ terminal }) => terminal)) {
    const ko = '종결 미스터리가 하나 이상 있어야 합니다.';
    yield { file: 'mysteries-board.csv', cause: { ko, en: 'There must be at least one terminal mystery.' } };
  }
  yield* endingGaps('mysteries-endings.csv', endings, MYSTERIES_FATES);
}

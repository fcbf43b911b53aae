import { offeredKeywords, type DirectorateContent } from './directorate/content.ts';
import { deck } from './directorate/facts.ts';
import { directorateGaps } from './directorate/gaps.ts';
import type { DirectorateRun } from './directorate/state.ts';
import type { MysteriesContent } from './mysteries/content.ts';
import { mysteriesGaps } from './mysteries/gaps.ts';
import type { MysteriesRun } from './mysteries/state.ts';

// What a save's shape cannot show: that its run has a move, and that its content has all that the run may ask for.

export function canPlayDirectorate(content: DirectorateContent, run: DirectorateRun): boolean {
  const held = [...deck({ ...run, content }), ...run.quarantine.map(({ card }) => card)];
  const cards = [...content.cards, ...held];
  const assets = new Set(content.assets.map(({ id }) => id));
  return (
    canGoOn(content, run, cards.flatMap(offeredKeywords)) &&
    cards.every(({ left, right }) => [...left.gives, ...right.gives].every((id) => assets.has(id))) &&
    [...directorateGaps(content)].length === 0
  );
}

export function canPlayMysteries(content: MysteriesContent, run: MysteriesRun): boolean {
  const cards = [...content.incidents, ...(run.desk ? [run.desk] : [])];
  const offered = cards.flatMap(({ left, right }) => [left.keyword ?? [], right.keyword ?? []].flat());
  return canGoOn(content, run, offered) && [...mysteriesGaps(content)].length === 0;
}

function canGoOn(
  content: DirectorateContent | MysteriesContent,
  { desk, council, outcome, keywords }: DirectorateRun | MysteriesRun,
  offered: readonly string[],
): boolean {
  return (
    (outcome !== null || (desk === null) !== (council === null)) &&
    [...keywords, ...offered].every((keyword) => Object.hasOwn(content.keywords, keyword))
  );
}

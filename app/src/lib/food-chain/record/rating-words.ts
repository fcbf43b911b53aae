import { FEWEST_PEOPLE, type Scored, type Uncounted } from '@food-chain/rules-engine/food-chain/record';
import { m } from '#lib/paraglide/messages.js';

const UNCOUNTED: Record<Uncounted, (parts: { count: number }) => string> = {
  'few-people': m.record_uncounted_few_people,
  'same-people': m.record_uncounted_same_people,
  unmeasured: m.record_uncounted_unmeasured,
};

export function describeRating(rating: Scored | Uncounted): string {
  if (typeof rating === 'string') return UNCOUNTED[rating]({ count: FEWEST_PEOPLE });
  const { points, change } = rating;
  return m.record_rating_change({ points, change: change < 0 ? `−${-change}` : `+${change}` });
}

import { factsOf, type Part } from '../../words/part.ts';
import { spokenTo, whisperedTo, type Remark } from '../remark.ts';
import type { Exchange, Reply } from './exchange.ts';

const MOST_PARTS = 2;

/** One line from at most two replies. A secret goes alone, so that nothing meant for the room is lost in it. */
export function combine({ speaker, isWhisper }: Exchange, replies: readonly Reply[]): Remark | null {
  const parts: Part[] = [];
  for (const reply of replies.filter((each) => each !== null).slice(0, 2)) {
    if ('secret' in reply && !isWhisper) {
      if (parts.length === 0) return whisperedTo(speaker, ...reply.secret);
      continue;
    }
    const fresh = ('secret' in reply ? reply.secret : reply).filter(
      (next) => !parts.some((said) => isSameThought(said, next)),
    );
    if (parts.length === 0 || parts.length + fresh.length <= MOST_PARTS) parts.push(...fresh);
  }
  if (parts.length === 0) return null;
  return isWhisper ? whisperedTo(speaker, ...parts) : spokenTo(speaker, ...parts);
}

function isSameThought(one: Part, other: Part): boolean {
  const [a, b] = [one, other].map(({ situation }) => factsOf(situation).means?.at(-1) ?? situation);
  return a === b || (one.area !== undefined && other.area !== undefined);
}

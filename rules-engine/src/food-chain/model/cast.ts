import type { Bilingual } from '../../core/index.ts';

/** The cast that `roles` and the settings define by themselves. The public queue plays it. */
export const RULEBOOK_CAST = 'rulebook';

export const RULEBOOK_NAME: Bilingual = { ko: '기본 규칙', en: 'Rulebook' };

/** A named table that can be played now. */
export interface Cast {
  readonly id: string;
  readonly name: Bilingual;
  /** Of its ruleset. */
  readonly hash: string;
  readonly seats: number;
}

/** One cast's rulesets, each named by its hash. */
export interface CastVersions {
  /** Null if it has never been published. */
  readonly live: string | null;
  readonly seats: number;
  /** The last good edit under `hold`, which practice games use. */
  readonly draft: string | null;
  readonly draftSeats: number | null;
}

interface Catalogue extends CastVersions {
  readonly casts: readonly (CastVersions & Pick<Cast, 'id' | 'name'>)[];
}

/** The rulebook's cast, and then the others from the smallest. Practice gets the designers' held drafts. */
export function castsOf(status: Catalogue, { practice }: { practice: boolean }): Cast[] {
  return [{ ...status, id: RULEBOOK_CAST, name: RULEBOOK_NAME }, ...status.casts].flatMap(
    ({ id, name, live, seats, draft, draftSeats }) => {
      if (practice && draft) return { id, name, hash: draft, seats: draftSeats ?? seats };
      return live ? { id, name, hash: live, seats } : [];
    },
  );
}

/**
 * The cast that seats so many people with the fewest bots, or else the largest. Of equals, the rulebook's or the one
 * named for its size, so that a designer's experiment does not become every room's game.
 */
export function castFor(casts: readonly Cast[], people: number): Cast | undefined {
  const isUsual = ({ id, seats }: Cast): number => Number(id === RULEBOOK_CAST || id === `seats-${seats}`);
  const bySize = casts.toSorted((a, b) => a.seats - b.seats || isUsual(b) - isUsual(a));
  const needed = Math.min(people, bySize.at(-1)?.seats ?? 0);
  return bySize.find(({ seats }) => seats >= needed);
}

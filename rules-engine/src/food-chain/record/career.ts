import type { Bilingual } from '../../core/index.ts';
import type { RoleId } from '../model/ruleset.ts';
import type { Uncounted } from './counting.ts';
import type { Feat, FeatKind, JudgedFeat } from './feats.ts';
import { afterGame, pointsOf, UNRATED, type Rating } from './rating.ts';

/** A game names its animal itself, as the roles may since have changed. */
export interface Animal {
  readonly id: RoleId;
  readonly name: Bilingual;
  readonly icon: string;
}

/** What a game that counted did to a rating, at the time. */
export interface Scored {
  readonly baseRate: number;
  readonly change: number;
  readonly points: number;
  /** The `series` of the career that it was played in. */
  readonly series: string;
}

/** How one game went for one person. */
export interface Played {
  /** A game with no other person in it is practice, wherever it started. */
  readonly origin: 'queue' | 'room' | 'practice';
  readonly role: Animal;
  readonly won: boolean;
  /** Empty for a game from before there were feats. */
  readonly feats: readonly JudgedFeat[];
  /** Null outside the queue. */
  readonly rating: Scored | Uncounted | null;
}

export interface AnimalRecord extends Animal {
  readonly games: number;
  readonly wins: number;
  /** As its latest game set them. */
  readonly feats: readonly Feat[];
  /** How often each feat has been earned. */
  readonly earned: Readonly<Partial<Record<FeatKind, number>>>;
}

export type Company = 'people' | 'practice';

/** The sum of a player's games. It can always be worked out again from them. */
export interface Career extends Readonly<Record<Company, readonly AnimalRecord[]>> {
  readonly rating: Rating;
  /** The id of its first game that counted, which tells its games from those of an account that is merged with it. */
  readonly series: string | null;
}

const NO_CAREER: Career = { people: [], practice: [], rating: UNRATED, series: null };

/** Otherwise a player could try each game on a new account, and merge only the wins. */
const MOST_SERIES = 4;

function companyOf({ origin }: Pick<Played, 'origin'>): Company {
  return origin === 'practice' ? 'practice' : 'people';
}

export function scoredIn({ rating }: Pick<Played, 'rating'>): Scored | null {
  return typeof rating === 'object' ? rating : null;
}

export function score({ rating, series }: Career, gameId: string, baseRate: number, won: boolean): Scored {
  const points = pointsOf(afterGame(rating, baseRate, won));
  return { baseRate, change: points - pointsOf(rating), points, series: series ?? gameId };
}

export function withGame(career: Career, game: Played): Career {
  const company = companyOf(game);
  const scored = scoredIn(game);
  const before = career[company].find(({ id }) => id === game.role.id);
  return {
    ...career,
    [company]: [...career[company].filter((animal) => animal !== before), withResult(before, game)],
    rating: scored ? afterGame(career.rating, scored.baseRate, game.won) : career.rating,
    series: career.series ?? scored?.series ?? null,
  };
}

function withResult(before: AnimalRecord | undefined, { role, won, feats }: Played): AnimalRecord {
  const earned = { ...before?.earned };
  for (const feat of feats) if (feat.earned) earned[feat.kind] = (earned[feat.kind] ?? 0) + 1;
  return {
    ...role,
    games: (before?.games ?? 0) + 1,
    wins: (before?.wins ?? 0) + Number(won),
    feats: feats.map(({ kind, count }) => ({ kind, count })),
    earned,
  };
}

/** Takes the games oldest first. Of merged accounts, the rating counts those with the most games. */
export function careerOf(games: readonly Played[]): Career {
  const lengths = new Map<string, number>();
  for (const { series } of games.flatMap((game) => scoredIn(game) ?? []))
    lengths.set(series, (lengths.get(series) ?? 0) + 1);
  const longest = [...lengths]
    .sort(([, a], [, b]) => b - a)
    .slice(0, MOST_SERIES)
    .map(([series]) => series);
  return games
    .map((game) => (longest.includes(scoredIn(game)?.series ?? '') ? game : { ...game, rating: null }))
    .reduce(withGame, { ...NO_CAREER, series: longest[0] ?? null });
}

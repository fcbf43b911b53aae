import { required } from '../../../core/index.ts';
import type { Seat } from '../../model/state.ts';
import type { Standing } from '../../rules/victory.ts';
import { isPredator } from '../think/habits.ts';
import type { Mind } from '../think/mind.ts';
import { promisesTested } from '../think/trust.ts';
import { part, type Part } from '../words/part.ts';
import { deadCount, howItDied } from './graveyard-talk.ts';
import { aloud, heardHere, isNew, ownStatements, spokenTo, type Remark } from './remark.ts';

/** Its word on the game that has just ended. Unless a word is owed, it speaks only to a person. */
export function talkInBlameTime(mind: Mind, isOwed: boolean): Remark | null {
  const results = required(mind.view.results ?? undefined, 'results');
  const hasAnswered = (seat: Seat | undefined): boolean =>
    ownStatements(mind).some(({ addressed }) => seat && addressed?.includes(seat));
  const stories = blameStories(mind).filter((story) => isNew(mind, story) && !hasAnswered(story.to));
  const isTaken = (seat: Seat): boolean =>
    heardHere(mind).filter(({ addressed }) => addressed?.includes(seat)).length > 1;
  // The results say which seats were people, and it is their game that they want to hear about.
  const forPerson = stories.find(({ to }) => to !== undefined && !results[to - 1]?.bot && !isTaken(to));
  const isSmallNews = forPerson?.parts.some(({ situation }) =>
    ['knew-it', 'blame-liar', 'congratulate'].includes(situation),
  );
  if (forPerson && !(isSmallNews && mind.random.chance(0.6))) return forPerson;
  return isOwed ? (stories[0] ?? null) : null;
}

/** All that it could say of what really happened, the most telling first. */
export function blameStories(mind: Mind): Remark[] {
  const results = mind.view.results ?? [];
  const own = required(results[mind.view.me.seat - 1], 'standing');
  return [
    ...(own.won ? gloats : grievances)(mind, own, results),
    ...surprises(mind, results),
    aloud(part('good-game')),
  ];
}

function gloats(mind: Mind, { seat: own, reason }: Standing, results: readonly Standing[]): Remark[] {
  const claimed = mind.testimony.openClaims.get(own);
  const meals = results.filter(({ death }) => death?.by === own);
  const stories = [];
  if (reason?.kind === 'result') stories.push(about(part('won-through', { seat: reason.seat })));
  if (reason?.kind === 'fate' && reason.seat !== own)
    stories.push(about(part('won-by-death', { seat: reason.seat })));
  if (reason?.kind === 'deaths') stories.push(aloud(part('won-by-count', { count: reason.count })));
  if (reason?.kind === 'fates') stories.push(aloud(part('won-wager')));
  const wasExposed = mind.testimony.opinions.some(({ seat, trusts }) => seat === own && !trusts);
  if (claimed && claimed !== mind.me.id && !wasExposed)
    stories.push(aloud(part('won-lying', { role: claimed })));
  if (isPredator(mind.me) && meals.length > 1)
    stories.push(aloud(part('won-hunting', { count: meals.length })));
  return [...stories, aloud(part('won')), ...apologies(mind, meals)];
}

function grievances(
  mind: Mind,
  { seat: own, reason, death }: Standing,
  results: readonly Standing[],
): Remark[] {
  const { win } = mind.me;
  const stories = [];
  if (reason?.kind === 'result') stories.push(about(part('lost-through', { seat: reason.seat })));
  if (reason?.kind === 'fate' && reason.seat !== own)
    stories.push(about(part('lost-to-survivor', { seat: reason.seat })));
  if (reason?.kind === 'fates') {
    const areBothDead = reason.seats.every((seat) => results[seat - 1]?.death);
    stories.push(aloud(part(areBothDead ? 'lost-wager-dead' : 'lost-wager-alive')));
  }
  if (win.kind === 'deaths')
    stories.push(aloud(part('lost-by-count', { count: win.count - deadCount(mind) })));

  const end = howItDied(mind);
  const lie = death?.by ? lieOf(mind, death.by, results) : null;
  if (end?.situation === 'betrayed') stories.push(about(end));
  if (lie) stories.push(about(lie));
  for (const [seat, kept] of death ? promisesTested(mind.rounds, mind.testimony, death.round) : []) {
    const wasAbsent = !mind.rounds[(death?.round ?? 0) - 1]?.company.includes(seat);
    if (!kept && wasAbsent && seat !== own) stories.push(about(part('blame-no-show', { seat })));
  }
  if (end)
    stories.push(
      end.situation === 'eaten' && end.seat ? about(part('blame-killer', { seat: end.seat })) : aloud(end),
    );
  return [
    ...stories,
    ...apologies(
      mind,
      results.filter((other) => other.death?.by === own),
    ),
  ];
}

function apologies({ me }: Mind, meals: readonly Standing[]): Remark[] {
  return meals
    .filter(({ death }) => isPredator(me) && death?.cause === 'eaten')
    .map(({ seat }) => about(part('sorry-ate', { seat })));
}

/** Lies that it was told, guesses of its own that came true, and people who won. */
function surprises(mind: Mind, results: readonly Standing[]): Remark[] {
  const own = mind.view.me.seat;
  return results.flatMap(({ seat, role, won, bot }) => {
    if (seat === own) return [];
    const hadNamed = mind.testimony.reports.some(
      (report) =>
        report.speaker === own &&
        report.seat === seat &&
        report.role === role &&
        report.kind !== 'they-are-not',
    );
    const wasFooled = mind.trust.faultOf(seat) === null && mind.random.chance(0.3);
    const wasNoSecret = mind.testimony.openClaims.get(seat) === role;
    const said =
      hadNamed && !wasNoSecret
        ? part('knew-it', { seat, role })
        : wasFooled
          ? lieOf(mind, seat, results)
          : null;
    if (said) return [about(said)];
    return won && !bot && mind.random.chance(0.15) ? [about(part('congratulate', { seat }))] : [];
  });
}

function lieOf({ testimony, view }: Mind, seat: Seat, results: readonly Standing[]): Part | null {
  const role = testimony.claims.get(seat)?.role;
  return role && !testimony.hasDoubted(view.me.seat, seat) && role !== results[seat - 1]?.role
    ? part('blame-liar', { seat, role })
    : null;
}

function about(said: Part): Remark {
  return said.seat === undefined ? aloud(said) : spokenTo(said.seat, said);
}

import { required } from '../../core/index.ts';
import type { Offer } from '../play.ts';
import { BUILD_TAGS, highest, sum, type Effects, type Stat } from '../vocabulary.ts';
import type { MysteriesCommand } from './state.ts';
import type { MysteriesView } from './view.ts';

// Worth is counted in Data.
const NEEDED_TAG_WORTH = { open: 14, looming: 7 };
const SPARE_TAG_WORTH = 5;
const AMPLE_DATA = 140;
const TRUST_FOR_BLACKLIST = 25;

function standing(view: MysteriesView, changes: Effects): number {
  const stats: Effects = view.stats;
  const after = (stat: Stat): number => (stats[stat] ?? 0) + (changes[stat] ?? 0);
  const progress = ({ tags, tagCost }: MysteriesView['looming'][number]): number =>
    Math.min(tagCost, Math.max(...tags.map(after)));
  const danger = (gauge: number): number => gauge / 2 + 150 * (gauge / 100) ** 4;
  const hostile = view.council.factions.map(({ faction, score }) =>
    score < -25 ? (changes[faction.dislikes] ?? 0) - (changes[faction.likes] ?? 0) : 0,
  );
  return (
    after('data') -
    Math.max(0, after('data') - AMPLE_DATA) * 0.7 +
    Math.min(after('clout'), 2 * view.council.dealCost) / 3 +
    SPARE_TAG_WORTH * sum(BUILD_TAGS.map(after)) +
    NEEDED_TAG_WORTH.open * sum(view.open.map(progress)) +
    NEEDED_TAG_WORTH.looming * sum(view.looming.map(progress)) -
    1.2 * danger(after('entropy')) -
    danger(100 - after('trust')) -
    4 * sum(hostile)
  );
}

/** How much better off an offer leaves the Director, judged from its preview. */
export function worthInMysteries(view: MysteriesView, { fate, changes }: Offer<unknown>): number {
  if (fate) return fate === 'survival' ? 1000 : -1000;
  return standing(view, changes) - standing(view, {});
}

function solution(view: MysteriesView): MysteriesCommand | undefined {
  const terminals = view.open.filter(({ terminal }) => terminal);
  const safe = view.stats.entropy < 70 && view.stats.trust > 30;
  const lastWeeks = view.week >= view.mandateWeeks - 1;
  const onlyTerminalsLeft = terminals.length === view.terminalsLeft;
  const wanted = safe && (lastWeeks || onlyTerminalsLeft) ? terminals : [...terminals, ...view.open];
  return wanted.flatMap(({ solutions }) => {
    const affordable = solutions.filter(({ refusal }) => !refusal);
    return highest(affordable, ({ command }) => view.stats[command.tag])?.command ?? [];
  })[0];
}

function councilMove({ council, solved, stats }: MysteriesView): MysteriesCommand {
  const threatened = solved.some(({ asset }) => asset.tag === council.counter?.bill.tag);
  const moves = [
    ...(threatened ? council.factions.map(({ deal }) => deal) : []),
    ...(stats.trust < TRUST_FOR_BLACKLIST ? council.factions.map(({ blacklist }) => blacklist) : []),
  ];
  return (moves.find(({ refusal }) => !refusal) ?? council.proceed).command;
}

/** Plays as a careful person might. It is given the view alone, so it knows only what the screen shows. */
export function skilledMysteries(view: MysteriesView): MysteriesCommand {
  const solve = solution(view);
  if (solve) return solve;
  if (!view.file) return councilMove(view);
  const swipes = view.file.swipes.filter(({ refusal }) => !refusal);
  return required(
    highest(swipes, (offer) => worthInMysteries(view, offer)),
    'swipe',
  ).command;
}

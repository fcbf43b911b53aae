import { required } from '../../core/index.ts';
import { GRADES, type Note } from '../chronicle.ts';
import type { Offer } from '../play.ts';
import {
  highest,
  LETHAL_GAUGES,
  RESOURCE_TAGS,
  sum,
  TOKENS,
  type Effects,
  type Stat,
} from '../vocabulary.ts';
import type { DirectorateCommand } from './state.ts';
import type { DirectorateView } from './view.ts';

// Worth is counted in tokens.
const POLLUTION_COST = [1.6, 2.3, 3, 5];
const TAG_WORTH = 3;
const ASSET_WORTH = { gained: 3, lost: -3 };
const KEYWORD_WORTH = { needed: 5, spare: 0.5 };

function standing(view: DirectorateView, changes: Effects): number {
  const stats: Effects = view.stats;
  const after = (stat: Stat): number => (stats[stat] ?? 0) + (changes[stat] ?? 0);
  const danger = (gauge: number): number => gauge / 12 + 22 * (gauge / 100) ** 3;
  const debtCost = { none: 5, caution: 8, warning: 15 }[view.bankruptcy.notice];
  const purse = (held: number): number => (held < 0 ? held * debtCost - 4 : held - held ** 2 / 50);
  const hostility = view.council.members.map(({ favour, terms }) => {
    const shift = sum(terms.map(({ fact, weight }) => weight * (changes[fact as Stat] ?? 0)));
    return 1 / (1 + Math.exp((favour + shift + 20) / 12));
  });
  return (
    sum(TOKENS.map((token) => purse(after(token)))) +
    sum(RESOURCE_TAGS.map((tag) => TAG_WORTH * 2 * Math.sqrt(1 + after(tag)))) -
    sum(LETHAL_GAUGES.map((gauge) => danger(after(gauge) + (gauge === 'entropy' ? 8 : 0)))) -
    after('risk') / 10 -
    Math.max(0, sum(hostility) - 5) ** 2 / 2
  );
}

function noteWorth(view: DirectorateView, { kind, grade }: Note): number {
  const burden = grade ? (POLLUTION_COST[GRADES.indexOf(grade)] ?? 0) : 0;
  const lastStretch = view.approvalsToLastCouncil === null ? 1 : view.approvalsToLastCouncil / 14;
  if (kind === 'keyword') return view.nextPhaseNeeds?.keywords ? KEYWORD_WORTH.needed : KEYWORD_WORTH.spare;
  if (kind === 'gained' || kind === 'lost') return ASSET_WORTH[kind];
  return kind === 'polluted' || kind === 'kept' || kind === 'skipped' ? -burden * lastStretch : 0;
}

/** How much better off an offer leaves the Director, judged from its preview. */
export function worthInDirectorate(view: DirectorateView, offer: Offer<unknown>): number {
  const { fate, fateAtCouncil, changes, notes } = offer;
  if (fate) return fate === 'survival' ? 1000 : -1000;
  if (fateAtCouncil) return -500;
  return standing(view, changes) - standing(view, {}) + sum(notes.map((note) => noteWorth(view, note)));
}

function wiring({ inventory, firingsLeft }: DirectorateView): DirectorateCommand | undefined {
  return inventory.flatMap(({ asset, line, index }): DirectorateCommand[] => {
    if (asset.kind === 'device' || line !== null) return [];
    const free = firingsLeft.findIndex(
      (_, at) => !inventory.some((other) => other.line === at && other.asset.kind === asset.kind),
    );
    return free < 0 ? [] : [{ type: 'wire', holding: index, line: free }];
  })[0];
}

function options({ file, inventory, council }: DirectorateView): Offer<DirectorateCommand>[] {
  if (file) return [...file.swipes, ...(file.poison ? inventory.map(({ use }) => use) : [])];
  const impeachment = council.agenda.find(
    ({ bill, status, wouldPass }) => !bill && status === 'open' && wouldPass,
  );
  if (!impeachment) return [council.proceed];
  const opponents = council.members.filter(({ stance }) => stance === 'against');
  return [council.proceed, impeachment.defer, ...opponents.flatMap(({ bribe, audit }) => [bribe, audit])];
}

/** Plays as a careful person might. It is given the view alone, so it knows only what the screen shows. */
export function skilledDirectorate(view: DirectorateView): DirectorateCommand {
  const legal = options(view).filter(({ refusal }) => !refusal);
  return (
    wiring(view) ??
    required(
      highest(legal, (offer) => worthInDirectorate(view, offer)),
      'move',
    ).command
  );
}

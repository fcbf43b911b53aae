import { legalCommands, offer, type Offer } from '../play.ts';
import { viewFile, viewRun, type FileView, type RunView, type SwipeOffer } from '../view.ts';
import type { BuildTag, Disposition, Effects } from '../vocabulary.ts';
import { assetYield, hasSynergy, lockedMysteries, solvingCost, terminalsLeft } from './board.ts';
import type { Incident, Mystery } from './content.ts';
import { plotsAfter, sitting } from './council.ts';
import { resentsFenceSitting, score, shares } from './factions.ts';
import { unfairChance } from './incidents.ts';
import { panicStage } from './resources.ts';
import { MYSTERIES_RULES } from './rules.ts';
import type { Council, Mysteries, MysteriesCommand, Plot, Standing } from './state.ts';
import { OFFICE, POLITICS } from './tuning.ts';

type Move = Offer<MysteriesCommand>;

interface FactionView extends Standing {
  readonly score: number;
  readonly resentsFenceSitting: boolean;
  readonly deal: Move;
  readonly blacklist: Move;
}

export interface MysteriesCouncilView extends Council {
  /** `outlook` is the council as it would sit if the week ended now. */
  readonly status: 'outlook' | 'sitting';
  readonly factions: readonly FactionView[];
  readonly dealCost: number;
  readonly bounty: Effects;
  readonly sabotageNextWeek: number;
  readonly proceed: Move;
}

interface OpenMystery extends Omit<Mystery, 'answer'> {
  /** One way to pay for each of its tags. */
  readonly solutions: readonly Offer<MysteriesCommand & { type: 'solve' }>[];
}

interface SolvedMystery extends Mystery {
  readonly yields: Effects;
  readonly synergy: boolean;
  readonly suspended: boolean;
}

export interface MysteriesView extends RunView {
  readonly ruleset: 'mysteries';
  readonly stats: Mysteries['stats'];
  readonly lifetime: Mysteries['lifetime'];
  readonly shares: Readonly<Record<Disposition, number>>;
  readonly panicStage: number;
  readonly unfairChance: number;
  readonly mandateWeeks: number;
  readonly synergyAt: number;
  readonly suspended: BuildTag | null;
  readonly file: (FileView<Incident['type']> & { readonly plot: Plot | null }) | null;
  readonly open: readonly OpenMystery[];
  readonly queued: number;
  /** What is known of a terminal mystery before it opens: enough to prepare for it. */
  readonly looming: readonly Pick<
    Mystery,
    'id' | 'unlock' | 'latestTurn' | 'tags' | 'tagCost' | 'dataCost' | 'neglect'
  >[];
  readonly solved: readonly SolvedMystery[];
  readonly terminalsLeft: number;
  readonly council: MysteriesCouncilView;
  readonly legal: readonly MysteriesCommand[];
}

function swipes(run: Mysteries, card: Incident): SwipeOffer[] {
  return (['left', 'right'] as const).map((side) => {
    const { label, department } = card[side];
    return { ...offer(MYSTERIES_RULES, run, { type: 'swipe', side }), label, department };
  });
}

function viewCouncil(run: Mysteries): MysteriesCouncilView {
  const { standings, council } = run.council ? { ...run, council: run.council } : sitting(run);
  return {
    ...council,
    status: run.council ? 'sitting' : 'outlook',
    factions: standings.map((standing) => ({
      ...standing,
      score: score(run, standing.faction),
      resentsFenceSitting: resentsFenceSitting(run, standing.faction),
      deal: offer(MYSTERIES_RULES, run, { type: 'deal', faction: standing.faction.id }),
      blacklist: offer(MYSTERIES_RULES, run, { type: 'blacklist', faction: standing.faction.id }),
    })),
    dealCost: POLITICS.dealCost,
    bounty: POLITICS.bounty,
    sabotageNextWeek: plotsAfter(standings, council).length,
    proceed: offer(MYSTERIES_RULES, run, { type: 'vote' }),
  };
}

function viewOpen(run: Mysteries, mystery: Mystery): OpenMystery {
  const { id, terminal, title, text, unlock, latestTurn, tags, tagCost, dataCost, neglect, asset } = mystery;
  const solutions = tags.map((tag) =>
    offer(MYSTERIES_RULES, run, { type: 'solve', mystery: id, tag }, solvingCost(mystery, tag)),
  );
  return {
    id,
    terminal,
    title,
    text,
    unlock,
    latestTurn,
    tags,
    tagCost,
    dataCost,
    neglect,
    asset,
    solutions,
  };
}

export function viewMysteries(run: Mysteries): MysteriesView {
  const file = run.desk && { ...viewFile(run, run.desk, swipes(run, run.desk)), plot: run.plot };
  const open = run.open.map((mystery) => viewOpen(run, mystery));
  const council = viewCouncil(run);
  return {
    ...viewRun(run),
    ruleset: 'mysteries',
    stats: run.stats,
    lifetime: run.lifetime,
    shares: shares(run),
    panicStage: panicStage(run),
    unfairChance: unfairChance(run),
    mandateWeeks: OFFICE.mandateWeeks,
    synergyAt: OFFICE.synergyAt,
    suspended: run.suspended,
    file,
    open,
    queued: run.queued.length,
    looming: lockedMysteries(run)
      .filter(({ terminal }) => terminal)
      .map(({ id, unlock, latestTurn, tags, tagCost, dataCost, neglect }) => ({
        id,
        unlock,
        latestTurn,
        tags,
        tagCost,
        dataCost,
        neglect,
      })),
    solved: run.solved.map((mystery) => ({
      ...mystery,
      yields: assetYield(run, mystery.asset),
      synergy: hasSynergy(run, mystery.asset),
      suspended: mystery.asset.tag === run.suspended,
    })),
    terminalsLeft: terminalsLeft(run),
    council,
    legal: legalCommands([
      ...(file?.swipes ?? []),
      ...open.flatMap(({ solutions }) => solutions),
      ...council.factions.flatMap(({ deal, blacklist }) => [deal, blacklist]),
      council.proceed,
    ]),
  };
}

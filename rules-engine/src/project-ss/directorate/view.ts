import { GRADES } from '../chronicle.ts';
import { legalCommands, offer, type Offer } from '../play.ts';
import { viewFile, viewRun, type FileView, type RunView, type SwipeOffer } from '../view.ts';
import { GAUGES, tabulate, type Effects, type Gauge } from '../vocabulary.ts';
import { sidesOf } from './approval.ts';
import { reprimand } from './bankruptcy.ts';
import { nextPhaseNeeds } from './calendar.ts';
import { CARD_TYPES, type Asset, type Card } from './content.ts';
import { approvalsToLastCouncil, doomClock, sitting, wouldPass } from './council.ts';
import { pollutionCount, votes } from './facts.ts';
import { capsOn, type Cap } from './favour.ts';
import { forecastCouncil } from './forecast.ts';
import { priceOf } from './interventions.ts';
import { firingsLeft } from './pipelines.ts';
import { discounted, stage } from './resources.ts';
import { DIRECTORATE_RULES } from './rules.ts';
import type { Directorate, DirectorateCommand, Holding, Member, Motion } from './state.ts';
import { COUNCIL, POLLUTION, type CampaignName, type Intervention } from './tuning.ts';

type Move = Offer<DirectorateCommand>;

export interface DirectorateCouncilView {
  /** `outlook` is the council as it would sit if the week ended now. */
  readonly status: 'outlook' | 'sitting' | 'voted';
  readonly members: readonly (Member & {
    readonly caps: readonly Cap[];
    readonly bribe: Move;
    readonly audit: Move;
  })[];
  readonly agenda: readonly (Motion & { readonly wouldPass: boolean; readonly defer: Move })[];
  readonly votes: Readonly<Record<Member['stance'], number>>;
  readonly votesToImpeach: number;
  /** Opponents whom no intervention can move. */
  readonly rupturedCount: number;
  readonly prices: Readonly<Record<Intervention, Effects>>;
  readonly doomClock: number;
  readonly reprimand: ReturnType<typeof reprimand>;
  /** The vote, and after it the return to the office. */
  readonly proceed: Move;
}

interface DirectorateFile extends FileView<Card['type']>, Pick<Card, 'poison'> {
  /** Those that either side would give. */
  readonly assets: readonly Asset[];
}

export interface DirectorateView extends RunView {
  readonly ruleset: 'directorate';
  readonly stats: Directorate['stats'];
  readonly stages: Readonly<Record<Gauge, number>>;
  readonly campaign: CampaignName;
  readonly phase: number;
  readonly nextPhaseNeeds: ReturnType<typeof nextPhaseNeeds>;
  readonly approvalsToLastCouncil: number | null;
  readonly bankruptcy: Directorate['bankruptcy'];
  readonly file: DirectorateFile | null;
  /** Sorted, so the order of drawing stays hidden. */
  readonly drawPile: readonly Card[];
  readonly discardPile: readonly Card[];
  readonly quarantine: Directorate['quarantine'];
  readonly pollution: { readonly count: number; readonly most: number };
  readonly inventory: readonly (Holding & { readonly index: number; readonly use: Move })[];
  readonly firingsLeft: readonly number[];
  readonly council: DirectorateCouncilView;
  readonly legal: readonly DirectorateCommand[];
}

function sorted(cards: readonly Card[]): Card[] {
  const rank = ({ poison, type }: Card): number =>
    poison ? -1 - GRADES.indexOf(poison.grade) : CARD_TYPES.indexOf(type);
  return cards.toSorted((a, b) => rank(a) - rank(b) || (a.id < b.id ? -1 : 1));
}

function swipes(run: Directorate, card: Card): SwipeOffer[] {
  return sidesOf(card).map((side) => {
    const choice = side === 'up' ? null : card[side];
    const price = discounted(run, choice?.effects ?? {});
    const command = { type: 'swipe', side } as const;
    return {
      ...offer(DIRECTORATE_RULES, run, command, price),
      ...forecastCouncil(run, command),
      label: choice?.label ?? null,
      department: null,
    };
  });
}

function viewDesk(run: Directorate, card: Card): DirectorateFile {
  const gives = [...card.left.gives, ...card.right.gives];
  const assets = run.content.assets.filter(({ id }) => gives.includes(id));
  return { ...viewFile(run, card, swipes(run, card)), poison: card.poison, assets };
}

function viewCouncil(run: Directorate): DirectorateCouncilView {
  const council = run.council ?? sitting(run);
  const { members, agenda, voted } = council;
  const prices = tabulate(['bribe', 'audit', 'defer'], (kind) => priceOf(run, council, kind));
  const move = (command: DirectorateCommand, price?: Effects): Move =>
    offer(DIRECTORATE_RULES, run, command, price);
  return {
    status: voted ? 'voted' : run.council ? 'sitting' : 'outlook',
    members: members.map((member) => ({
      ...member,
      caps: capsOn(member),
      bribe: move({ type: 'bribe', member: member.id }, prices.bribe),
      audit: move({ type: 'audit', member: member.id }, prices.audit),
    })),
    agenda: agenda.map((motion, at) => ({
      ...motion,
      wouldPass: wouldPass(motion, members),
      defer: move({ type: 'defer', motion: at }, prices.defer),
    })),
    votes: tabulate(['for', 'against', 'abstain'], (stance) => votes(members, stance)),
    votesToImpeach: COUNCIL.votesToImpeach,
    rupturedCount: members.filter(({ level }) => level === 'ruptured').length,
    prices,
    doomClock: doomClock(run),
    reprimand: run.council ? run.bankruptcy.notice : reprimand(run),
    proceed: move({ type: voted ? 'adjourn' : 'vote' }),
  };
}

function wirings(run: Directorate): DirectorateCommand[] {
  if (run.outcome) return [];
  return run.inventory.flatMap(({ asset, line: now }, holding) =>
    [null, ...run.lineFirings.keys()]
      .filter((line) => asset.kind !== 'device' && line !== now)
      .map((line) => ({ type: 'wire', holding, line })),
  );
}

export function viewDirectorate(run: Directorate): DirectorateView {
  const file = run.desk && viewDesk(run, run.desk);
  const council = viewCouncil(run);
  const inventory = run.inventory.map((holding, index) => ({
    ...holding,
    index,
    use: offer(DIRECTORATE_RULES, run, { type: 'use', holding: index }),
  }));
  const moves = [
    ...(file?.swipes ?? []),
    ...inventory.map(({ use }) => use),
    ...council.members.flatMap(({ bribe, audit }) => [bribe, audit]),
    ...council.agenda.map(({ defer }) => defer),
    council.proceed,
  ];
  return {
    ...viewRun(run),
    ruleset: 'directorate',
    stats: run.stats,
    stages: tabulate(GAUGES, (gauge) => stage(run.stats[gauge])),
    campaign: run.campaign.name,
    phase: run.phase,
    nextPhaseNeeds: nextPhaseNeeds(run),
    approvalsToLastCouncil: approvalsToLastCouncil(run),
    bankruptcy: run.bankruptcy,
    file,
    drawPile: sorted(run.drawPile),
    discardPile: sorted(run.discardPile),
    quarantine: run.quarantine,
    pollution: { count: pollutionCount(run), most: POLLUTION.most },
    inventory,
    firingsLeft: run.lineFirings.map((_, line) => firingsLeft(run, line)),
    council,
    legal: [...legalCommands(moves), ...wirings(run)],
  };
}

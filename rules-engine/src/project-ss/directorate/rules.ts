import { openStream, Random, required } from '../../core/index.ts';
import type { Refusal, Rules } from '../play.ts';
import { GAUGES, tabulate, TOKENS } from '../vocabulary.ts';
import { councilIsDue, swipe, swipeRefusal } from './approval.ts';
import { use, useRefusal } from './assets.ts';
import { advancePhase, beginWeek } from './calendar.ts';
import { DIRECTORATE_STATS, type DirectorateContent } from './content.ts';
import { sitting, vote } from './council.ts';
import { countCards, drawCard, refill, reshuffle } from './deck.ts';
import { defer, deferRefusal, swayMember, swayRefusal } from './interventions.ts';
import { wire, wireRefusal } from './pipelines.ts';
import { pollutionCard } from './pollution.ts';
import type { Council, Directorate, DirectorateCommand, DirectorateOptions } from './state.ts';
import { ASSETS, CAMPAIGNS, START } from './tuning.ts';

const FIRST_POLLUTION_AT = 2;

export function startDirectorate(
  content: DirectorateContent,
  seed: string,
  { campaign = 'standard', seenEndings = [] }: DirectorateOptions = {},
): Directorate {
  const run: Directorate = {
    ruleset: 'directorate',
    seed,
    content,
    campaign: { name: campaign, ...CAMPAIGNS[campaign] },
    seenEndings: [...seenEndings],
    streams: tabulate(['deck', 'pollution', 'council', 'assets'], (name) => openStream(seed, name)),
    stats: {
      ...tabulate(DIRECTORATE_STATS, () => 0),
      ...tabulate(GAUGES, () => START.gauge),
      ...tabulate(TOKENS, () => START.token),
    },
    turn: 0,
    week: 0,
    phase: 1,
    phaseBegan: 0,
    keywords: [],
    desk: null,
    drawPile: [],
    discardPile: [],
    quarantine: [],
    signed: [],
    pollutionInARow: 0,
    ledger: { entered: 0, left: 0 },
    inventory: content.assets
      .filter(({ kind, starting }) => kind === 'device' && starting)
      .map((asset) => ({ asset, uses: 0, line: null })),
    lineFirings: Array.from({ length: ASSETS.lines }, () => 0),
    chiefs: new Random(openStream(seed, 'chiefs')).shuffle(content.chiefs).slice(0, START.chiefs),
    docket: [],
    carriedOver: [],
    council: null,
    bankruptcy: { counter: 0, notice: 'none' },
    chronicle: [],
    outcome: null,
  };
  refill(run);
  reshuffle(run);
  // One pollution card is there from the start, so that the first week shows what it does.
  run.drawPile = run.drawPile.toSpliced(FIRST_POLLUTION_AT, 0, pollutionCard(run, 'myth', 'C'));
  countCards(run, 1, 0);
  beginWeek(run);
  drawCard(run);
  return run;
}

function refusal(run: Directorate, command: DirectorateCommand): Refusal | null {
  const floor = run.council?.voted ? null : run.council;
  switch (command.type) {
    case 'swipe':
      return swipeRefusal(run, command.side);
    case 'use':
      return useRefusal(run, command.holding);
    case 'wire':
      return wireRefusal(run, command.holding, command.line);
    case 'bribe':
    case 'audit':
      return floor ? swayRefusal(run, floor, command.type, command.member) : 'not-now';
    case 'defer':
      return floor ? deferRefusal(run, floor, command.motion) : 'not-now';
    case 'vote':
      return floor ? null : 'not-now';
    case 'adjourn':
      return run.council?.voted ? null : 'not-now';
  }
}

function resolve(run: Directorate, command: DirectorateCommand): void {
  const council = (): Council => required(run.council, 'council');
  switch (command.type) {
    case 'swipe':
      return swipe(run, command.side);
    case 'use':
      return use(run, command.holding);
    case 'wire':
      return wire(run, command.holding, command.line);
    case 'bribe':
    case 'audit':
      return swayMember(run, council(), command.type, command.member);
    case 'defer':
      return defer(run, council(), command.motion);
    case 'vote':
      return vote(run, council());
    case 'adjourn':
      return beginWeek(run);
  }
}

function moveOn(run: Directorate): void {
  if (run.desk || run.council) return;
  advancePhase(run);
  if (councilIsDue(run)) run.council = sitting(run);
  else drawCard(run);
}

export const DIRECTORATE_RULES: Rules<Directorate, DirectorateCommand> = { refusal, resolve, moveOn };

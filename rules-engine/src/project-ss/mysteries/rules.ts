import { openStream, required } from '../../core/index.ts';
import type { Refusal, Rules } from '../play.ts';
import { BUILD_TAGS, tabulate, WEEK } from '../vocabulary.ts';
import { swipe, swipeRefusal } from './approval.ts';
import { solve, solveRefusal } from './board.ts';
import { MYSTERIES_STATS, type MysteriesContent } from './content.ts';
import { blacklist, blacklistRefusal, deal, dealRefusal, openCouncil, vote } from './council.ts';
import { drawIncident } from './incidents.ts';
import type { Council, Mysteries, MysteriesCommand } from './state.ts';
import { START } from './tuning.ts';

export function startMysteries(content: MysteriesContent, seed: string): Mysteries {
  const run: Mysteries = {
    ruleset: 'mysteries',
    seed,
    content,
    streams: { incidents: openStream(seed, 'incidents') },
    stats: { ...tabulate(MYSTERIES_STATS, () => 0), ...START },
    lifetime: tabulate(BUILD_TAGS, () => 0),
    resonance: 0,
    turn: 0,
    week: 1,
    keywords: [],
    desk: null,
    plot: null,
    plots: [],
    drawn: [],
    lastWasUnfair: false,
    lastOffered: tabulate(BUILD_TAGS, () => 0),
    open: [],
    queued: [],
    solved: [],
    suspended: null,
    standings: content.factions.map((faction) => ({ faction, level: 'neutral', blacklistedFor: 0 })),
    lastDealt: null,
    council: null,
    chronicle: [],
    outcome: null,
  };
  drawIncident(run);
  return run;
}

function refusal(run: Mysteries, command: MysteriesCommand): Refusal | null {
  switch (command.type) {
    case 'swipe':
      return swipeRefusal(run, command.side);
    case 'solve':
      return solveRefusal(run, command.mystery, command.tag);
    case 'deal':
      return run.council ? dealRefusal(run, run.council, command.faction) : 'not-now';
    case 'blacklist':
      return run.council ? blacklistRefusal(run, run.council, command.faction) : 'not-now';
    case 'vote':
      return run.council ? null : 'not-now';
  }
}

function resolve(run: Mysteries, command: MysteriesCommand): void {
  const council = (): Council => required(run.council, 'council');
  switch (command.type) {
    case 'swipe':
      return swipe(run, command.side);
    case 'solve':
      return solve(run, command.mystery, command.tag);
    case 'deal':
      return deal(run, council(), command.faction);
    case 'blacklist':
      return blacklist(run, council(), command.faction);
    case 'vote':
      return vote(run, council());
  }
}

function moveOn(run: Mysteries): void {
  if (run.desk || run.council) return;
  if (run.turn >= run.week * WEEK) openCouncil(run);
  else drawIncident(run);
}

export const MYSTERIES_RULES: Rules<Mysteries, MysteriesCommand> = { refusal, resolve, moveOn };

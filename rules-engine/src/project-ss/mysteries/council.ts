import { required } from '../../core/index.ts';
import { record } from '../chronicle.ts';
import type { Refusal } from '../play.ts';
import { BUILD_TAGS, highest, type BuildTag, type Level } from '../vocabulary.ts';
import { runAssets } from './board.ts';
import { realign, score } from './factions.ts';
import { change, end, checkDefeat } from './resources.ts';
import type { Council, Mysteries, Plot, Standing } from './state.ts';
import { OFFICE, POLITICS } from './tuning.ts';

/** Assets decide first, then tags ever gained, so collecting or spending a tag cannot draw the bill away. */
function targetTag(run: Mysteries): BuildTag | undefined {
  const assets = (tag: BuildTag): number => run.solved.filter(({ asset }) => asset.tag === tag).length;
  return BUILD_TAGS.toSorted((a, b) => assets(b) - assets(a) || run.lifetime[b] - run.lifetime[a])[0];
}

/** The factions and bills of a council that opened now. The outlook calls this too. */
export function sitting(run: Mysteries): { standings: Standing[]; council: Council } {
  const standings = realign(run);
  const at = (...levels: Level[]): Standing['faction'][] =>
    standings.filter(({ level }) => levels.includes(level)).map(({ faction }) => faction);
  const enemy = highest(at('hostile'), (faction) => -score(run, faction));
  const friends = at('friendly');
  const friend = friends[run.week % friends.length];
  const target = targetTag(run);
  const counter = run.content.counterBills.find(({ tag }) => tag === target);
  const buff = run.content.buffBills.find(({ faction }) => faction === friend?.id);
  const council = {
    counter: enemy && counter ? { bill: counter, sponsor: enemy } : null,
    buff: friend && buff ? { bill: buff, sponsor: friend } : null,
    vetoedBy: null,
    blacklisted: null,
  };
  return { standings, council };
}

export function openCouncil(run: Mysteries): void {
  Object.assign(run, sitting(run));
}

function standingOf(run: Mysteries, id: string): Standing | undefined {
  return run.standings.find(({ faction }) => faction.id === id);
}

export function dealRefusal(run: Mysteries, council: Council, id: string): Refusal | null {
  if (!council.counter) return 'no-such-choice';
  if (council.vetoedBy) return 'already-used';
  if (standingOf(run, id)?.level !== 'neutral') return 'wrong-level';
  if (run.lastDealt === id) return 'dealt-last-time';
  return run.stats.clout >= POLITICS.dealCost ? null : 'cannot-afford';
}

export function deal(run: Mysteries, council: Council, id: string): void {
  const { faction } = required(standingOf(run, id), id);
  record(run, { deed: 'dealt', subject: faction.name }, () => change(run, { clout: -POLITICS.dealCost }));
  run.council = { ...council, vetoedBy: faction };
}

export function blacklistRefusal(run: Mysteries, council: Council, id: string): Refusal | null {
  if (council.blacklisted) return 'already-used';
  return standingOf(run, id)?.level === 'hostile' ? null : 'wrong-level';
}

/** It does not withdraw today's bill: if it did, nobody would pay for a deal. */
export function blacklist(run: Mysteries, council: Council, id: string): void {
  const { faction } = required(standingOf(run, id), id);
  record(run, { deed: 'blacklisted', subject: faction.name }, () => {
    run.standings = run.standings.map((standing) =>
      standing.faction.id === id
        ? { faction, level: 'ruptured', blacklistedFor: POLITICS.blacklistWeeks }
        : standing,
    );
  });
  run.council = { ...council, blacklisted: faction };
}

export function plotsAfter(standings: readonly Standing[], { blacklisted }: Council): Plot[] {
  const motions = blacklisted
    ? Array.from({ length: POLITICS.blacklistMotions }, () => ({ faction: blacklisted, bounty: true }))
    : [];
  const terror = standings
    .filter(({ faction, level }) => level === 'ruptured' && faction.id !== blacklisted?.id)
    .map(({ faction }) => ({ faction, bounty: false }));
  return [...motions, ...terror].slice(0, POLITICS.mostSabotagePerWeek);
}

export function vote(run: Mysteries, council: Council): void {
  const { counter, buff, vetoedBy } = council;
  record(run, { deed: 'voted' }, (notes) => {
    run.suspended = counter && !vetoedBy ? counter.bill.tag : null;
    if (counter) notes.push({ kind: vetoedBy ? 'rejected' : 'passed', subject: counter.bill.name });
    if (buff) {
      change(run, buff.bill.effects);
      notes.push({ kind: 'passed', subject: buff.bill.name, effects: buff.bill.effects });
    }
    runAssets(run, ({ when }) => when === 'council', notes);
    checkDefeat(run);
  });
  if (run.week >= OFFICE.mandateWeeks) end(run, 'mandate');
  if (run.outcome) return;
  run.plots = plotsAfter(run.standings, council);
  run.lastDealt = vetoedBy?.id ?? null;
  run.council = null;
  run.week += 1;
}

import { chooseEnding } from '../endings.ts';
import {
  amounts,
  BUILD_TAGS,
  clamp,
  DISPOSITIONS,
  FULL,
  highest,
  keywordFacts,
  type BuildTag,
  type Effects,
  type Facts,
} from '../vocabulary.ts';
import type { Fate } from '../world.ts';
import type { MysteriesStat } from './content.ts';
import type { Mysteries } from './state.ts';
import { OFFICE } from './tuning.ts';

export type StatEffects = Effects<MysteriesStat>;

export function change(run: Mysteries, effects: StatEffects): void {
  for (const [stat, amount] of amounts(effects)) {
    const value = run.stats[stat] + amount;
    // Trust and Entropy are held to their range by `checkDefeat`, once everything in the action has counted.
    run.stats[stat] = stat === 'trust' || stat === 'entropy' ? value : Math.max(0, value);
    const tag = BUILD_TAGS.find((name) => name === stat);
    if (tag && amount > 0) run.lifetime = { ...run.lifetime, [tag]: run.lifetime[tag] + amount };
    if ((stat === 'data' || stat === 'clout') && value < 0) {
      run.stats.trust -= Math.ceil(-value / OFFICE.shortfallPerTrust);
    }
  }
}

export function facts(run: Mysteries): Facts {
  const top = Math.max(...DISPOSITIONS.map((disposition) => run.stats[disposition]));
  const leaders = DISPOSITIONS.filter((disposition) => run.stats[disposition] === top);
  return {
    ...keywordFacts(run.keywords),
    ...run.stats,
    ...run.lifetime,
    solved: run.solved.length,
    ...(leaders.length === 1 && { [`leads_${leaders[0]}`]: 1 }),
  };
}

export function end(run: Mysteries, fate: Fate): void {
  run.outcome ??= chooseEnding(run.content.endings, fate, facts(run));
}

export function checkDefeat(run: Mysteries): void {
  run.stats.trust = clamp(run.stats.trust, 0, FULL);
  run.stats.entropy = clamp(run.stats.entropy, 0, FULL);
  if (run.stats.entropy === FULL) end(run, 'entropy');
  if (run.stats.trust === 0) end(run, 'trust');
}

export function panicStage({ stats }: Mysteries): number {
  return Math.min(OFFICE.unfairChanceByStage.length - 1, Math.floor(stats.entropy / OFFICE.panicBand));
}

export function mainTag({ lifetime }: Mysteries): BuildTag {
  return highest(BUILD_TAGS, (tag) => lifetime[tag]) ?? BUILD_TAGS[0];
}

import { openStream, Random, required, type Stream } from '../../core/index.ts';
import type { Content, EnemyTemplate, GearTemplate } from '../content/tables.ts';
import type { Move } from '../fields.ts';
import { hpOf, onHitOf, statsOf, totalStats, wornGear } from '../hero.ts';
import { stageKind, stagesIntoEndless, tierAt } from '../schedule.ts';
import type { Run } from '../state.ts';
import { MAIN_STATS, type Ailment, type Stats } from '../vocabulary.ts';
import type { Battle, Fighter, Foe } from './state.ts';

export function chooseEnemy({ enemies, tuning }: Content, run: Run): EnemyTemplate {
  const rank = enemies[stageKind(tuning, run.stage) === 'elite' ? 'elite' : 'normal'];
  const endless = stagesIntoEndless(tuning, run.stage) > 0;
  const pool = rank.filter(({ tier }) => endless || tier === tierAt(tuning, run.stage));
  const wanted = pool.filter(({ id, opener }) =>
    run.stage === 1 ? opener : !run.recentEnemies.includes(id),
  );
  return new Random(openStream(run.seed, `enemy@${run.stage}`)).pick(wanted.length > 0 ? wanted : pool);
}

export function openBattle(content: Content, run: Run, template: EnemyTemplate): Battle {
  const { tuning } = content;
  const { id, name, tell, image, habit, woundedHabit } = template;
  const elite = stageKind(tuning, run.stage) === 'elite';
  const gear = content.gear.filter((piece) => template.equipment.includes(piece.id));
  const looks = gear.flatMap(({ look }) => look ?? []);
  const stats = enemyStats(content, run.stage, template, gear);
  return {
    tier: tierAt(tuning, run.stage),
    foe: { id, name, tell, image, looks, elite, habit, ...(woundedHabit && { woundedHabit }) },
    player: fighter(statsOf(tuning, run.hero), onHitOf(wornGear(run.hero)), hpOf(tuning, run.hero)),
    enemy: fighter(stats, onHitOf(gear), stats.hp),
    turn: 1,
    ...intentAt(habit, 0, openStream(run.seed, `intents@${run.stage}`)),
    wounded: false,
    usedConsumable: false,
    tips: 0,
    rolls: openStream(run.seed, `rolls@${run.stage}`),
  };
}

/** An enemy with a second habit takes it up, from its first step, once it is down to half its HP. */
export function withNextIntent(battle: Battle): Battle {
  const { foe, enemy } = battle;
  if (!foe.woundedHabit || enemy.hp * 2 > enemy.stats.hp) {
    return { ...battle, ...intentAt(foe.habit, battle.step + 1, battle.intents) };
  }
  const step = battle.wounded ? battle.step + 1 : 0;
  return { ...battle, wounded: true, ...intentAt(foe.woundedHabit, step, battle.intents) };
}

function intentAt(
  habit: Foe['habit'],
  step: number,
  stream: Stream,
): { intent: Move; step: number; intents: Stream } {
  const random = new Random(stream);
  const intent = random.pick(required(habit[step % habit.length], 'step of the habit'));
  return { intent, step, intents: random.stream };
}

/** The curve is the total, gear included. Gear adds only its dodge, and its ailments. */
function enemyStats(
  { tuning }: Content,
  stage: number,
  template: EnemyTemplate,
  gear: GearTemplate[],
): Stats {
  const elite = stageKind(tuning, stage) === 'elite';
  const growth = 100 + stagesIntoEndless(tuning, stage) * tuning.endless.enemyGrowth;
  const main = MAIN_STATS.map((stat) => {
    const { base, perStage, perStageSquared } = tuning.enemies.curves[stat];
    const scale = template.build[stat] * (elite ? tuning.enemies.elite[stat] : 100) * growth;
    return {
      [stat]: Math.max(1, Math.round(((base + (perStage + perStageSquared * stage) * stage) * scale) / 1e6)),
    };
  });
  const dodges = [template, ...gear.map(({ stats }) => stats)].map(({ dodge = 0 }) => ({ dodge }));
  return totalStats(tuning, [...main, ...dodges]);
}

function fighter(stats: Stats, onHit: Ailment[], hp: number): Fighter {
  return { stats, onHit, hp, armor: 0, statuses: {}, immunities: {}, misses: 0 };
}

/** @public */
export { apply } from './apply.ts';
export type { Beat } from './battle/fight.ts';
export type { BattleEvent, Fighter } from './battle/state.ts';
export { viewBattle, type BattleView, type BetView, type Threat } from './battle/view.ts';
export { refusalOf, type Command, type Refusal } from './commands.ts';
export { STANDARD_FILES } from './content/standard.ts';
/** @public */
export { standardContent } from './content/standard.ts';
export type { Content } from './content/tables.ts';
export { COLOSSEUM, type ColosseumTypes } from './ruleset.ts';
export type { RunSummary } from './score.ts';
export type { StageKind } from './schedule.ts';
export { start } from './stages.ts';
export type { Item, Run } from './state.ts';
export { view, type Comparison, type ItemView, type SceneView, type View } from './view.ts';
export { ACTIONS, BETS, GEAR_SLOTS, RISKS, SIDES, STATS, STATUSES } from './vocabulary.ts';
export type { Action, Rarity, Risk, Side, Stat, Status } from './vocabulary.ts';

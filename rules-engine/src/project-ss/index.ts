export type { Entry, Grade, Note } from './chronicle.ts';
export { FAMILY_GAUGE, NODE_KINDS } from './directorate/content.ts';
export type {
  Asset,
  Card,
  DirectorateContent,
  DirectorateFact,
  Family,
  NodeKind,
} from './directorate/content.ts';
export { DISCOUNT_TAG } from './directorate/resources.ts';
export type { DirectorateOptions } from './directorate/rules.ts';
export type { Directorate, DirectorateCommand } from './directorate/state.ts';
export type { CampaignName } from './directorate/tuning.ts';
export type { DirectorateCouncilView, DirectorateView } from './directorate/view.ts';
export type { MysteriesContent, Mystery } from './mysteries/content.ts';
export type { Mysteries, MysteriesCommand } from './mysteries/state.ts';
export type { MysteriesCouncilView, MysteriesView } from './mysteries/view.ts';
export type { Offer, Refusal } from './play.ts';
export { playOut, POLICIES, type Policy } from './policies.ts';
export { DIRECTORATE, MYSTERIES, type Ruleset } from './rulesets.ts';
export type { RunSummary } from './saves.ts';
export { describeProblem, type ContentFiles, type ContentProblem } from './sheets/table.ts';
export type { FileView, RunView, SwipeOffer } from './view.ts';
export { amounts, BUILD_TAGS, DISPOSITIONS, GAUGES, LEVELS, STATS, TOKENS, WEEK } from './vocabulary.ts';
export type { BuildTag, Effects, Level, Side, Stat } from './vocabulary.ts';
export type { Ending, Fate, Outcome, Sender } from './world.ts';

export {
  countIn,
  emptyCopy,
  LONGEST_PART,
  mergeCopies,
  partsOf,
  recordEntrySchema,
  recordPart,
  tallySchema,
  withDeviceNews,
} from './account-copy.ts';
export type { AccountCopy, DeviceNews, RecordEntry, RunEntry } from './account-copy.ts';
export { describeProblem, type ContentProblem } from './content-check.ts';
export { judgeLog, outcomeOf, type LogRefusal, type SubmittedLog } from './daily.ts';
export { EMPTY_SAVE, HISTORY_LENGTH, mergeSaves, reachOf, withChosenRun, withCurrentRun } from './history.ts';
export type { RunRecord, Save } from './history.ts';
export { play, playOut } from './play.ts';
export {
  SOLO_NAMES,
  type Policy,
  type SoloName,
  type SoloRuleset,
  type SoloTypes,
  type Standing,
} from './ruleset.ts';
export { readSave, saveDocument, type SaveFault } from './save.ts';
export { advanceSavedRun, continues, rememberedHash, startSavedRun, type SavedRun } from './saved-run.ts';
/** @public */
export { replayRun } from './saved-run.ts';

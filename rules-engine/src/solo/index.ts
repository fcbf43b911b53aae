export { describeProblem, type ContentProblem } from './content-check.ts';
export { EMPTY_SAVE, mergeSaves, withCurrentRun, type RunRecord, type Save } from './history.ts';
export { play, playOut } from './play.ts';
export type { Policy, SoloRuleset, SoloTypes } from './ruleset.ts';
export { readSave, saveDocument, type SaveFault } from './save.ts';
export { advanceSavedRun, rememberedHash, startSavedRun, type SavedRun } from './saved-run.ts';
/** @public */
export { replayRun } from './saved-run.ts';

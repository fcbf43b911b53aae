import type { Result, SoloGame } from '../core/index.ts';
import type { DirectorateContent } from './directorate/content.ts';
import { applyDirectorate, startDirectorate, type DirectorateOptions } from './directorate/rules.ts';
import { skilledDirectorate } from './directorate/skilled.ts';
import type { Directorate, DirectorateCommand } from './directorate/state.ts';
import { viewDirectorate, type DirectorateView } from './directorate/view.ts';
import type { MysteriesContent } from './mysteries/content.ts';
import { applyMysteries, startMysteries } from './mysteries/rules.ts';
import { skilledMysteries } from './mysteries/skilled.ts';
import type { Mysteries, MysteriesCommand } from './mysteries/state.ts';
import { viewMysteries, type MysteriesView } from './mysteries/view.ts';
import type { Applied } from './play.ts';
import { DIRECTORATE_SAVE, MYSTERIES_SAVE, type RunSummary } from './saves.ts';
import { readDirectorateContent } from './sheets/directorate.ts';
import { readMysteriesContent } from './sheets/mysteries.ts';
import type { ContentFiles, ContentProblem } from './sheets/table.ts';

/** The face that both rulesets share. A run holds its content, so later edits never disturb a saved one. */
export interface Ruleset<Content, Run, Command, View> {
  readonly name: 'directorate' | 'mysteries';
  readonly read: (files: ContentFiles) => Result<Content, ContentProblem[]>;
  /** Mysteries has one campaign and no ties between endings, so it ignores the options. */
  readonly start: (content: Content, seed: string, options?: DirectorateOptions) => Run;
  readonly apply: (run: Run, command: Command) => Applied<Run>;
  readonly view: (run: Run) => View;
  readonly skilled: (view: View) => Command;
  readonly save: SoloGame<Run, RunSummary>;
}

export const DIRECTORATE: Ruleset<DirectorateContent, Directorate, DirectorateCommand, DirectorateView> = {
  name: 'directorate',
  read: readDirectorateContent,
  start: startDirectorate,
  apply: applyDirectorate,
  view: viewDirectorate,
  skilled: skilledDirectorate,
  save: DIRECTORATE_SAVE,
};

export const MYSTERIES: Ruleset<MysteriesContent, Mysteries, MysteriesCommand, MysteriesView> = {
  name: 'mysteries',
  read: readMysteriesContent,
  start: startMysteries,
  apply: applyMysteries,
  view: viewMysteries,
  skilled: skilledMysteries,
  save: MYSTERIES_SAVE,
};

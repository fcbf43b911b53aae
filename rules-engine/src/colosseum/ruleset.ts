import type { SoloRuleset } from '../solo/ruleset.ts';
import { apply } from './apply.ts';
import type { Beat } from './battle/fight.ts';
import { commandSchema, type Command, type Refusal } from './commands.ts';
import { readContent, type TableFiles } from './content/read.ts';
import type { Content } from './content/tables.ts';
import { id } from './fields.ts';
import { POLICIES } from './policies/policies.ts';
import { reach, score, standing, summarySchema, type RunSummary } from './score.ts';
import { start } from './stages.ts';
import { runSchema, type Run } from './state.ts';
import { view, type View } from './view.ts';

export interface ColosseumTypes {
  readonly name: 'colosseum';
  readonly files: TableFiles;
  readonly content: Content;
  /** The character's id. */
  readonly options: string;
  readonly run: Run;
  readonly command: Command;
  readonly refusal: Refusal;
  readonly beat: Beat;
  readonly view: View;
  readonly summary: RunSummary;
}

export const COLOSSEUM: SoloRuleset<ColosseumTypes> = {
  name: 'colosseum',
  read: readContent,
  optionsSchema: id,
  start,
  commandSchema,
  apply,
  view,
  score,
  isOver: ({ scene }) => scene.kind === 'over',
  ranking: { allows: () => true, standing },
  policies: POLICIES,
  save: {
    id: 'colosseum',
    version: 2,
    // Version 2 adds each run's log, which a run may be without.
    upgrades: { 1: (save) => save },
    runSchema,
    summarySchema,
    abandoned: 'retired',
    reach,
  },
};

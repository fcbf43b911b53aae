import * as z from 'zod';
import { fail, ok } from '../core/index.ts';
import type { SoloRuleset, SoloTypes } from '../solo/ruleset.ts';
import { canPlayDirectorate, canPlayMysteries } from './can-play.ts';
import type { Entry } from './chronicle.ts';
import { contentSchema as directorateContentSchema, type DirectorateContent } from './directorate/content.ts';
import { DIRECTORATE_RULES, startDirectorate } from './directorate/rules.ts';
import { skilledDirectorate } from './directorate/skilled.ts';
import {
  directorateCommandSchema,
  directorateOptionsSchema,
  directorateSchema,
  type DirectorateCommand,
  type DirectorateOptions,
  type DirectorateRun,
} from './directorate/state.ts';
import { viewDirectorate, type DirectorateView } from './directorate/view.ts';
import { contentSchema as mysteriesContentSchema, type MysteriesContent } from './mysteries/content.ts';
import { MYSTERIES_RULES, startMysteries } from './mysteries/rules.ts';
import { skilledMysteries } from './mysteries/skilled.ts';
import {
  mysteriesCommandSchema,
  mysteriesSchema,
  type MysteriesCommand,
  type MysteriesRun,
} from './mysteries/state.ts';
import { viewMysteries, type MysteriesView } from './mysteries/view.ts';
import { applyCommand, type Playable, type Refusal, type Rules } from './play.ts';
import { policiesWith } from './policies.ts';
import { directorateStanding, isStandardRun, mysteriesStanding } from './ranking.ts';
import { score, summarySchema, type RunSummary } from './score.ts';
import { readDirectorateContent } from './sheets/directorate.ts';
import { readMysteriesContent } from './sheets/mysteries.ts';
import type { ContentFiles } from './sheets/table.ts';
import { UPGRADES } from './upgrades.ts';
import type { RunView } from './view.ts';
import type { Side } from './vocabulary.ts';
import type { Ending } from './world.ts';

/** What the two rulesets have in common. */
export interface ProjectSsTypes extends SoloTypes {
  readonly name: 'directorate' | 'mysteries';
  readonly files: ContentFiles;
  readonly content: { readonly endings: readonly Ending[] };
  /** Mysteries has one campaign and no ties between endings, so it ignores these. */
  readonly options: DirectorateOptions;
  readonly run: Playable & { readonly seed: string };
  readonly command: { readonly type: string; readonly side?: Side };
  readonly refusal: Refusal;
  readonly beat: Entry;
  readonly view: RunView & SoloTypes['view'];
  readonly summary: RunSummary;
}

export interface DirectorateTypes extends ProjectSsTypes {
  readonly content: DirectorateContent;
  readonly run: DirectorateRun;
  readonly command: DirectorateCommand;
  readonly view: DirectorateView;
}

export interface MysteriesTypes extends ProjectSsTypes {
  readonly content: MysteriesContent;
  readonly run: MysteriesRun;
  readonly command: MysteriesCommand;
  readonly view: MysteriesView;
}

/** No ending's id can have brackets, so a designer cannot take this name. */
const ABANDONED = '(abandoned)';
const SAVE = { version: 2, upgrades: UPGRADES, summarySchema, abandoned: ABANDONED };

export const DIRECTORATE: SoloRuleset<DirectorateTypes> = {
  name: 'directorate',
  read: readDirectorateContent,
  optionsSchema: directorateOptionsSchema,
  start: (content, seed, options) => ok(withoutContent(startDirectorate(content, seed, options))),
  commandSchema: directorateCommandSchema,
  apply: applying<DirectorateTypes>(DIRECTORATE_RULES, directorateCommandSchema),
  view: (content, run) => viewDirectorate({ ...run, content }),
  score,
  isOver: ({ outcome }) => outcome !== null,
  ranking: { allows: isStandardRun, standing: directorateStanding },
  policies: policiesWith(skilledDirectorate),
  save: {
    ...SAVE,
    id: 'project-ss-directorate',
    runSchema: directorateSchema,
    keptContent: { schema: directorateContentSchema, canPlay: canPlayDirectorate },
  },
};

export const MYSTERIES: SoloRuleset<MysteriesTypes> = {
  name: 'mysteries',
  read: readMysteriesContent,
  optionsSchema: z.object({}),
  start: (content, seed) => ok(withoutContent(startMysteries(content, seed))),
  commandSchema: mysteriesCommandSchema,
  apply: applying<MysteriesTypes>(MYSTERIES_RULES, mysteriesCommandSchema),
  view: (content, run) => viewMysteries({ ...run, content }),
  score,
  isOver: ({ outcome }) => outcome !== null,
  ranking: { allows: () => true, standing: mysteriesStanding },
  policies: policiesWith(skilledMysteries),
  save: {
    ...SAVE,
    id: 'project-ss-mysteries',
    runSchema: mysteriesSchema,
    keptContent: { schema: mysteriesContentSchema, canPlay: canPlayMysteries },
  },
};

function applying<T extends ProjectSsTypes>(
  rules: Rules<T['run'] & { content: T['content'] }, T['command']>,
  commandSchema: z.ZodType<T['command']>,
): SoloRuleset<T>['apply'] {
  return (content, before, asked) => {
    const command = commandSchema.safeParse(asked).data;
    if (!command) return fail('no-such-choice');
    const after = applyCommand(rules, { ...before, content }, command);
    if (!after.ok) return after;
    const run = withoutContent<T['run']>(after.value);
    return ok({ run, beats: run.chronicle.slice(before.chronicle.length) });
  };
}

function withoutContent<Run extends object>(joined: Run & { content?: unknown }): Run {
  const run = { ...joined };
  delete run.content;
  return run;
}
